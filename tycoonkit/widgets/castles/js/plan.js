// A castle's plan, with the tile in hand.

import "../css/plan.css";
import { action, localButton, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { REPEATS } from "../../framework/js/taps.js";
import { camera, cellsAt, press, viewBox, viewOf, zoom } from "./camera.js";
import { aim, currentSpot, moveHeld } from "./held.js";

const GRID = 200; // cells from the origin to each edge of the ruled paper

const units = (cells) => cells * ART.cell;
/** @type {(box: number[]) => string} */
const shift = ([left, top]) => `translate(${units(left)} ${units(top)})`;
/** @type {(box: number[], point: number[]) => boolean} */
const contains = ([left, top, right, bottom], [x, y]) =>
  left <= x && x < right && top <= y && y < bottom;
const boxArea = ([left, top, right, bottom]) => (right - left) * (bottom - top);

const RULED = Array.from({ length: 2 * GRID }, (_, n) => {
  const [at, end] = [units(n - GRID), units(GRID)];
  return `M${at} ${-end}V${end}M${-end} ${at}H${end}`;
}).join("");

/**
 * A plan to pan, zoom and build on. `home` is a button for its title.
 * @param {Page} page
 * @param {Placing} placing
 * @param {Button | null} [home]
 */
export function plan(page, placing, home) {
  const { phrases } = page;
  const { tiles, title, seat } = placing.plan;
  const zoomButton = (sign, label, factor) =>
    localButton(sign, () => zoom(page, placing, factor), { "aria-label": label, title: label });
  return h(
    "div.plan",
    {},
    ground(page, placing),
    title && h("p.plan-title", {}, seatBadge(seat), h("b", {}, title), action(page, home)),
    h(
      "div.plan-tools",
      REPEATS,
      zoomButton("+", phrases.zoomIn, 1.4),
      zoomButton("−", phrases.zoomOut, 1 / 1.4),
      localButton(phrases.fit, () => page.set({ camera: null })),
    ),
    h(
      "ul.unseen",
      { "aria-label": title },
      tiles.map(({ about }) => h("li", {}, about)),
    ),
  );
}

/**
 * A plan only to look at, so a finger on it scrolls the page.
 * @param {Page<FigureScene>} page
 */
export function planFigure({ scene: { plan: shown, description } }) {
  if (!shown) return null;
  const view = viewOf([shown.bounds]);
  const [, , width, height] = view;
  const props = { viewBox: viewBox(view), role: "img", "aria-label": description };
  return h(
    "figure.plan-figure",
    { style: `--across: ${width}; --down: ${height}` },
    shown.title && h("figcaption", {}, shown.title),
    h("svg", props, castleLayers(shown, shown.newest)),
  );
}

/**
 * The tile that was last tapped, to be described in words.
 * @param {Page} page
 * @param {Placing} placing
 */
export function inspected(page, { plan: shown, held }) {
  const tapped = page.local.inspected;
  if (held || !tapped || tapped.seat !== shown.seat) return null;
  const under = shown.tiles.filter(({ box }) => contains(box, tapped.point));
  return under.sort((one, other) => boxArea(one.box) - boxArea(other.box))[0];
}

/**
 * @param {Page} page
 * @param {Placing} placing
 */
function ground(page, placing) {
  const { held } = placing;
  const { newest, seat } = placing.plan;
  const spot = currentSpot(page, held);
  const pin = (point) => held && moveHeld(page, held, point, true);
  const inspect = (point) => page.set({ inspected: { point, seat } });
  const props = {
    key: "ground",
    viewBox: viewBox(camera(page, placing)),
    "aria-hidden": true,
    is: { placing: held },
    onpointerdown: (event) => {
      const onTile = spot?.box && contains(spot.box, cellsAt(event.currentTarget, event));
      const dragged = held && onTile && aim(page, held).pinned ? pin : null;
      press(page, placing, event, { tapped: held ? pin : inspect, dragged });
    },
    onpointermove: (event) => {
      const hovering = held && event.pointerType === "mouse" && !event.buttons;
      if (hovering && !aim(page, held).pinned) {
        moveHeld(page, held, cellsAt(event.currentTarget, event), false);
      }
    },
    // A plain wheel keeps scrolling the page. A touchpad's pinch comes as a wheel with Ctrl.
    onwheel: (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const factor = Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100);
      zoom(page, placing, factor, cellsAt(event.currentTarget, event));
    },
  };
  const framed = held ? null : (inspected(page, placing)?.box ?? newest);
  return h("svg.ground", props, castleLayers(placing.plan, framed), held && heldLayers(held, spot));
}

/** @param {PlanScene} shown */
function castleLayers({ ring, shaded, doorsteps, tiles, seat, preview, marked }, framed) {
  return [
    h("path.ruled", { d: RULED }),
    ring.map((box) => outline("ring", box)),
    cellMarks("shaded", shaded),
    h("g.doorsteps", { art: doorsteps }),
    tiles.map(({ box, svg }) =>
      h("g.built", { key: `${seat} ${box}`, transform: shift(box), art: svg }),
    ),
    framed && outline("framed", framed),
    previewLayers(preview, marked.length === 0, marked),
  ];
}

/** @param {HeldScene} held */
function heldLayers({ spots, pictures }, spot) {
  const doors = new Map(spots.filter((it) => it.legal).map(({ door }) => [`${door}`, door]));
  return [
    [...doors.values()].map(([x, y]) =>
      h("circle.spot", { cx: units(x + 0.5), cy: units(y + 0.5), r: units(0.3) }),
    ),
    spot && previewLayers({ box: spot.box, svg: pictures[spot.picture] }, spot.legal, spot.faults),
  ];
}

/** A tile that is not built, if there is one, and the cells that stand in its way. */
function previewLayers(tile, legal, faults) {
  return [
    tile && h("g.preview", { transform: shift(tile.box), art: tile.svg }),
    tile && outline(legal ? "aim" : "barred", tile.box),
    cellMarks("fault", faults, true),
  ];
}

function outline(name, [left, top, right, bottom]) {
  const [x, y, width, height] = [left, top, right - left, bottom - top].map(units);
  return h(`rect.${name}`, { x: x - 2, y: y - 2, width: width + 4, height: height + 4, rx: 3 });
}

function cellMarks(name, cells, crossed) {
  const side = units(1);
  const cross = crossed ? `l${side} ${side}m0 ${-side}l${-side} ${side}` : "";
  const square = ([x, y]) => `M${units(x)} ${units(y)}h${side}v${side}h${-side}z${cross}`;
  return cells.length > 0 && h(`path.${name}`, { d: cells.map(square).join("") });
}
