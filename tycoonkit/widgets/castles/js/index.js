// Every component of a Castles board, by name.

import { cover } from "../../board/js/frame.js";
import { boardParts } from "../../board/js/part.js";
import { screens } from "../../board/js/screens.js";
import { widget } from "../../framework/js/widget.js";
import { goals } from "./goals.js";
import { boardKey } from "./keys.js";
import { castles } from "./layout.js";
import { plan } from "./plan.js";
import { market, receipt, table, turnActions } from "./table.js";

export default widget(
  {
    screens: (page) => screens(page, castles),
    ...boardParts({
      table: (page) => (page.scene.curtain ? cover(page) : table(page)),
      plan: (page) => plan(page, page.scene.position),
      actions: turnActions,
      market,
      receipt,
      goals,
    }),
  },
  boardKey,
  "castles",
);
