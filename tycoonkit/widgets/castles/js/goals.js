// What the end will pay, as things stand.

import { action, cited, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { pointRows } from "./receipt.js";

/** @param {Page<{ position: CastlesScene }>} page */
export function goals(page) {
  const { phrases } = page;
  const { favors, cards, reveal, notes } = page.scene.position.goals;
  /** @param {FavorStanding} standing */
  const standing = ({ seat, amount, points, label }) =>
    h(
      "span",
      { role: "img", "aria-label": label, title: label },
      seatBadge(seat),
      amount,
      h("b", {}, points),
    );
  return h(
    "div.goals.panel",
    {},
    favors.length > 0 && h("h2", {}, phrases.favors),
    favors.map(({ text, rule, standings }) =>
      h("div.favor", {}, cited(page, text, rule), h("div.standings", {}, standings.map(standing))),
    ),
    cards.length > 0 && h("h2", { key: "cards" }, phrases.bonusCards),
    pointRows(page, cards),
    action(page, reveal),
    h(
      "p.goal-notes",
      {},
      notes.map(({ text, rule }) => cited(page, text, rule)),
    ),
  );
}
