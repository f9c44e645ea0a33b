// Every Letter Tycoon component that a widget can show, by name.

import { cover, log, players } from "../../js/frame.js";
import { stage } from "../../js/stage.js";
import { widget } from "../../js/widget.js";
import { onKey } from "./keys.js";
import { deskReceipt, letterTycoon } from "./layout.js";
import { market, patentPicker } from "./market.js";
import { cardRow, wordInput } from "./pieces.js";
import { receipt } from "./receipt.js";
import { actions, hand, pool, table, tray } from "./table.js";

/** A part of a board has nothing to show until there is a game. */
const inGame = (component) => (page) => page.scene.desk && component(page);

export default widget(
  {
    stage: (page) => stage(page, letterTycoon),
    players: inGame(players),
    log: inGame(log),
    table: inGame((page) => cover(page) ?? table(page)),
    pool: inGame(pool),
    tray: inGame(tray),
    hand: inGame(hand),
    actions: inGame((page) => cover(page) ?? actions(page)),
    market: inGame(market),
    receipt: inGame(deskReceipt),
    loneReceipt: (page) => receipt(page, page.scene.receipt),
    cards: cardRow,
    wordInput,
    patentPicker,
  },
  onKey,
);
