// The set-up guide. A tick belongs to its sentence, so it goes when the step's numbers change.

import { cited } from "../../js/common.js";
import { h } from "../../js/dom.js";
import { widget } from "../../js/widget.js";
import { tableChoice } from "./tool.js";

function guide(page) {
  const { scene, phrases, local } = page;
  const ticked = local.ticked ?? {};
  const figure = ({ label, count }) => h("p", {}, h("b", {}, count), label);
  const step = ({ text, rule }) => {
    const onchange = ({ target }) => page.set({ ticked: { ...ticked, [text]: target.checked } });
    const box = h("input", { type: "checkbox", checked: Boolean(ticked[text]), onchange });
    const label = h("label", {}, box, h("span", {}, text));
    return h("li", { key: text }, label, rule && cited(page, phrases.why, rule));
  };
  const ready = scene.steps.every(({ text }) => ticked[text]);
  return h(
    "div.tool.stack",
    {},
    tableChoice(page),
    h(
      "section.panel.stack",
      {},
      h("h2", {}, phrases.glance),
      h("div.guide-figures", {}, scene.figures.map(figure)),
    ),
    h(
      "section.panel.stack",
      {},
      h("h2", {}, phrases.steps),
      h("ol.guide-steps", {}, scene.steps.map(step)),
      h("p.tool-verdict", { role: "status" }, ready && phrases.ready),
    ),
  );
}

export default widget({ guide }, undefined, "castles");
