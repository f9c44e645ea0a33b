// The score pad: a column for each player, under totals that stay in view.

import {
  actionRow,
  cited,
  dialog,
  localButton,
  notice,
  seatBadge,
} from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { ignoreSecondTaps } from "../../framework/js/taps.js";
import { widget } from "../../framework/js/widget.js";
import { scoreLines } from "../../scores/js/receipt.js";
import { storageTrouble, tableChoice, typedField } from "./tool.js";
import "../css/tools.css";

/** @param {Page<PadScene>} page */
function pad(page) {
  ignoreSecondTaps(page.root);
  const { players, sections, actions, longest, edition } = page.scene;
  const names = players.map(({ typedName, usualName, nameLabel }, seat) => {
    const props = { "aria-label": nameLabel, placeholder: usualName, maxlength: longest };
    const write = { do: "write", seat, fact: "name" };
    return typedField(page, edition, typedName, write, { ...props, onkeydown: focusNextField });
  });
  return h(
    "div.tool.stack",
    { style: `--seats: ${players.length}` },
    storageTrouble(page),
    tableChoice(page, h("div.pad-names", {}, names)),
    padTotals(page),
    sections.map((section) => padSection(page, section)),
    padResult(page),
    actionRow(page, actions),
  );
}

/** Enter, which is a phone's Next key, goes to the next field. */
function focusNextField({ key, target, isComposing }) {
  if (key !== "Enter" || isComposing) return;
  const fields = [...target.closest(".tk-tool").querySelectorAll("input")];
  fields[fields.indexOf(target) + 1]?.focus();
}

/** @param {Page<PadScene>} page */
function padTotals({ scene, phrases }) {
  const totals = scene.players.map(({ name, total, won }, seat) =>
    h("p", {}, h("span", {}, seatBadge(seat), " ", name), h("b", {}, won && "★ ", total)),
  );
  return h("div.pad-totals.pad-cells", { role: "group", "aria-label": phrases.totals }, totals);
}

/**
 * @param {Page<PadScene>} page
 * @param {PadSection} section
 */
function padSection(page, { title, help, rows, faults = [], pickers = [] }) {
  const name = (at) => `${title} ${at}`;
  const openers = pickers.map(({ label }, at) =>
    localButton(label, () => page.set({ dialog: name(at) }), { "aria-haspopup": "dialog" }),
  );
  return h(
    "section.panel.stack",
    { key: title },
    h("h2", {}, title),
    help && h("p.aside", {}, help),
    openers.length > 0 && h("div.buttons", {}, openers),
    faults.map((fault) => padFault(page, fault)),
    rows.map((row) => padRow(page, row)),
    pickers.map((picker, at) => padPicker(page, name(at), picker)),
  );
}

/**
 * The page's own notice is hidden by the dialog. This one lies over the choices, so none moves.
 * @param {Page<PadScene>} page
 * @param {string} name
 * @param {PadPicker} picker
 */
function padPicker(page, name, { label, choices }) {
  const buttons = actionRow(page, choices);
  return dialog(page, name, label, h("div.pad-choices", {}, buttons, notice(page)));
}

/**
 * @param {Page<PadScene>} page
 * @param {PadFault} fault
 */
function padFault(page, { text, rule, unfinished }) {
  return h("p.caution", { is: { unfinished } }, text, " ", rule && cited(page, rule.text, rule.id));
}

/**
 * @param {Page<PadScene>} page
 * @param {PadRow} row
 */
function padRow(page, { label, rule, swan, fact, tick, cells, faults }) {
  return h(
    "div.pad-row",
    { key: `${fact} ${cells[0].seat}` },
    h(
      "p.pad-label",
      {},
      cells.length < page.scene.players.length && cells.map(({ seat }) => seatBadge(seat)),
      swan && h("span.icon", { art: ART.swans[swan] }),
      cited(page, label, rule),
    ),
    h(
      "div.pad-cells",
      {},
      cells.map((cell) => padCell(page, fact, tick, cell)),
    ),
    faults.map((fault) => padFault(page, fault)),
  );
}

/**
 * @param {Page<PadScene>} page
 * @param {string} fact
 * @param {boolean} tick
 * @param {PadCell} cell
 */
function padCell(page, fact, tick, { seat, label, value, asked, bad, points }) {
  const write = /** @type {const} */ ({ do: "write", seat, fact });
  const box = h("input", {
    type: "checkbox",
    "aria-label": label,
    checked: value === "1",
    onchange: ({ target }) => page.send({ ...write, value: target.checked ? "1" : "" }),
  });
  const field = typedField(page, page.scene.edition, value, write, {
    "aria-label": label,
    "aria-invalid": bad,
    inputmode: "numeric",
    enterkeyhint: "next",
    maxlength: page.scene.longest,
    onfocus: ({ target }) => target.select(),
    onkeydown: focusNextField,
  });
  const input = tick ? box : field;
  return h(
    `div.pad-cell.of-seat-${seat}`,
    { key: seat, style: `grid-column: ${seat + 1}` },
    asked ? input : h("span.pad-known", {}, value),
    points && h("b", {}, points),
  );
}

/** @param {Page<PadScene>} page */
function padResult(page) {
  const { players, verdict, faults } = page.scene;
  const bills = players.map(({ receipt }) => scoreLines(page, receipt));
  return h(
    "section.pad-result.panel.stack",
    {},
    h("h2", {}, page.phrases.result),
    h("p.tool-verdict", { role: "status" }, verdict),
    faults.map((fault) => h("p.caution", {}, fault)),
    h("div.pad-bills", {}, bills),
  );
}

export default widget({ pad }, undefined, "castles");
