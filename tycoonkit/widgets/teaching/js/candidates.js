// The best few moves of a position, each with a bar for what it gives away.

import "../css/candidates.css";
import "../../framework/css/stack.css";
import { action } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { widget } from "../../framework/js/widget.js";

/** @param {Page<CandidatesScene>} page */
function candidates(page) {
  const { title, working, status, rows, reason, play, legend } = page.scene;
  return h(
    "div.candidates.panel",
    { role: "group", "aria-label": title, "aria-busy": working },
    h("div.candidates-head", {}, h("h2", {}, title), action(page, page.scene.switch)),
    status && h("p.candidates-status", { is: { working } }, status),
    h(
      "ol",
      {},
      rows.map((row) => h("li", {}, candidateRow(page, row))),
    ),
    h("p.candidates-reason", { role: "status" }, reason),
    rows.length > 0 && h("div.candidates-foot", {}, h("p", {}, legend), action(page, play)),
  );
}

/**
 * @param {Page} page
 * @param {CandidateRow} row
 */
function candidateRow(page, row) {
  const { name, value, noise, verdict, played, shortfall, mistake, chosen, choose } = row;
  return h(
    "button.candidate",
    {
      type: "button",
      is: { mistake },
      style: `--shortfall:${shortfall}`,
      "aria-pressed": chosen,
      // The second half of a double click would put the move back.
      onclick: (event) => event.detail < 2 && page.send(choose),
    },
    h(
      "span.candidate-name",
      {},
      name,
      " ",
      played && h("b.candidate-played", {}, played),
      " ",
      verdict && h("i", {}, verdict),
    ),
    h("span.candidate-value", {}, h("b", {}, value), " ", h("small", {}, noise)),
  );
}

export default widget({ candidates }, undefined, "plain");
