// The final scores. A sheet with `steps` is revealed a category at a time.

import { action, cited, localButton, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";

/**
 * How many of the sheet's steps are still to come.
 * @param {BoardPage} page
 */
function hiddenSteps({ scene: { sheet }, local }) {
  if (!sheet) return 0;
  return sheet.steps.length - (local.reveal?.seed === sheet.seed ? local.reveal.steps : 0);
}

export const isRevealing = (page) => hiddenSteps(page) > 0;

/**
 * A seat's score so far, while the rest would spoil the suspense.
 * @param {BoardPage} page
 */
export function revealedScore(page, seat) {
  const row = page.scene.sheet?.rows.find((each) => each.seat === seat);
  if (!row || !isRevealing(page)) return null;
  return row.points.slice(0, -1 - hiddenSteps(page)).reduce((sum, each) => sum + each, 0);
}

/** @param {ScoreSheet} sheet */
export function scoreSheet(page, sheet) {
  const hidden = hiddenSteps(page);
  const shown = sheet.steps.length - hidden;
  const reveal = (steps) => () => page.set({ reveal: { seed: sheet.seed, steps } });
  const buttons = hidden
    ? [
        localButton(sheet.steps[shown].reveal, reveal(shown + 1), {
          key: "next",
          is: { primary: true },
        }),
        localButton(page.phrases.showAll, reveal(sheet.steps.length)),
      ]
    : sheet.actions.map((item) => action(page, item));
  return h(
    "div.sheet.cover",
    { role: "status", is: { stepped: sheet.steps.length } },
    h("h2", {}, hidden ? page.phrases.finalScoring : sheet.title),
    sheet.steps.length ? byCategory(page, sheet, hidden) : byPlayer(sheet),
    !hidden && sheet.remarks.map(({ text, rule }) => h("p", {}, cited(page, text, rule))),
    h("div.buttons", {}, buttons),
    shown > 0 && stepLines(page, sheet.steps[shown - 1]),
    !hidden && h("p.aside", {}, sheet.seed),
  );
}

/** @param {ScoreSheet} sheet */
function byPlayer({ columns, rows }) {
  const head = columns.map((column) => h("th", { scope: "col" }, column));
  const body = rows.map(({ seat, name, points, won }) =>
    h(
      "tr",
      { is: { won } },
      h("th", { scope: "row" }, seatBadge(seat), " ", name, won && " ★"),
      points.map((value) => h("td", {}, value)),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/** A row for each category, since there are too many to go across a phone. */
function byCategory(page, { columns: [, ...categories], rows }, hidden) {
  const players = [...rows].sort((one, other) => one.seat - other.seat);
  const head = players.map(({ seat, name, won }) =>
    h(
      "th",
      { scope: "col", is: { won: won && !hidden } },
      seatBadge(seat),
      won && !hidden && "★",
      h("br", {}),
      name,
    ),
  );
  const figure = ({ seat, points }, at) => {
    if (at === points.length - 1) return revealedScore(page, seat) ?? points[at];
    return at < points.length - 1 - hidden ? points[at] : "?";
  };
  const body = categories.map((category, at) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, category),
      players.map((player) => h("td", { is: { won: player.won && !hidden } }, figure(player, at))),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, h("td", {}), head)), h("tbody", {}, body));
}

/** @param {SheetStep} step */
function stepLines(page, step) {
  const { title, lines } = step;
  const told = lines.map(({ seat, text, rule, points }) =>
    h("p", {}, seatBadge(seat), cited(page, text, rule), h("b", {}, `+${points}`)),
  );
  return told.length > 0 && h("div.step.panel", {}, h("h3", {}, title), told);
}
