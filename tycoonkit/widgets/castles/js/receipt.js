// Points, line by line: the held tile's if it is on a spot, else those of the last tile built.

import { cited } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { currentSpot } from "./held.js";

/** @param {Page} page */
export function receipt(page, position) {
  const { phrases } = page;
  const { title, rows, total, note } = position.held
    ? heldReceipt(page, position.held)
    : position.receipt;
  return h(
    "div.points.panel",
    {},
    h("h2", {}, title),
    pointRows(page, rows),
    total && h("p.row.sum", {}, h("span", {}, phrases.total), h("b", {}, total)),
    h("p.aside", {}, note),
  );
}

/**
 * @param {Page} page
 * @param {HeldScene} held
 */
function heldReceipt(page, held) {
  const spot = currentSpot(page, held);
  if (!spot?.legal) return { title: page.phrases.pickPlace, rows: [], note: held.cost };
  return { title: held.title, rows: spot.rows, total: spot.total, note: held.cost };
}

/**
 * @param {Page} page
 * @param {PointRow[]} rows
 */
export function pointRows(page, rows) {
  return rows.map(({ text, rule, points }) =>
    h("p.row", {}, cited(page, text, rule), h("b", {}, points)),
  );
}
