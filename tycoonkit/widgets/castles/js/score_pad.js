// The score pad: a column for each player, under totals that stay in view.

import { commandRow } from "../../letters/classroom/js/controls.js";
import { cited, dialog, localButton, notice, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { ignoreSecondTaps } from "../../framework/js/taps.js";
import { widget } from "../../framework/js/widget.js";
import { swanIcon } from "./choices.js";
import { storageTrouble, tableChoice, typedField } from "./tool.js";

function pad(page) {
  ignoreSecondTaps(page.root);
  const { players, sections, actions, longest } = page.scene;
  const names = players.map(({ naming: { label, value, placeholder } }, seat) => {
    const props = { "aria-label": label, placeholder, maxlength: longest, onkeydown: onward };
    return typedField(page, `name ${seat}`, value, { do: "write", seat, fact: "name" }, props);
  });
  return h(
    "div.tool.stack",
    { style: `--seats: ${players.length}` },
    storageTrouble(page),
    tableChoice(page, h("div.pad-names", {}, names)),
    padTotals(page),
    sections.map((section) => padSection(page, section)),
    padResult(page),
    commandRow(page, actions),
  );
}

/** Enter, which is a phone's Next key, goes to the next field. */
function onward({ key, target, isComposing }) {
  if (key !== "Enter" || isComposing) return;
  const fields = [...target.closest(".tk-tool").querySelectorAll("input")];
  fields[fields.indexOf(target) + 1]?.focus();
}

function padTotals({ scene, phrases }) {
  const totals = scene.players.map(({ name, total, won }, seat) =>
    h("p", {}, h("span", {}, seatBadge(seat), " ", name), h("b", {}, won && "★ ", total)),
  );
  return h("div.pad-totals.pad-cells", { role: "group", "aria-label": phrases.totals }, totals);
}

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

/** The page's own notice is hidden by the dialog. This one lies over the choices, so none moves. */
function padPicker(page, name, { label, choices }) {
  const buttons = commandRow(page, choices);
  return dialog(page, name, label, h("div.pad-choices", {}, buttons, notice(page)));
}

function padFault(page, { text, rule, unfinished }) {
  return h("p.caution", { is: { unfinished } }, text, " ", rule && cited(page, rule.text, rule.id));
}

function padRow(page, { label, rule, swan, fact, cells, faults }) {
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
      cells.map((cell) => padCell(page, fact, cell)),
    ),
    faults.map((fault) => padFault(page, fault)),
  );
}

function padCell(page, fact, { seat, label, value, known, tick, bad, points }) {
  const write = { do: "write", seat, fact };
  const box = h("input", {
    type: "checkbox",
    "aria-label": label,
    checked: value === "1",
    onchange: ({ target }) => page.send({ ...write, value: target.checked ? "1" : "" }),
  });
  const field = typedField(page, `${fact} ${seat}`, value, write, {
    "aria-label": label,
    "aria-invalid": Boolean(bad),
    inputmode: "numeric",
    enterkeyhint: "next",
    maxlength: page.scene.longest,
    onfocus: ({ target }) => target.select(),
    onkeydown: onward,
  });
  return h(
    `div.pad-cell.of-seat-${seat}`,
    { key: seat, style: `grid-column: ${seat + 1}` },
    known ? h("span.pad-known", {}, known) : tick ? box : field,
    points && h("b", {}, points),
  );
}

function padResult(page) {
  const { players, verdict, faults } = page.scene;
  const line = ({ text, rule, amounts: [points], swans = [] }) =>
    h("p.row", {}, h("span", {}, cited(page, text, rule), swans.map(swanIcon)), h("b", {}, points));
  const bills = players.map(({ name, total, rows }, seat) =>
    h(
      "div.pad-bill",
      {},
      h("p.row.sum", {}, h("span", {}, seatBadge(seat), " ", name), h("b", {}, total)),
      rows.map(line),
    ),
  );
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
