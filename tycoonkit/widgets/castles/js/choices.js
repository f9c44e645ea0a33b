// The things to choose from: rooms, bonus cards, rewards, stacks or swans.

import "../css/choices.css";
import { h } from "../../framework/js/dom.js";
import { draggable } from "../../framework/js/drag.js";

/**
 * With `sorting`, they can be dragged into another order.
 * @param {Page} page
 * @param {ChoiceScene[]} choices
 * @param {string[]} marked
 */
export function choiceList(page, choices, marked, sorting = false) {
  if (!choices.length) return null;
  const is = { many: choices.length > 7, plain: choices.some(({ svg }) => !svg) };
  return h(
    "div.choice-list",
    { is, "data-zone": sorting && "market" },
    choices.map((choice) => choiceButton(page, choice, marked.includes(choice.id), sorting)),
  );
}

/**
 * @param {Page} page
 * @param {ChoiceScene} choice
 */
function choiceButton(page, choice, marked, sorting) {
  const { id, name, about, svg, swan, terms, note, faded } = choice;
  const props = {
    key: id,
    type: "button",
    title: about,
    is: { marked, faded, movable: sorting, plain: !svg },
    "aria-pressed": marked,
    "data-card": id,
    "data-slide": sorting && `${page.scene.stamp}${id}`,
    onclick: () => page.send({ do: "tap", card: id }),
    ...(sorting && draggable(page, id)),
  };
  return h(
    "button.choice",
    props,
    svg && h("span.choice-picture", { art: svg }),
    swan && h("span.choice-swan", { art: ART.swans[swan] }),
    h(
      "span.choice-words",
      {},
      terms && marketTerms(page, terms),
      h("span.choice-name", {}, name),
      note && h("span.choice-note", {}, note),
    ),
  );
}

/**
 * @param {Page} page
 * @param {MarketTerms} terms
 */
function marketTerms(page, { price, coins, swans }) {
  const coin = h("span.icon", { role: "img", "aria-label": page.phrases.coins, art: ART.coin });
  const extras = [...(coins ? [coin, coins] : []), ...swans.map(swanIcon)];
  return h(
    "span.choice-terms",
    {},
    price && h("b.choice-price", {}, price),
    extras.length > 0 && h("span.choice-extras", {}, extras),
  );
}

/** @param {SwanIcon} icon */
function swanIcon({ colour, label }) {
  return h("span.icon", { role: "img", "aria-label": label, title: label, art: ART.swans[colour] });
}
