// Every component of a Castles board, by name.

import { boardParts } from "../../board/js/part.js";
import { screens } from "../../board/js/screens.js";
import { widget } from "../../framework/js/widget.js";
import { boardKey } from "./keys.js";
import { castles } from "./layout.js";

export default widget(
  {
    screens: (page) => screens(page, castles),
    ...boardParts(castles.parts),
  },
  boardKey,
  "castles",
);
