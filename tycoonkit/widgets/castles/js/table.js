// Where a turn is played: the choices, the plan and the buttons.

import { cover } from "../../board/js/frame.js";
import { action, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { choiceList } from "./choices.js";
import { placingActions, remark } from "./placer.js";
import { plan } from "./plan.js";

/** @param {Page<any>} page */
export function table(page) {
  const { position, sheet } = page.scene;
  if (!sheet) return h("div.build-area", {}, buildGrid(page, position));
  return h("div.build-area", {}, h("div.build-end", {}, cover(page), plan(page, position)));
}

/** @param {Page<any>} page */
export function buildGrid(page, position) {
  const { choices, marked, sorting, held, pieces, hint } = position;
  const news = page.scene.log?.findLast((line) => !line.points);
  return h(
    "div.build-grid",
    { is: { bare: !choices.length, placing: held } },
    h("p.prompt", { role: "status" }, seatBadge(position.seat), h("span", {}, position.prompt)),
    choiceList(page, choices, marked, sorting),
    plan(page, position, position.home),
    remark(page, position, hint, news?.text),
    h(
      "div.build-controls",
      {},
      h(
        "div.pieces.buttons",
        {},
        pieces.map((piece) => action(page, piece)),
      ),
      placingActions(page, position),
    ),
  );
}
