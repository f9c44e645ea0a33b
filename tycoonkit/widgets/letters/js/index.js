// Every component of Letter Tycoon's board, by name.

import { boardParts } from "../../board/js/part.js";
import { screens } from "../../board/js/screens.js";
import { widget } from "../../framework/js/widget.js";
import { onKey } from "./keys.js";
import { letterTycoon } from "./layout.js";

export default widget(
  { screens: (page) => screens(page, letterTycoon), ...boardParts(letterTycoon.parts) },
  onKey,
);
