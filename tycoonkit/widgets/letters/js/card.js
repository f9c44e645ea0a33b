// One letter card.

import "../css/cards.css";
import { h } from "../../framework/js/dom.js";
import { draggable } from "../../framework/js/drag.js";

/**
 * A card to look at.
 * @param {CardScene} card
 */
export function face({ id, letter, label, tag, ghost, missing }) {
  const props = { key: id, role: "img", "aria-label": label, is: { ghost, missing } };
  return h(
    "span.card",
    props,
    h("span.face", { art: ART.cards[letter] }),
    tag && h("span.tag", {}, tag),
  );
}

/**
 * A card that can be tapped if it is `live`, and dragged if it is `movable`.
 * @param {Page} page
 * @param {CardScene & Partial<PlayableCard>} card
 */
export function playable(page, card, movable) {
  const { id, label, away, marked, live = true, ghost, missing, royalty } = card;
  const props = {
    key: id,
    type: "button",
    is: { away, marked, ghost, missing, movable: movable && !away },
    "aria-label": label,
    "aria-pressed": Boolean(away || marked),
    "aria-disabled": live ? null : true,
    "data-card": id,
    "data-slide": away ? null : `${page.scene.stamp}${id}`,
    onclick: () => live && page.send({ do: "tap", card: id }),
    ...(movable && !away && draggable(page, id)),
  };
  const coin = royalty && h(`span.seat.seat-${royalty.seat}`, { title: royalty.text }, "$");
  return h("button.card", props, face(card).children, !away && coin);
}

export function cardBack() {
  return h("span.card", {}, h("span.face", { art: ART.back }));
}
