// A recorded game: buttons to step through it, above the game's own table.

import "../css/replay.css";
import { action, cited, localButton, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { hasPart, layoutItems } from "./layout.js";
import { uploader } from "../../framework/js/upload.js";
import { scrollBackTo } from "../../framework/js/motion.js";
import { homeLink, titleArt } from "./setup.js";

const REPLAY_KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
const REPLAY_ICONS = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M11 3v10L4 8z",
  forward: "M5 3v10l7-5z",
  last: "M11 3h2v10h-2zM3 3v10l7-5z",
};
const ANSWER_WAIT_MS = 1000;

/** @param {Page<ReplayScene & EmptyReplay & StackScene>} page */
export function replay(page, game) {
  const { phrases, scene } = page;
  const { position, sheet } = scene;
  const playable = Boolean(scene.variation);
  page.root.onkeydown = (event) => replayKey(page, event);
  // The result is history, so there is no suspense to keep.
  if (sheet) page.local.reveal = { seed: sheet.seed, steps: sheet.steps.length };
  if (position) followGame(page);
  const tools = [
    position && !playable && pointOfView(page),
    position && uploader(page),
    position && localButton(phrases.howToPlay, () => page.set({ dialog: "rules" })),
    homeLink(page),
  ];
  return h(
    "div.board.replay",
    { key: "replay", is: { itemised: hasPart(scene.layout, "receipt"), fitted: playable } },
    h(
      "div.bar",
      { is: { wrapping: true } },
      titleArt(page),
      h("span.place", {}, position?.round ?? scene.place),
      h("div.buttons", {}, tools),
    ),
    position
      ? [
          scene.variation
            ? h("div.explore-controls", {}, playback(page), variation(page, scene.variation))
            : h("div.replay-controls", {}, playback(page), lastMove(page)),
          layoutItems(page, game, scene.layout),
        ]
      : h("div.replay-empty.panel", {}, h("p", {}, scene.invitation), uploader(page)),
  );
}

/**
 * Another game comes into view, as it may have been set up further down the page.
 * @param {Page<ReplayScene>} page
 */
function followGame(page) {
  const { local, root, scene } = page;
  if (local.opened !== undefined && local.opened !== scene.opened) {
    local.wanted = null;
    if (scene.variation) scrollBackTo(root);
  }
  local.opened = scene.opened;
  if (local.asked && local.asked.stamp !== scene.stamp) askForMove(page);
}

/**
 * Python is asked for one move at a time. While it answers, only the latest wish is kept, so a
 * key that is held down builds up no queue.
 * @param {Page<ReplayScene>} page
 */
function goTo(page, at) {
  const { local, scene } = page;
  local.wanted = Math.max(0, Math.min(at, scene.last));
  if (!local.asked || Date.now() - local.asked.time > ANSWER_WAIT_MS) askForMove(page);
}

/** @param {Page<ReplayScene>} page */
function askForMove(page) {
  const { local, scene } = page;
  const at = local.wanted;
  local.wanted = null;
  local.asked = at === null ? null : { at, stamp: scene.stamp, time: Date.now() };
  if (at !== null) page.send({ do: "seek", at });
}

/**
 * The move on show, or the one that is on its way.
 * @param {Page<ReplayScene>} page
 */
function latestMove({ local, scene }) {
  return local.wanted ?? local.asked?.at ?? scene.at;
}

/**
 * @param {Page<ReplayScene>} page
 * @param {Button} control
 */
function useControl(page, { command }) {
  goTo(page, command.do === "step" ? latestMove(page) + command.by : command.at);
}

/** @param {Page<ReplayScene>} page */
function replayKey(page, event) {
  const { altKey, ctrlKey, metaKey, key, target } = event;
  const control = page.scene.controls?.[REPLAY_KEYS[key]];
  if (!control || altKey || ctrlKey || metaKey || event.defaultPrevented) return;
  if (target.closest("input:not([type=file]), select, dialog")) return;
  event.preventDefault();
  event.stopPropagation();
  useControl(page, control);
}

/** @param {Page<ReplayScene>} page */
function playback(page) {
  const { controls, count } = page.scene;
  const buttons = Object.entries(controls).map(([name, control]) => {
    if (!REPLAY_ICONS[name]) return action(page, control);
    const { label, on } = control;
    const shape = h("path", { d: REPLAY_ICONS[name] });
    const props = { key: name, title: label, "aria-label": label, "aria-disabled": !on || null };
    const icon = h("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, shape);
    return localButton(icon, () => on && useControl(page, control), props);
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
  return h("input.move-slider", {
    type: "range",
    max: page.scene.last,
    "aria-label": page.scene.count,
    oninput: (event) => goTo(page, event.target.valueAsNumber),
    shown: (node) => {
      node.value = latestMove(page);
    },
  });
}

/**
 * @param {Page} page
 * @param {Variation} shown
 */
function variation(page, { text, leave }) {
  const props = { role: "status", is: { open: leave } };
  return h("div.variation", props, h("span", {}, text), action(page, leave));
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
