// A teacher's word list: paste or upload it, check what was read, and choose how it is used.

import { localButton } from "../../../framework/js/common.js";
import { h } from "../../../framework/js/dom.js";
import { widget } from "../../../framework/js/widget.js";
import { commandRow, labelledMenu } from "../../../framework/js/controls.js";
import { gameList } from "../../../multiplayer/js/games.js";
import "../css/teacher.css";

// As it comes, a Jupyter server drops the connection at a message of 10 MB.
const PIECE_BYTES = 2_000_000;

/** @param {Page<WordListScene>} page */
async function sendList(page, blob) {
  const { size } = blob;
  page.set({ asked: page.scene.readings });
  const sendable = size <= page.scene.mostBytes ? size : 0;
  try {
    for (let at = 0; at < sendable; at += PIECE_BYTES) {
      page.send({ do: "piece", at }, [await blob.slice(at, at + PIECE_BYTES).arrayBuffer()]);
    }
  } finally {
    // Sent even if a piece could not be, so that Python can say what went wrong.
    page.send({ do: "read", size, pasted: !(blob instanceof File) });
  }
}

/** @param {Page<WordListScene>} page */
function wordList(page) {
  const { scene, phrases } = page;
  const { list } = scene;
  const reading = page.local.asked === scene.readings;
  const send = (command) => {
    page.send(command);
    if (command.do === "accept") page.set({ asked: scene.readings });
  };
  return h(
    "div.panel.stack",
    {},
    h("h2", {}, phrases.title),
    scene.trouble && h("p.caution", { role: "alert" }, scene.trouble),
    h(
      "p.list-status",
      { role: "status", is: { used: scene.inUse } },
      reading ? phrases.reading : scene.status,
    ),
    list
      ? [
          listContents(page, list),
          scene.table && fileTable(page, scene.table),
          list.words.length > 0 && listUses(page, list),
        ]
      : listSource(page),
    labelledMenu(scene.vocabulary, (level) => page.send({ do: "vocabulary", level })),
    scene.name !== null && listName(page),
    scene.unkept && h("p.caution", { key: "unkept", role: "status" }, scene.unkept),
    scene.memory && h("p.aside", {}, scene.memory),
    commandRow({ send }, scene.actions),
    list &&
      h(
        "details.another",
        { key: scene.readings + String(scene.inUse) },
        h("summary", {}, phrases.another),
        listSource(page),
      ),
    scene.earlier.length > 0 &&
      h(
        "details.another.earlier-lists",
        { key: "earlier" },
        h("summary", {}, phrases.earlier),
        gameList(page, null, scene.earlier),
      ),
  );
}

/** @param {Page<WordListScene>} page */
function listName(page) {
  const { name, longestName } = page.scene;
  const onchange = ({ target }) => page.send({ do: "name_list", name: target.value });
  const field = h("input.field", { value: name, maxlength: longestName, onchange });
  return h("label.labelled", { key: "name" }, h("span", {}, page.phrases.listName), field);
}

/** @param {Page<WordListScene>} page */
function listSource(page) {
  const { phrases, local, scene } = page;
  const onchange = async ({ target }) => {
    try {
      if (target.files[0]) await sendList(page, target.files[0]);
    } finally {
      target.value = ""; // so that the same file can be chosen again
    }
  };
  const oninput = ({ target }) => {
    local.pasted = target.value;
  };
  const area = { rows: 5, spellcheck: "false", value: local.pasted ?? "", oninput };
  const read = () => sendList(page, new Blob([local.pasted ?? ""]));
  return h(
    "div.stack",
    { key: "source" },
    h("label.labelled", {}, h("span", {}, phrases.paste), h("textarea.field", area)),
    h(
      "div.buttons",
      {},
      localButton(phrases.read, read, { is: { primary: !scene.list } }),
      h("label.button", {}, phrases.upload, h("input.unseen", { type: "file", onchange })),
    ),
    h("p.aside", {}, scene.limits),
  );
}

