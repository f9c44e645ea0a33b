// Every Letter Tycoon component that a widget can show, by name.

import { cover } from "../../board/js/frame.js";
import { boardParts } from "../../board/js/part.js";
import { screens } from "../../board/js/screens.js";
import { widget } from "../../framework/js/widget.js";
import { onKey } from "./keys.js";
import { turnReceipt, letterTycoon } from "./layout.js";
import { market, patentPicker } from "./market.js";
import { cardRow, wordInput } from "./pieces.js";
import { receipt } from "./receipt.js";
import { actions, hand, pool, table, tray } from "./table.js";

export default widget(
  {
    screens: (page) => screens(page, letterTycoon),
    ...boardParts({
      table: (page) => cover(page) ?? table(page),
      pool,
      tray,
      hand,
      actions: (page) => cover(page) ?? actions(page),
      market,
      receipt: turnReceipt,
    }),
    loneReceipt: (page) => receipt(page, page.scene.receipt),
    cards: cardRow,
    wordInput,
    patentPicker,
  },
  onKey,
);
