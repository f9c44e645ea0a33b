// The components of the explainers on swans, moats, passages and courtyards.

import "../../framework/css/stack.css";
import "../css/theme.css";
import "../css/explainers.css";
import { chart } from "../../charts/js/chart.js";
import { action, actionRow } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { draggable } from "../../framework/js/drag.js";
import { exampleStep } from "../../framework/js/rules.js";
import { widget } from "../../framework/js/widget.js";

function study(title, ...content) {
  return h("div.study.panel", { role: "group", "aria-label": title }, h("h2", {}, title), content);
}

/** Controls, and then plans side by side, each with its total and its reasons. */
function figures(page) {
  const { title, slider, choices = [], columns = [] } = page.scene;
  const choice = ({ name, note, buttons }) =>
    h(
      "div.study-choice",
      { role: "group", "aria-label": name },
      h("h3", {}, name),
      actionRow(page, buttons),
      note && h("p.aside", {}, note),
    );
  const column = ({ name, total, step }) =>
    h(
      "div.study-column",
      {},
      name && h("p.study-total", { role: "status" }, name, " ", h("b", {}, total)),
      exampleStep(page, step),
    );
  return study(
    title,
    slider && growth(page, slider),
    choices.length > 0 && h("div.study-row", {}, choices.map(choice)),
    columns.length > 0 && h("div.study-row", {}, columns.map(column)),
  );
}

function growth(page, { label, value, most, back, on }) {
  const range = h("input", {
    type: "range",
    max: most,
    // A late answer would pull the thumb from under the finger.
    shown: (node) => {
      if (node !== document.activeElement) node.value = value;
    },
    oninput: ({ target }) => page.send({ do: "slide", to: target.valueAsNumber }),
  });
  return h(
    "div.growth",
    {},
    h("label", {}, label, range),
    h("div.buttons", {}, action(page, back), action(page, on)),
  );
}

function flock(page) {
  const { title, help, zones, counters } = page.scene;
  const pond = ({ id, other, title: name, swans }) => {
    const swan = ({ colour, label }) => {
      const card = `${id} ${colour}`;
      return h("button.bird", {
        type: "button",
        is: { movable: true },
        art: ART.swans[colour],
        "aria-label": label,
        "data-card": card,
        onclick: () => page.send({ do: "drop", card, zone: other }),
        ...draggable(page, card),
      });
    };
    const props = { role: "group", "aria-label": name, "data-zone": id };
    return h("div.pond", props, h("h3", {}, name), swans.map(swan));
  };
  const signed = (sign, { label, command, on }) => {
    const onclick = () => on && page.send(command);
    const aria = { "aria-label": label, "aria-disabled": on ? null : true };
    return h("button.button", { type: "button", onclick, ...aria }, sign);
  };
  const counter = ({ colour, more, fewer }) =>
    h(
      "div.hatchery",
      {},
      signed("−", fewer),
      h("span", { art: ART.swans[colour], "aria-hidden": true }),
      signed("+", more),
    );
  return study(
    title,
    h("div.ponds", {}, zones.map(pond)),
    h("div.hatcheries", {}, counters.map(counter)),
    h("p.aside", {}, help),
  );
}

export default widget({ chart, figures, flock }, undefined, "castles");
