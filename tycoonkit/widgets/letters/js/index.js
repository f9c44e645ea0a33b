// Every Letter Tycoon component that a widget can show, by name.

import { boardParts } from "../../board/js/part.js";
import { screens } from "../../board/js/screens.js";
import { widget } from "../../framework/js/widget.js";
import { onKey } from "./keys.js";
import { letterTycoon } from "./layout.js";
import { patentPicker } from "./market.js";
import { cardRow, wordInput, wordReceipt } from "./pieces.js";

export default widget(
  {
    screens: (page) => screens(page, letterTycoon),
    ...boardParts(letterTycoon.parts),
    wordReceipt,
    cards: cardRow,
    wordInput,
    patentPicker,
  },
  onKey,
);
