// The receipt. Each line opens its rule.

import "../css/receipt.css";
import { cited, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";

export function receipt(page, bill, ...more) {
  const { phrases } = page;
  const line = ({ text, rule, money, stock }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, cited(page, text, rule)),
      h("td", {}, money),
      h("td", {}, stock),
    );
  const columns = [phrases.money, phrases.stock].map((label) => h("th", { scope: "col" }, label));
  const notes = bill.notes.map(({ seat, text, rule }) =>
    h("p", {}, seatBadge(seat), cited(page, text, rule)),
  );
  return h(
    "div.receipt.panel",
    { is: { void: bill.void }, role: "group", "aria-label": phrases.receipt },
    h("h2", {}, bill.title, bill.void && h("span.stamp", {}, bill.void)),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("td", {}), columns)),
      h("tbody", {}, bill.rows.map(line)),
      bill.total && h("tfoot", {}, line(bill.total)),
    ),
    h("div.notes", {}, notes),
    more,
  );
}
