// Designing a tile. Each stretch of wall is a button, so the keyboard reaches it too.

import { labelledMenu } from "../../framework/js/controls.js";
import { action, actionRow, dialog } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { typedField } from "./tool.js";

/** @param {Page<SandboxScene>} page */
export function designer(page) {
  const { phrases } = page;
  const { fields, icons, picture, walls, said, warning, bad, done } = page.scene.designer;
  /** @param {WallButton} wall */
  const wall = ({ button: { label, command, style }, left, top }) =>
    h("button.design-wall", {
      key: label,
      type: "button",
      "aria-label": label,
      "aria-pressed": style === "pressed",
      style: `left: ${left}%; top: ${top}%`,
      onclick: () => page.send(command),
    });
  const close = () => done.on && page.set({ dialog: null });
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
    actionRow(page, icons),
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

/**
 * @param {Page<SandboxScene>} page
 * @param {DesignField} field
 */
function designField(page, field) {
  const { usualName, longest } = page.scene.designer;
  const { name, label, value, choices, bad } = field;
  const write = /** @type {const} */ ({ do: "describe", name });
  const choose = (chosen) => page.send({ ...write, value: chosen });
  if (choices) return labelledMenu({ label, choices, value }, choose);
  const props =
    name === "name" ? { placeholder: usualName, maxlength: longest } : { type: "number" };
  const input = typedField(page, page.scene.edition, value, write, {
    ...props,
    "aria-invalid": bad,
  });
  return h("label.labelled", { key: name }, h("span", {}, label), input);
}
