// What goes with a plan while a room is placed: the remark under it, and the buttons.

import "../css/placer.css";
import { action, cited, localButton } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { ignoreSecondTaps, REPEATS } from "../../framework/js/taps.js";
import { buildHeld, currentSpot, stepHeld, turnHeld } from "./held.js";
import { showNewRoom } from "./nearby.js";
import { inspected, plan } from "./plan.js";
import { pointRows } from "./receipt.js";

/** @param {Page<PlacerScene>} page */
export function placer(page) {
  const { scene } = page;
  ignoreSecondTaps(page.root);
  showNewRoom(page);
  return h(
    "div.build-area.placer",
    { is: { placing: scene.held } },
    plan(page, scene),
    remark(page, scene, scene.idle),
    placingActions(page, scene),
  );
}

/**
 * Why a place is refused or what it scores, else Python's remark, a tapped tile, or `idle`.
 * @param {Page} page
 * @param {Placing} placing
 */
export function remark(page, placing, idle) {
  const spot = currentSpot(page, placing.held);
  const tile = inspected(page, placing);
  /** @type {Remark} */
  const said = spot?.refusal ?? placing.remark ?? { text: tile?.about ?? idle };
  return h(
    "div.remark",
    { role: "status", is: { bad: said.refused, scoring: spot?.legal } },
    placing.hint && h("p.hint", {}, placing.hint),
    h("p.said", {}, cited(page, said.text, said.rule)),
    spot?.legal &&
      spot.receipt &&
      h("div.remark-rows", {}, pointRows(page, scoredRows(spot.receipt))),
  );
}

/**
 * The points, then the rewards, which are the notes that cite a rule.
 * @param {ReceiptScene} receipt
 */
function scoredRows({ rows, notes }) {
  return [...rows, ...notes.filter(({ rule }) => rule).map((it) => ({ ...it, amounts: [] }))];
}

/**
 * @param {Page} page
 * @param {Placing} placing
 */
export function placingActions(page, { held, actions }) {
  return h(
    "div.build-actions.buttons",
    {},
    held && heldButtons(page, held),
    actions.map((each) => action(page, each)),
  );
}

/**
 * @param {Page} page
 * @param {HeldScene} held
 */
function heldButtons(page, held) {
  const { phrases } = page;
  const spot = currentSpot(page, held);
  const build = (event) => {
    if (event.detail <= 1) buildHeld(page, held); // not on the second half of a double click
  };
  const state = { key: "build", is: { primary: true }, "aria-disabled": spot?.legal ? null : true };
  return [
    localButton(spot?.legal ? spot.label : phrases.pickPlace, build, state),
    localButton(phrases.turn, () => turnHeld(page, held), REPEATS),
    localButton(phrases.nextPlace, () => stepHeld(page, held, 1), REPEATS),
  ];
}
