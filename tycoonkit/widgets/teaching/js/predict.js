// A row of guesses, and the verdict on the one that was made.

import "../css/predict.css";
import "../../framework/css/stack.css";
import { action } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { widget } from "../../framework/js/widget.js";

/** @param {Page<PredictScene>} page */
function predict(page) {
  const { title, choices, verdict, again } = page.scene;
  const guess = ({ label, command, on, right, wrong }) =>
    h(
      "button.guess",
      {
        type: "button",
        is: { right, wrong },
        "aria-disabled": on ? null : true,
        onclick: () => on && page.send(command),
      },
      label,
    );
  return h(
    "div.predict.panel",
    { role: "group", "aria-label": title },
    h("h2", {}, title),
    h("div.guesses", {}, choices.map(guess)),
    h("div.judged", {}, h("p", { role: "status" }, verdict), action(page, again)),
  );
}

export default widget({ predict }, undefined, "plain");
