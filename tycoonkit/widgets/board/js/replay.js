// A recorded game: buttons to step through it, above the game's own table.

import "../css/replay.css";
import { action, cited, localButton, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { layoutItems } from "./layout.js";
import { uploader } from "../../framework/js/upload.js";
import { homeLink, titleArt } from "./setup.js";

const REPLAY_KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
const REPLAY_ICONS = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M11 3v10L4 8z",
  forward: "M5 3v10l7-5z",
  last: "M11 3h2v10h-2zM3 3v10l7-5z",
};
const SLIDER_REST_MS = 40;

/** @param {Page<ReplayScene & EmptyReplay & StackScene>} page */
export function replay(page, game) {
  const { phrases, scene } = page;
  const { position, sheet } = scene;
  page.root.onkeydown = (event) => replayKey(page, event);
  // The result is history, so there is no suspense to keep.
  if (sheet) page.local.reveal = { seed: sheet.seed, steps: sheet.steps.length };
  const tools = [
    position && pointOfView(page),
    position && uploader(page),
    position && localButton(phrases.howToPlay, () => page.set({ dialog: "rules" })),
    homeLink(page),
  ];
  return h(
    "div.board.replay",
    { key: "replay", is: { itemised: true } },
    h(
      "div.bar",
      { is: { wrapping: true } },
      titleArt(page),
      h("span.place", {}, position?.round ?? scene.place),
      h("div.buttons", {}, tools),
    ),
    position
      ? [
          h("div.replay-controls", {}, playback(page), lastMove(page)),
          layoutItems(page, game, scene.layout),
        ]
      : h("div.replay-empty.panel", {}, h("p", {}, scene.invitation), uploader(page)),
  );
}

/** @param {Page<ReplayScene>} page */
function replayKey(page, event) {
  const { altKey, ctrlKey, metaKey, key, target } = event;
  const control = page.scene.controls?.[REPLAY_KEYS[key]];
  if (!control || altKey || ctrlKey || metaKey || event.defaultPrevented) return;
  if (target.closest("input, select, dialog")) return;
  event.preventDefault();
  event.stopPropagation();
  page.send(control.command);
}

/** @param {Page<ReplayScene>} page */
function playback(page) {
  const { controls, count } = page.scene;
  const buttons = Object.entries(controls).map(([name, control]) => {
    if (!REPLAY_ICONS[name]) return action(page, control);
    const { label, command, on } = control;
    const shape = h("path", { d: REPLAY_ICONS[name] });
    const props = { key: name, title: label, "aria-label": label, "aria-disabled": !on || null };
    const icon = h("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, shape);
    return localButton(icon, () => on && page.send(command), props);
  });
  return h(
    "div.playback",
    {},
    h("div.buttons", {}, buttons),
    moveSlider(page),
    h("span.move-count", {}, count),
  );
}

/** @param {Page<ReplayScene>} page */
function moveSlider(page) {
  const { local, scene } = page;
  // While it is dragged, a late scene must not pull the thumb back.
  const seek = (dragging) => (event) => {
    const at = event.target.valueAsNumber;
    local.sliding = dragging;
    clearTimeout(local.seeking);
    local.seeking = setTimeout(() => page.send({ do: "seek", at }), SLIDER_REST_MS);
  };
  return h("input.move-slider", {
    type: "range",
    max: scene.last,
    "aria-label": scene.count,
    oninput: seek(true),
    onchange: seek(false),
    onpointerup: seek(false),
    shown: (node) => {
      if (!local.sliding) node.value = scene.at;
    },
  });
}

/** @param {Page<ReplayScene>} page */
function lastMove(page) {
  const { seat, name, notation, lines } = page.scene.move;
  const told = lines.map(({ text, rule }) => [h("span", {}, cited(page, text, rule)), " "]);
  return h(
    "div.last-move.panel",
    { role: "status", tabindex: 0 },
    h("p", {}, seatBadge(seat), " ", h("b", {}, name), " ", notation && h("code", {}, notation)),
    h("p", {}, told),
  );
}

/** @param {Page<ReplayScene>} page */
function pointOfView(page) {
  const { label, chosen, choices } = page.scene.viewpoints;
  const onchange = (event) => page.send({ do: "viewpoint", at: Number(event.target.value) });
  const options = choices.map(([value, name]) => h("option", { value: String(value) }, name));
  const select = h("select.field", { value: String(chosen), onchange }, options);
  return h("label.viewpoint", {}, label, select);
}
