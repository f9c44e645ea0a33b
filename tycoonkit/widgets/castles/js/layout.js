// What Castles gives the board: its parts, and more for the menu.

import "../css/theme.css";
import "../css/placer.css";
import "../css/layout.css";
import { action } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { cover, log, players } from "../../board/js/frame.js";
import { goals } from "./goals.js";
import { plan } from "./plan.js";
import { market, receipt, table, turnActions } from "./table.js";

/** @type {GameParts} */
export const castles = {
  parts: {
    players,
    table: (page) => (page.scene.curtain ? cover(page) : table(page)),
    plan: (page) => plan(page, page.scene.position),
    receipt: (page) => !page.scene.sheet && receipt(page),
    market,
    actions: (page) => cover(page) ?? turnActions(page),
    goals,
    log,
  },
  menu: (page) => h("div.buttons", { key: "picture" }, action(page, page.scene.position.picture)),
};
