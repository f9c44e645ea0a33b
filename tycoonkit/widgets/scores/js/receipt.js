// Lines of a score, each opening its rule.

import "../css/receipt.css";
import { cited, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";

/**
 * @param {Page} page
 * @param {ReceiptScene} bill
 */
export function scoreLines(page, bill, ...more) {
  const { title, columns, rows, totals, notes } = bill;
  const headings = columns.map((label) => h("th", { scope: "col" }, label));
  return h(
    "div.receipt.panel",
    { is: { void: bill.void }, role: "group", "aria-label": title },
    title && h("h2", {}, title, bill.void && h("span.stamp", {}, bill.void)),
    rows.length > 0 &&
      h(
        "table",
        {},
        columns.length > 0 && h("thead", {}, h("tr", {}, h("td", {}), headings)),
        h("tbody", {}, receiptRows(page, rows)),
        h("tfoot", { "aria-live": "polite" }, receiptRows(page, totals)),
      ),
    h("div.notes", {}, receiptNotes(page, notes)),
    more,
  );
}

/**
 * @param {Page} page
 * @param {ReceiptRow[]} rows
 */
function receiptRows(page, rows) {
  return rows.map(({ text, rule, seat, picture, amounts }) => {
    const drawn = picture && h("span.line-picture", { art: picture, "aria-hidden": true });
    return h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        h("span.line", {}, drawn, cited(page, text, rule), seatBadge(seat)),
      ),
      amounts.map((amount) => h("td", {}, amount)),
    );
  });
}

/**
 * @param {Page} page
 * @param {ReceiptNote[]} notes
 */
function receiptNotes(page, notes) {
  return notes.map(({ text, rule, seat, refused }) =>
    h("p", { is: { refused } }, seatBadge(seat), cited(page, text, rule)),
  );
}
