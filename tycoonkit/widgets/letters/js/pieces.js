// Cards, a word tray and a receipt that stand alone, with no game behind them.

import "../../framework/css/stack.css";
import "../css/table.css";
import "../css/pieces.css";
import { h } from "../../framework/js/dom.js";
import { widget } from "../../framework/js/widget.js";
import { scoreLines } from "../../scores/js/receipt.js";
import { face } from "./card.js";
import { patentPicker } from "./market.js";

/** @param {Page<WordReceiptScene>} page */
function wordReceipt(page) {
  return scoreLines(page, page.scene.receipt);
}

/** @param {Page<CardsScene>} page */
function cardRow({ scene }) {
  return h("div.lone.cards", {}, scene.cards.map(face));
}

/** @param {Page<WordInputScene>} page */
function wordInput(page) {
  const { cards, value, longest, placeholder } = page.scene;
  // A real field lies over the cards, so that a phone shows its keyboard.
  const field = h("input.word-field", {
    "aria-label": placeholder,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: longest,
    // While typing, the field is ahead of Python's answer.
    shown: (node) => {
      if (node !== document.activeElement) node.value = value;
    },
    onclick: ({ target }) => target.setSelectionRange(longest, longest),
    oninput: ({ target, isComposing }) => {
      if (!isComposing) target.value = target.value.replace(/[^a-z]/gi, "");
      page.send({ do: "write", word: target.value });
    },
  });
  const content = [cards.map(face), h("span.type-here", {}, placeholder)];
  return h(
    "div.lone.word.cards",
    { is: { typed: true } },
    h("span.shown-word", { "aria-hidden": true }, content),
    field,
  );
}

export default widget({ cards: cardRow, wordInput, patentPicker, wordReceipt });
