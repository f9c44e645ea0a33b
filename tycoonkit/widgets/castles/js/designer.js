// Designing a tile. Each stretch of wall is a button, so the keyboard reaches it too.

import { commandRow, labelledMenu } from "../../letters/classroom/js/controls.js";
import { action, dialog } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { typedField } from "./tool.js";

export function designer(page) {
  const { phrases } = page;
  const { fields, icons, picture, walls, said, warning, bad, done } = page.scene.designer;
  const wall = ({ label, command, style, left, top }) =>
    h("button.design-wall", {
      key: label,
      type: "button",
      "aria-label": label,
      "aria-pressed": style === "pressed",
      style: `left: ${left}%; top: ${top}%`,
      onclick: () => page.send(command),
    });
  const close = () => done.on && page.set({ dialog: null, query: "", kind: "", size: "" });
  return dialog(
    page,
    "design",
    phrases.design,
    h(
      "div.design-fields",
      {},
      fields.map((field) => designField(page, field)),
    ),
    h("p.aside", {}, phrases.iconsHelp),
    commandRow(page, icons),
    h("p.aside", {}, phrases.doorsHelp),
    h("div.design-tile", {}, h("div", { art: picture, "aria-hidden": true }), walls.map(wall)),
    h(
      "div.design-foot.stack",
      {},
      h(bad ? "p.caution" : "p", { key: "said", role: "status" }, said),
      warning && h("p.caution", { key: "warning", role: "status" }, warning),
      action(page, done, close),
    ),
  );
}

function designField(page, field) {
  const { name, label, value, choices, number, placeholder, bad } = field;
  const write = { do: "describe", name };
  if (choices) return labelledMenu(field, (chosen) => page.send({ ...write, value: chosen }));
  const props = number
    ? { type: "number" }
    : { placeholder, maxlength: page.scene.designer.longest };
  const input = typedField(page, name, value, write, { ...props, "aria-invalid": bad });
  return h("label.labelled", { key: name }, h("span", {}, label), input);
}
