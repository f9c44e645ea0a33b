// Points, line by line: the ghost's if it is on a spot, else those of the last tile built.

import { cited } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { resting } from "./ghost.js";

export function receipt(page, desk) {
  const spot = resting(page, desk);
  const { title, rows, total, empty } = spot?.legal
    ? { ...spot, title: desk.ghost.title }
    : desk.receipt;
  const waiting = desk.ghost && !spot?.legal;
  return h(
    "div.points.panel",
    {},
    h("h2", {}, waiting ? desk.ghost.idle : title),
    !waiting && pointRows(page, rows),
    !waiting && total && h("p.row.sum", {}, h("span", {}, page.phrases.total), h("b", {}, total)),
    h("p.aside", {}, desk.ghost ? desk.ghost.cost : empty),
  );
}

export function pointRows(page, rows) {
  return rows.map(({ text, rule, points }) =>
    h("p.row", {}, cited(page, text, rule), h("b", {}, points)),
  );
}
