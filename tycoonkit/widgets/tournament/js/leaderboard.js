// A tournament's results. The tables are sized by their number of rows, so that all fit a screen.

import "../../framework/css/stack.css";
import "../css/leaderboard.css";
import { action, actionRow } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { widget } from "../../framework/js/widget.js";
import { podium } from "../../scores/js/podium.js";

const MOST_IN_A_COLUMN = 12; // with more bots, the standings take two columns
const WARNING = "⚠";

/** @param {Page<LeaderboardScene>} page */
function leaderboard(page) {
  const { scene } = page;
  // What was opened from the foot of a long table would otherwise begin above the window.
  const shown = (node) => {
    const hasChanged = page.local.heading && page.local.heading !== scene.heading;
    if (hasChanged) node.scrollIntoView({ block: "nearest" });
    page.local.heading = scene.heading;
  };
  return h(
    "div.panel.leaderboard",
    {},
    h(
      "div.leaderboard-bar",
      { shown },
      action(page, scene.back),
      h("h2", {}, scene.heading, " ", scene.size && h("small", {}, scene.size)),
      actionRow(page, scene.tabs),
    ),
    scene.standings && standings(page, scene.standings),
    podium(scene.podium),
    scene.cross && crossTable(page, scene.cross),
    scene.detail && detail(page, scene.detail),
  );
}

/**
 * @param {Page} page
 * @param {StandingRow[]} rows
 */
function standings(page, rows) {
  const columns = rows.length > MOST_IN_A_COLUMN ? 2 : 1;
  const style = `--columns: ${columns}; --rows: ${Math.ceil(rows.length / columns)}`;
  const item = (row, at) => {
    const onclick = () => page.send({ do: "open_bot", at });
    const props = { type: "button", title: `${row.name}: ${row.said}`, onclick };
    return h("li", {}, h("button", props, standing(row)));
  };
  return [
    h("ol.standings", { style }, rows.map(item)),
    h("p.leaderboard-key", {}, page.phrases.standingsKey),
  ];
}

/** @param {StandingRow} row */
function standing({ rank, name, points, forfeits, percent, rate, low, high }) {
  const style = `--rate: ${rate}; --low: ${low}; --high: ${high}`;
  return [
    h(`span.rank.rank-${rank}`, {}, rank),
    h("b.bot-name", {}, name),
    h("span.forfeit-count", {}, forfeits > 0 && `${WARNING}${forfeits}`),
    h("b", {}, points),
    h("span.interval", { style, "aria-hidden": true }),
    h("span", {}, percent),
  ];
}

/**
 * The keyboard reaches a pair by way of a bot's name, and not through hundreds of squares.
 * @param {Page} page
 * @param {CrossRow[]} rows
 */
function crossTable(page, rows) {
  /** @param {CrossCell | null} cell */
  const square = (cell, at, rival) => {
    if (!cell) return h("td.no-game", {});
    const { points, against } = cell;
    const lead = (points - against) / (points + against || 1);
    const props = {
      type: "button",
      tabindex: -1,
      title: `${rows[at].name} ${points} : ${against} ${rows[rival].name}`,
      onclick: () => page.send({ do: "open_pair", at, rival }),
    };
    const shade = { is: { ahead: lead > 0 }, style: `--lead: ${Math.abs(lead)}` };
    return h("td", shade, h("button", props, points));
  };
  const line = ({ name, cells }, at) => {
    const props = { type: "button", title: name, onclick: () => page.send({ do: "open_bot", at }) };
    const head = h("th", { scope: "row" }, h("button", props, h("span", {}, at + 1), " ", name));
    const squares = cells.map((cell, rival) => square(cell, at, rival));
    return h("tr", {}, head, squares);
  };
  const heads = rows.map(({ name }, at) => h("th", { scope: "col", title: name }, at + 1));
  const table = h(
    "table",
    { style: `--rows: ${rows.length}` },
    h("thead", {}, h("tr", {}, h("td", {}), heads)),
    h("tbody", {}, rows.map(line)),
  );
  return [h("div.cross-table", {}, table), h("p.leaderboard-key", {}, page.phrases.crossKey)];
}

/**
 * @param {Page} page
 * @param {TournamentDetail} scene
 */
function detail(page, { lead, forfeits, links }) {
  /** @param {ForfeitCard} card */
  const forfeit = ({ cause, note, traceback, position }) =>
    h(
      "section.forfeit",
      {},
      h("p", {}, h("b", {}, cause)),
      h("p", {}, note),
      traceback && h("pre", { tabindex: 0 }, traceback),
      action(page, position),
    );
  /** @param {DetailLink} each */
  const link = ({ label, note, warns, command }) => {
    const props = { type: "button", is: { warning: warns }, onclick: () => page.send(command) };
    const words = [h("b", {}, label), " ", h("span", {}, warns && `${WARNING} `, note)];
    return h("li", {}, h("button.button", props, words));
  };
  if (!lead && !forfeits.length) return null;
  return h(
    "div.leaderboard-detail",
    {},
    lead && h("p", {}, lead),
    forfeits.map(forfeit),
    links.length > 0 && h("ul", {}, links.map(link)),
  );
}

export default widget({ leaderboard }, undefined, "plain");
