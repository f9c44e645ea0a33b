// The set-up guide.

import { action, cited } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { ignoreSecondTaps } from "../../framework/js/taps.js";
import { widget } from "../../framework/js/widget.js";
import { storageTrouble, tableChoice } from "./tool.js";
import "../css/tools.css";

/** @param {Page<GuideScene>} page */
function guide(page) {
  ignoreSecondTaps(page.root);
  const { scene, phrases } = page;
  const figure = ([label, count]) => h("p", {}, h("b", {}, count), label);
  /** @param {GuideStep} step */
  const step = ({ text, rule, done }, at) => {
    const onchange = ({ target }) => page.send({ do: "tick", at, done: target.checked });
    const box = h("input", { type: "checkbox", checked: done, onchange });
    const label = h("label", {}, box, h("span", {}, text));
    return h("li", { key: text }, label, rule && cited(page, phrases.why, rule));
  };
  const ready = scene.steps.every(({ done }) => done);
  return h(
    "div.tool.stack",
    {},
    storageTrouble(page),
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
      h("div.buttons", {}, action(page, scene.clear)),
    ),
  );
}

export default widget({ guide }, undefined, "castles");
