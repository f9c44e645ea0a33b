// A class's marks: what to teach again and who is stuck, beside one of three tables.

import "../../framework/css/stack.css";
import "../css/mark_book.css";
import { actionRow } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { widget } from "../../framework/js/widget.js";

const MOST_ACROSS = 8; // with more columns, their headings are turned on their sides

/** @param {Page<MarkBookScene>} page */
function markBook(page) {
  const { scene, phrases } = page;
  const row = (name, buttons) =>
    buttons.length > 0 && h(`div.${name}`, {}, actionRow(page, buttons));
  const scrolling = { tabindex: 0, role: "group", "aria-label": phrases.title };
  return h(
    "div.panel.mark-book",
    { is: { empty: scene.empty } },
    h(
      "div.mark-bar",
      {},
      h("h2", {}, phrases.title),
      row("mark-sources", scene.sources),
      row("mark-views", scene.views),
      row("mark-actions", scene.actions),
    ),
    scene.empty
      ? h("p", {}, scene.empty)
      : h(
          "div.mark-columns",
          {},
          h("div.findings", {}, scene.findings.map(findings)),
          h(
            "div.mark-sheet",
            {},
            h(
              "div.mark-scroll",
              scrolling,
              scene.grid && markGrid(page, scene.grid),
              scene.table && markTable(scene.table),
            ),
            scene.grid && markKey(page),
          ),
        ),
  );
}

/** @param {Findings} section */
function findings({ title, rule, found, remarks }) {
  const lines = found.map(({ name, meaning, detail }) =>
    h("li", {}, h("b", {}, name), meaning && ` ${meaning}`, " ", h("span", {}, detail)),
  );
  return h(
    "section",
    {},
    h("h3", {}, title),
    h("p.finding-rule", {}, rule),
    lines.length > 0 && h("ul", {}, lines),
    remarks.map((remark) => h("p", {}, remark)),
  );
}

/**
 * @param {Page} page
 * @param {MarkGrid} grid
 */
function markGrid({ phrases }, { items, rows, scores }) {
  const column = (words) => h("th", { scope: "col", title: words }, h("span", {}, words));
  const rowName = (name) => h("th", { scope: "row", title: name }, name);
  /** @param {GridCell | null} each */
  const cell = (each, at) => {
    if (!each) return h("td", {});
    const said = [phrases.results[each.result], each.given].filter(Boolean).join(": ");
    const props = { is: { [each.result]: true }, title: `${items[at]} · ${said}` };
    return h("td.mark", { ...props, "aria-label": said }, phrases.signs[each.result]);
  };
  const head = [
    h("th", { scope: "col" }, phrases.pupil),
    [...items, phrases.signs.right].map(column),
  ];
  const body = rows.map(({ name, cells, score }) =>
    h("tr", {}, rowName(name), cells.map(cell), h("td.mark-score", {}, score)),
  );
  const foot = [rowName(phrases.signs.right), [...scores, ""].map((it) => h("td", {}, it))];
  return h(
    "table.mark-grid",
    { is: { few: items.length <= MOST_ACROSS } },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, body),
    h("tfoot", {}, h("tr", {}, foot)),
  );
}

/** @param {Page} page */
function markKey({ phrases }) {
  const entries = Object.entries(phrases.results).map(([result, words]) =>
    h("li", {}, h("span.mark", { is: { [result]: true } }, phrases.signs[result]), words),
  );
  return h("ul.mark-key", {}, entries);
}

/** @param {MarkTable} table */
function markTable({ columns, rows }) {
  const head = columns.map((words) => h("th", { scope: "col" }, words));
  const body = rows.map(([name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((words) => h("td", {}, words)),
    ),
  );
  return h("table.mark-totals", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

export default widget({ markBook }, undefined, "plain");
