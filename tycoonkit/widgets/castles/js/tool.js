// What Castles' tools share.

import "../css/theme.css";
import "../css/placer.css";
import "../css/layout.css";
import "../css/tools.css";
import { commandRow } from "../../letters/classroom/js/controls.js";
import { action } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";

/** A field whose words Python keeps. What was typed here outranks an echo that comes late. */
export function typedField(page, key, value, write, props) {
  const { local, scene } = page;
  if (!local.drafts || local.edition !== scene.edition) {
    Object.assign(local, { drafts: new Map(), edition: scene.edition });
  }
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

export function storageTrouble(page) {
  const { trouble } = page.scene;
  if (!trouble) return null;
  const words = h("p", {}, trouble.text);
  return h("div.caution.stack", { role: "alert" }, words, action(page, trouble.anew));
}

export function tableChoice(page, ...more) {
  const { scene, phrases } = page;
  return h(
    "section.table-choice.panel.stack",
    {},
    h("h2", {}, phrases.setUp),
    commandRow(page, scene.seats, "seats"),
    more,
    commandRow(page, scene.modules, "modules"),
  );
}
