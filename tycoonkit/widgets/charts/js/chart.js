// A chart that drawing.py drew, or the same figures as a table.

import "../../framework/css/stack.css";
import "../css/chart.css";
import { localButton } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { widget } from "../../framework/js/widget.js";

/** @param {Page<ChartScene>} page */
function chart(page) {
  const { title, svg, columns, rows, notes, asTable } = page.scene;
  const tabled = Boolean(page.local.tabled);
  const toggle = () => page.set({ tabled: !tabled });
  const row = (/** @type {string[]} */ [name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", {}, cell)),
    );
  const head = columns.map((column) => h("th", { scope: "col" }, column));
  const figures = tabled
    ? h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows.map(row)))
    : h("div.plot", { art: svg, role: "img", "aria-label": title });
  const pressed = { is: { pressed: tabled }, "aria-pressed": tabled };
  return h(
    "div.chart.panel",
    {},
    h("h2", {}, title),
    h(
      "div.chart-body",
      {},
      rows.length > 0 && figures,
      h(
        "div.chart-notes",
        {},
        notes.map((note) => h("p", {}, note)),
        rows.length > 0 && localButton(asTable, toggle, pressed),
      ),
    ),
  );
}

export default widget({ chart }, undefined, "plain");
