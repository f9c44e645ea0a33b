// Pieces that move from pile to pile.

import "../../castles/css/theme.css";
import "../../framework/css/stack.css";
import "../css/piles.css";
import { seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { draggable } from "../../framework/js/drag.js";
import { widget } from "../../framework/js/widget.js";

/** @param {Page<PilesScene>} page */
function piles(page) {
  const { title, help, piles: all, counters } = page.scene;
  const drawn = all.map((each, at) => onePile(page, each, all[(at + 1) % all.length].id));
  const buttons = counters.map((each) => pieceCounter(page, each));
  return h(
    "div.piles.panel",
    { role: "group", "aria-label": title },
    h("h2", {}, title),
    h("div.pile-row", {}, drawn),
    buttons.length > 0 && h("div.piece-counters", {}, buttons),
    h("p.aside", {}, help),
  );
}

/**
 * @param {Page} page
 * @param {PileScene} pile
 */
function onePile(page, pile, next) {
  const { id, title, seat, pieces } = pile;
  return h(
    seat == null ? "div.pile" : `div.pile.of-seat-${seat}`,
    { role: "group", "aria-label": title, "data-zone": id },
    h("h3", {}, seatBadge(seat), title),
    pieces.map((piece) => pilePiece(page, piece, id, next)),
  );
}

/**
 * @param {Page} page
 * @param {PieceScene} piece
 */
function pilePiece(page, piece, pile, next) {
  const { name, label, svg } = piece;
  const card = `${pile} ${name}`;
  return h("button.pile-piece", {
    key: name,
    type: "button",
    is: { movable: true },
    art: svg,
    "aria-label": label,
    "data-card": card,
    onclick: (event) => {
      const byKeyboard = event.detail === 0;
      page.local.focusOn = byKeyboard && `${next} ${name}`;
      page.send({ do: "drop", card, zone: next });
    },
    shown: (node) => {
      if (page.local.focusOn !== card) return;
      page.local.focusOn = null;
      node.focus();
    },
    ...draggable(page, card),
  });
}

/**
 * @param {Page} page
 * @param {PieceCounter} counter
 */
function pieceCounter(page, counter) {
  const { svg, more, fewer } = counter;
  const signButton = (sign, { label, command, on }) => {
    const aria = { "aria-label": label, "aria-disabled": on ? null : true };
    const onclick = () => on && page.send(command);
    return h("button.button", { type: "button", onclick, ...aria }, sign);
  };
  const picture = h("span", { art: svg, "aria-hidden": true });
  return h("div.piece-counter", {}, signButton("−", fewer), picture, signButton("+", more));
}

export default widget({ piles }, undefined, "plain");
