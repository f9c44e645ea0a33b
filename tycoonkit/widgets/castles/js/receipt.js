// Points, line by line.

import { cited } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";

/**
 * Rows with no heading or total, for a tight space.
 * @param {Page} page
 * @param {ReceiptRow[]} rows
 */
export function pointRows(page, rows) {
  return rows.map(({ text, rule, amounts }) =>
    h("p.row", {}, cited(page, text, rule), h("b", {}, amounts)),
  );
}