/**
 * @param {Page} page
 * @param {ListScene} list
 */
function listContents({ phrases }, { words, more, rejected, skipped, notes }) {
  const chips = words.map(({ word, gloss }) =>
    h("li", {}, h("b", { lang: "en" }, word), gloss && h("span", {}, gloss)),
  );
  return [
    chips.length > 0 && h("ul.listed-words", { "aria-label": phrases.title, tabindex: 0 }, chips),
    more && h("p.aside", { key: "more" }, more),
    rejected && caution(rejected),
    notes.length > 0 && h("div.remarks.aside", {}, lines(notes)),
    skipped &&
      h("details.remarks.aside", {}, h("summary", {}, skipped.title), lines(skipped.lines)),
  ];
}

function lines(each) {
  return h(
    "ul",
    { tabindex: each.length > 5 ? 0 : null },
    each.map((line) => h("li", {}, line)),
  );
}

/** @param {RejectedEntries} entries */
function caution(entries) {
  return h("div.caution.remarks", {}, h("b", {}, entries.title), lines(entries.lines));
}

function choice(input, label, help) {
  return h("label.list-choice", {}, h("input", input), h("span", {}, h("b", {}, label), help));
}

/**
 * @param {Page<WordListScene>} page
 * @param {TableScene} table
 */
function fileTable(page, { columns, menus }) {
  const marked = (role) => ({ is: { chosen: Boolean(role) } });
  const heads = columns.map(({ title, role }) =>
    h("th", { scope: "col", ...marked(role) }, title, role && h("b", {}, role)),
  );
  const row = (_, n) =>
    h(
      "tr",
      {},
      columns.map(({ cells, role }) => h("td", marked(role), cells[n])),
    );
  const rows = columns[0]?.cells.map(row);
  const menu = ([choice, each]) =>
    labelledMenu(each, (value) => {
      page.set({ asked: page.scene.readings });
      page.send({ do: "correct", choice, value });
    });
  return h(
    "fieldset.list-uses.stack",
    { key: "table" },
    h("legend", {}, page.phrases.table),
    h(
      "div.file-table",
      { tabindex: 0, role: "group", "aria-label": page.phrases.table },
      h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
    ),
    h("div.file-menus", {}, Object.entries(menus).map(menu)),
  );
}

/**
 * @param {Page} page
 * @param {ListScene} list
 */
function listUses(page, { uses, inflections, targetRules, coverage, sparse }) {
  const { phrases } = page;
  // Radio buttons are grouped by name across the whole page, which may have two of these.
  page.local.group ??= `use${Math.random()}`;
  const radios = uses.map(({ use, label, help, checked }) => {
    const onchange = () => page.send({ do: "mode", use });
    return choice({ type: "radio", name: page.local.group, checked, onchange }, label, help);
  });
  const onchange = ({ target }) => page.send({ do: "inflections", on: target.checked });
  const box = { type: "checkbox", checked: inflections, onchange };
  return h(
    "fieldset.list-uses.stack",
    {},
    h("legend", {}, phrases.how),
    radios,
    coverage && h(sparse ? "p.caution" : "p.aside", { role: "status" }, coverage),
    choice(box, phrases.inflections, phrases.inflectionsHelp),
    targetRules && houseRules(page, targetRules),
  );
}

/**
 * @param {Page} page
 * @param {TargetRules} rules
 */
function houseRules(page, { deal, neverDealt, bonus }) {
  const onchange = ({ target }) => page.send({ do: "deal_targets", on: target.checked });
  return [
    choice({ type: "checkbox", checked: deal, onchange }, page.phrases.deal, page.phrases.dealHelp),
    neverDealt && caution(neverDealt),
    labelledMenu(bonus, (money) => page.send({ do: "target_bonus", money: Number(money) })),
  ];
}

export default widget({ wordList });
