// What Castles' tools share.

import "../css/theme.css";
import "../../framework/css/controls.css";
import { action, actionRow } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";

/**
 * A field whose words Python keeps. What was typed here outranks an echo that comes late, until
 * Python changes the `edition`.
 * @param {Page} page
 */
export function typedField(page, edition, value, write, props) {
  const { local } = page;
  const key = JSON.stringify(write);
  if (local.edition !== edition) Object.assign(local, { drafts: new Map(), edition });
  const oninput = ({ target }) => {
    local.drafts.set(key, target.value);
    page.send({ ...write, value: target.value });
  };
  const shown = (node) => {
    const wanted = local.drafts.get(key) ?? value;
    if (node.value !== wanted) node.value = wanted;
  };
  return h("input.field", { key, autocomplete: "off", oninput, shown, ...props });
}

/** @param {Page<{ trouble: StorageTrouble | null }>} page */
export function storageTrouble(page) {
  const { trouble } = page.scene;
  if (!trouble) return null;
  const words = h("p", {}, trouble.text);
  return h("div.caution.stack", { role: "alert" }, words, action(page, trouble.anew));
}

/** @param {Page<{ table: TableChoice }>} page */
export function tableChoice(page, ...more) {
  const { seats, modules } = page.scene.table;
  return h(
    "section.table-choice.panel.stack",
    {},
    h("h2", {}, page.phrases.setUp),
    actionRow(page, seats),
    more,
    actionRow(page, modules),
  );
}
