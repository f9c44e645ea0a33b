// Controls for widgets that are forms.

import "../css/controls.css";
import { action } from "./common.js";
import { h } from "./dom.js";

/** Buttons that Python described, told apart by their whole command. */
export function commandRow(page, described = [], key = "buttons") {
  const buttons = described.filter(Boolean).map((each) => {
    const made = action(page, each);
    if (made) made.props.key = JSON.stringify(each.command);
    return made;
  });
  return buttons.length > 0 && h("div.buttons", { key }, buttons);
}

/** @param {LabelledMenu} menu */
export function labelledMenu({ label, choices, value }, choose) {
  const options = Object.entries(choices).map(([key, words]) => h("option", { value: key }, words));
  const onchange = ({ target }) => choose(target.value);
  const select = h("select.field", { value, onchange }, options);
  return h("label.labelled", { key: label }, h("span", {}, label), select);
}
