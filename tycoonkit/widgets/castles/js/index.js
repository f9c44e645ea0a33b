// Every component of a Castles board, by name.

import { cover, log, players } from "../../js/frame.js";
import { stage } from "../../js/stage.js";
import { widget } from "../../js/widget.js";
import { goals } from "./goals.js";
import { onKey } from "./keys.js";
import { castles } from "./layout.js";
import { plan } from "./plan.js";
import { receipt } from "./receipt.js";
import { table } from "./table.js";

/** A part of a board has nothing to show until there is a game. */
const inGame = (component) => (page) => page.scene.desk && component(page);

export default widget(
  {
    stage: (page) => stage(page, castles),
    players: inGame(players),
    log: inGame(log),
    table: inGame((page) => (page.scene.curtain ? cover(page) : table(page))),
    plan: inGame((page) => plan(page, page.scene.desk)),
    receipt: inGame((page) => receipt(page, page.scene.desk)),
    goals: inGame(goals),
  },
  onKey,
  "castles",
);
