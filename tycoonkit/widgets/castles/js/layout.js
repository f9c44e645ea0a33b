// How Castles fills the board's frame.

import "../css/theme.css";
import "../css/placer.css";
import "../css/layout.css";
import { action } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { cover, log } from "../../board/js/frame.js";
import { isRevealing } from "../../board/js/sheet.js";
import { goals } from "./goals.js";
import { receipt } from "./receipt.js";
import { table } from "./table.js";

const turnReceipt = (page) => receipt(page, page.scene.position);

export const castles = {
  menu: (page) => h("div.buttons", { key: "picture" }, action(page, page.scene.position.picture)),
  parts: { table, goals, log, receipt: turnReceipt },
  layout: (page) =>
    h(
      "div.build-layout.columns",
      {},
      page.scene.curtain ? cover(page) : table(page),
      h(
        "div.build-side",
        {},
        !page.scene.sheet && turnReceipt(page),
        goals(page),
        !isRevealing(page) && log(page),
      ),
    ),
};
