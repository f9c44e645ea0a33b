// Where a turn is played: the choices, the plan, the points and the buttons.

import { cover } from "../../board/js/frame.js";
import { action, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { scoreLines } from "../../scores/js/receipt.js";
import { choiceList } from "./choices.js";
import { currentSpot } from "./held.js";
import { placingActions, remark } from "./placer.js";
import { plan } from "./plan.js";

/** @typedef {BoardPage<CastlesScene>} CastlesPage */

/** @param {CastlesPage} page */
export function table(page) {
  const { position, sheet } = page.scene;
  if (!sheet) return h("div.build-area", {}, buildGrid(page, position));
  return h("div.build-area", {}, h("div.build-end", {}, cover(page), plan(page, position)));
}

/**
 * @param {CastlesPage} page
 * @param {CastlesScene} position
 */
function buildGrid(page, position) {
  const { choices, marked, sorting, held } = position;
  return h(
    "div.build-grid",
    { is: { bare: !choices.length, placing: held } },
    turnPrompt(position),
    choiceList(page, choices, marked, sorting),
    plan(page, position, position.home),
    turnControls(page, position),
  );
}

/** @param {CastlesPage} page */
export function market(page) {
  const { position } = page.scene;
  const { choices, marked, sorting } = position;
  return h(
    "div.build-area.market-part",
    {},
    turnPrompt(position),
    choiceList(page, choices, marked, sorting),
  );
}

/** @param {CastlesPage} page */
export function turnActions(page) {
  return h("div.build-area", {}, turnControls(page, page.scene.position));
}

/**
 * The held tile's points if it is on a legal spot, and else those of the last tile built.
 * @param {CastlesPage} page
 */
export function receipt(page) {
  const { position } = page.scene;
  return scoreLines(page, currentSpot(page, position.held)?.receipt ?? position.receipt);
}

/** @param {CastlesScene} position */
function turnPrompt({ seat, prompt: words }) {
  return h("p.prompt", { role: "status" }, seatBadge(seat), h("span", {}, words));
}

/**
 * @param {CastlesPage} page
 * @param {CastlesScene} position
 */
function turnControls(page, position) {
  const news = page.scene.log?.filter((line) => !line.points).pop();
  const pieces = position.pieces.map((piece) => action(page, piece));
  return [
    remark(page, position, news?.text),
    h(
      "div.build-controls",
      {},
      h("div.pieces.buttons", {}, pieces),
      placingActions(page, position),
    ),
  ];
}
