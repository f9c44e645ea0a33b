// A castle's plan, with the ghost of the tile in hand.

import "../css/plan.css";
import { action, localButton, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { REPEATS } from "../../framework/js/taps.js";
import { camera, cellsAt, press, viewBox, zoom } from "./camera.js";
import { holding, moveGhost, resting } from "./ghost.js";

const GRID = 200; // cells from the origin to each edge of the ruled paper

const units = (cells) => cells * ART.cell;
const shift = ([left, top]) => `translate(${units(left)} ${units(top)})`;
/** @type {(box: number[], point: number[]) => boolean} */
const contains = ([left, top, right, bottom], [x, y]) =>
  left <= x && x < right && top <= y && y < bottom;
const boxArea = ([left, top, right, bottom]) => (right - left) * (bottom - top);

const RULED = Array.from({ length: 2 * GRID }, (_, n) => {
  const [at, end] = [units(n - GRID), units(GRID)];
  return `M${at} ${-end}V${end}M${-end} ${at}H${end}`;
}).join("");

export function plan(page, desk) {
  const { phrases } = page;
  const { tiles, title, seat } = desk.plan;
  const tool = (sign, label, act) => localButton(sign, act, { "aria-label": label, title: label });
  return h(
    "div.plan",
    {},
    ground(page, desk),
    h("p.plan-title", {}, seatBadge(seat), h("b", {}, title), action(page, desk.home)),
    h(
      "div.plan-tools",
      REPEATS,
      tool("+", phrases.zoomIn, () => zoom(page, desk, 1.4)),
      tool("−", phrases.zoomOut, () => zoom(page, desk, 1 / 1.4)),
      localButton(phrases.fit, () => page.set({ camera: null })),
    ),
    h(
      "ul.unseen",
      { "aria-label": title },
      tiles.map(({ about }) => h("li", {}, about)),
    ),
  );
}

/** The tile that was last tapped, to be described in words. */
export function inspected(page, desk) {
  const { point, seat } = page.local.inspected ?? {};
  if (desk.ghost || seat !== desk.plan.seat) return null;
  const under = desk.plan.tiles.filter(({ box }) => contains(box, point));
  return under.sort((one, other) => boxArea(one.box) - boxArea(other.box))[0];
}

function ground(page, desk) {
  const { ghost } = desk;
  const { tiles, yards, coming, seat } = desk.plan;
  const spot = resting(page, desk);
  const place = (point) => moveGhost(page, desk, point, true);
  const props = {
    key: "ground",
    viewBox: viewBox(camera(page, desk)),
    "aria-hidden": true,
    is: { placing: ghost },
    onpointerdown: (event) => {
      const onGhost = spot && contains(spot.box, cellsAt(event.currentTarget, event));
      const tapped = ghost ? place : (point) => page.set({ inspected: { point, seat } });
      press(page, desk, event, { tapped, dragged: onGhost && holding(page, desk).pinned && place });
    },
    onpointermove: (event) => {
      const hovering = ghost && event.pointerType === "mouse" && !event.buttons;
      if (hovering && !holding(page, desk).pinned) {
        moveGhost(page, desk, cellsAt(event.currentTarget, event), false);
      }
    },
    // A plain wheel keeps scrolling the page. A touchpad's pinch comes as a wheel with Ctrl.
    onwheel: (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const factor = Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100);
      zoom(page, desk, factor, cellsAt(event.currentTarget, event));
    },
  };
  const framed = inspected(page, desk) ?? (!ghost && tiles.find((tile) => tile.new));
  const doors = new Map(ghost?.spots.filter((it) => it.legal).map(({ door }) => [`${door}`, door]));
  return h(
    "svg.ground",
    props,
    h("path.ruled", { d: RULED }),
    desk.plan.ring?.map((box) => outline("ring", box)),
    cellMarks("yard", yards),
    h("g.doorsteps", { art: desk.plan.doorsteps }),
    tiles.map(({ box, svg }) =>
      h("g.built", { key: `${seat} ${box}`, transform: shift(box), art: svg }),
    ),
    framed && outline("framed", framed.box),
    [...doors.values()].map(([x, y]) =>
      h("circle.spot", { cx: units(x + 0.5), cy: units(y + 0.5), r: units(0.3) }),
    ),
    coming && [
      h("g.ghost", { transform: shift(coming.box), art: coming.svg }),
      outline("aim", coming.box),
    ],
    spot && [
      h("g.ghost", { transform: shift(spot.box), art: ghost.pictures[spot.picture] }),
      outline(spot.legal ? "aim" : "barred", spot.box),
      cellMarks("fault", spot.cells, true),
    ],
  );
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
