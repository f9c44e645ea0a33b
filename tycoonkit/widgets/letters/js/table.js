// Where a turn is played: the pool, the tray, the hand and the buttons.

import "../css/table.css";
import { action, cited, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { cardBack, face, playable } from "./card.js";
import { entry } from "./glossary.js";

export function table(page) {
  return h("div.table", {}, prompt(page), pool(page), tray(page), hand(page), buttons(page));
}

export function actions(page) {
  return h("div.table", {}, prompt(page), buttons(page));
}

/** @param {LettersPage} page */
function prompt(page) {
  const { position } = page.scene;
  return h(
    "p.prompt",
    { role: "status" },
    seatBadge(position.seat),
    h("span", {}, position.prompt),
  );
}

/** @param {LettersPage} page */
function buttons(page) {
  const described = page.scene.position.actions;
  return h(
    "div.actions.buttons",
    {},
    described.map((item) => action(page, item)),
  );
}

/** @param {LettersPage} page */
export function pool(page) {
  const { position, log } = page.scene;
  const cards = position.pool.map((card) => playable(page, card, position.editing));
  // With no hint to give, say what has just happened: on a phone the log is out of sight.
  const happened = log
    .slice(position.latest.length ? -1 : -2)
    .map((line) => h("p.event", {}, line.text));
  const showWords = () => page.send({ do: "glossary", shown: true });
  const news = position.hint
    ? h("p", {}, position.hint)
    : [position.latest.slice(0, 1).map((each) => entry(each, showWords)), happened];
  return h(
    "div.pool",
    {},
    h("div.caption", {}, h("h2", {}, page.phrases.pool), h("span", {}, position.deck)),
    h("div.cards", { role: "group", "aria-label": page.phrases.pool }, cards),
    h("div.news", { is: { hint: position.hint }, role: position.hint && "status" }, news),
  );
}

/** @param {LettersPage} page */
export function tray(page) {
  const { position } = page.scene;
  const { editing, rows, verdict } = position;
  const words = rows.map((tiles, row) =>
    h(
      "div.word.cards",
      {
        key: row,
        role: "group",
        "aria-label": rows.length > 1 ? `${page.phrases.word} ${row + 1}` : page.phrases.word,
        "data-zone": editing && String(row),
        is: { open: editing && row === position.row },
        style: `--cards:${Math.max(tiles.length, rows.length > 1 ? 3 : 1)}`,
        onclick: (event) =>
          editing && !event.target.closest("button") && page.send({ do: "open_word", row }),
      },
      tiles.map((tile) => (editing ? playable(page, tile, true) : face(tile))),
      rows.length === 1 && !tiles.length && h("span.placeholder", {}, position.placeholder),
    ),
  );
  const tone = verdict?.tone ? { [verdict.tone]: true } : {};
  return h(
    "div.tray",
    {},
    position.clue && h("p.target-clue", { role: "status" }, position.clue),
    h("div.words", { key: "words" }, words),
    h(
      "p.verdict",
      { role: "status", is: tone },
      verdict && cited(page, verdict.text, verdict.rule),
    ),
    h(
      "div.chips.buttons",
      {},
      position.chips.map((chip) => action(page, chip)),
    ),
  );
}

/** @param {LettersPage} page */
export function hand(page) {
  const { position } = page.scene;
  const cards = position.hand.map((card) => playable(page, card, true));
  const backs = Array.from({ length: position.faceDown }, cardBack);
  return h(
    "div.hand",
    {},
    h(
      "div.caption",
      {},
      h("h2", {}, position.handTitle),
      position.handTools.map((tool) => action(page, tool)),
    ),
    h(
      "div.cards",
      { role: "group", "aria-label": position.handTitle, "data-zone": "hand" },
      cards,
      backs,
    ),
  );
}
