// How Castles fills the board's frame.

import "../css/theme.css";
import "../css/placer.css";
import "../css/layout.css";
import { action } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { cover, log } from "../../board/js/frame.js";
import { isRevealing } from "../../board/js/sheet.js";
import { goals } from "./goals.js";
import { receipt, table } from "./table.js";

export const castles = {
  menu: (page) => h("div.buttons", { key: "picture" }, action(page, page.scene.position.picture)),
  parts: { table, goals, log, receipt },
  layout: (page) =>
    h(
      "div.build-layout.columns",
      {},
      page.scene.curtain ? cover(page) : table(page),
      h(
        "div.build-side",
        {},
        !page.scene.sheet && receipt(page),
        goals(page),
        !isRevealing(page) && log(page),
      ),
    ),
};
