// Where a turn is played: the shelf, the plan and the buttons.

import { action, cited, localButton, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { cover } from "../../board/js/frame.js";
import { REPEATS } from "../../framework/js/taps.js";
import { buildGhost, resting, stepGhost, turnGhost } from "./ghost.js";
import { inspected, plan } from "./plan.js";
import { pointRows } from "./receipt.js";
import { shelf } from "./shelf.js";

export function table(page) {
  const { position: desk, sheet } = page.scene;
  if (sheet) return h("div.site", {}, h("div.site-end", {}, cover(page), plan(page, desk)));
  return h("div.site", {}, workbench(page, desk));
}

export function workbench(page, desk) {
  return h(
    "div.site-grid",
    { is: { bare: !desk.shelf.length, placing: desk.ghost } },
    h("p.prompt", { role: "status" }, seatBadge(desk.seat), h("span", {}, desk.prompt)),
    shelf(page, desk),
    plan(page, desk),
    remark(page, desk),
    h(
      "div.site-controls",
      {},
      h(
        "div.pieces.buttons",
        {},
        desk.chips?.map((chip) => action(page, chip)),
      ),
      h(
        "div.site-actions.buttons",
        {},
        desk.ghost && ghostButtons(page, desk),
        desk.actions?.map((each) => action(page, each)),
      ),
    ),
  );
}

function remark(page, desk) {
  const spot = resting(page, desk);
  const tile = inspected(page, desk);
  const news = page.scene.log?.findLast((line) => !line.points);
  const refusal = spot?.refusal && { text: spot.refusal, rule: spot.rule, tone: "bad" };
  const said = refusal || desk.verdict || (tile && { text: tile.about }) || { text: news?.text };
  return h(
    "div.remark",
    { role: "status", is: { bad: said.tone === "bad", scoring: spot?.legal } },
    desk.hint && h("p.hint", {}, desk.hint),
    h("p.said", {}, cited(page, said.text, said.rule)),
    spot?.legal && h("div.remark-rows", {}, pointRows(page, spot.rows)),
  );
}

function ghostButtons(page, desk) {
  const { phrases } = page;
  const spot = resting(page, desk);
  const build = (event) => event.detail > 1 || buildGhost(page, desk);
  const state = { key: "build", is: { primary: true }, "aria-disabled": spot?.legal ? null : true };
  return [
    localButton(spot?.legal ? spot.label : desk.ghost.idle, build, state),
    localButton(phrases.turn, () => turnGhost(page, desk), REPEATS),
    localButton(phrases.nextPlace, () => stepGhost(page, desk, 1), REPEATS),
  ];
}
