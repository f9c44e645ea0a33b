// What surrounds any game's table: the bar, the players, the log, the curtain and the score sheet.

import "../css/frame.css";
import "../css/phone.css";
import {
  action,
  actionRow,
  cited,
  dialog,
  localButton,
  seatBadge,
} from "../../framework/js/common.js";
import { countdown } from "../../framework/js/countdown.js";
import { h } from "../../framework/js/dom.js";
import { hasPart, layoutItems } from "./layout.js";
import { isRevealing, revealedScore, scoreSheet } from "./sheet.js";
import { uploader } from "../../framework/js/upload.js";
import { homeLink, titleArt } from "./setup.js";

/** @param {Page<BoardScene & StackScene & Partial<StoredScene>>} page */
export function board(page, game) {
  const { phrases, scene } = page;
  const parts = layoutItems(page, game, scene.layout);
  const aboveTips = scene.layout[0].name === "players" ? parts.shift() : null;
  return h(
    "div.board",
    {
      "data-moves": scene.moves,
      is: { fitted: hasPart(scene.layout, "table"), itemised: hasPart(scene.layout, "receipt") },
    },
    h(
      "div.bar",
      {},
      titleArt(page),
      h(
        "span.round",
        { is: { last: scene.position.lastRound } },
        scene.place && h("small", {}, scene.place),
        scene.position.round,
      ),
      countdown(page, scene.countdown),
      action(page, scene.undo),
      action(page, scene.hint),
      scene.watching && [action(page, scene.watching), fullScreen(page)],
      localButton(phrases.howToPlay, () => page.set({ dialog: "rules" })),
      localButton(phrases.menu, () => page.set({ dialog: "menu" })),
    ),
    aboveTips,
    banner(page),
    tip(page),
    parts,
    menu(page, game),
  );
}

/**
 * The bar of a screen that is not a game in progress.
 * @param {Page<{ place: string, tools: Button[] }>} page
 */
export function toolBar(page, ...more) {
  const { place, tools } = page.scene;
  return h(
    "div.bar",
    { is: { wrapping: true } },
    titleArt(page),
    h("span.place", {}, place),
    actionRow(page, tools),
    more,
  );
}

/** For a projector: the widget alone, as large as fits. */
export function fullScreen(page) {
  const { root } = page;
  root.onfullscreenchange = () => {
    const zoom = Math.max(1, Math.min(screen.width / 1240, screen.height / 700));
    root.style.setProperty("--zoom", document.fullscreenElement ? zoom : 1);
  };
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
  const props = { is: { projecting: true } };
  return document.fullscreenEnabled && localButton(page.phrases.fullScreen, toggle, props);
}

/**
 * What a shared table is waiting for.
 * @param {BoardPage} page
 */
function banner(page) {
  const shown = page.scene.banner;
  if (!shown) return null;
  const content = [h("p", {}, shown.text), actionRow(page, shown.actions)];
  return h("div.banner.tip", { role: "alert" }, content);
}

/** @param {BoardPage} page */
function tip(page) {
  const shown = page.scene.tip;
  if (!shown) return null;
  const words = h("p", {}, cited(page, shown.text, shown.rule));
  return h("div.tip", { role: "status" }, words, action(page, shown.action));
}

/** @param {Page<BoardScene & StackScene>} page */
function menu(page, game) {
  const { phrases, scene } = page;
  const close = () => page.set({ dialog: null });
  return dialog(
    page,
    "menu",
    phrases.menu,
    h(
      "div.buttons",
      {},
      scene.menu.map((item) => action(page, item, close)),
      uploader(page),
      homeLink(page),
    ),
    h("h3", {}, phrases.pace),
    actionRow(page, scene.paces),
    game.menu?.(page),
  );
}

/** @param {BoardPage} page */
export function players(page) {
  const panels = page.scene.players.map((player, seat) =>
    h(
      `li.player.of-seat-${seat}`,
      { key: seat, is: { active: player.toMove }, "aria-current": player.toMove ? true : null },
      h(
        "div.player-head",
        {},
        seatBadge(seat),
        h("b.player-name", { title: player.name }, player.name),
        page.scene.me?.includes(seat) && h("span.me", {}, page.phrases.you),
        h("span.player-role", {}, player.role),
        h(
          "b.player-score",
          { title: player.scoreLabel },
          h("span.unseen", {}, `${player.scoreLabel} `),
          revealedScore(page, seat) ?? player.score,
        ),
      ),
      h(
        "div.player-figures",
        {},
        player.figures.map((figure) => h("span", {}, figure)),
        player.marks?.map(mark),
        h("i.player-latest", {}, player.latest),
      ),
      player.office && h("span.office", {}, player.office),
      player.visit && visit(page, player.visit),
      player.progress && progress(player.progress, player),
    ),
  );
  return h(
    "ul.players",
    {
      "aria-label": page.phrases.players,
      style: `--seats:${panels.length}`,
      is: { four: panels.length === 4 },
    },
    panels,
  );
}

/** @param {Mark} shown */
function mark({ svg: [sort, name], label, count }) {
  const told = `${label} ×${count}`;
  const props = { role: "img", "aria-label": told, title: told };
  return h("span.mark", props, h("span", { art: ART[sort][name] }), count > 1 && h("b", {}, count));
}

/** Makes the whole panel a button. */
function visit(page, { label, command, style }) {
  const props = {
    type: "button",
    "aria-label": label,
    title: label,
    "aria-pressed": Boolean(style),
  };
  return h("button.visit", { ...props, onclick: () => page.send(command) });
}

/**
 * @param {GoalProgress} progress
 * @param {PlayerPanel} player
 */
function progress({ value, goal, label }, { tokens = [] }) {
  const filled = `--filled:${Math.min(100, (100 * value) / goal)}%`;
  return h(
    "div.progress",
    { style: filled },
    h("span", {}, label),
    h("b.tokens", {}, tokens.join("")),
  );
}

/** @param {BoardPage} page */
export function log(page, ...tools) {
  if (isRevealing(page)) return null; // it would give the result away
  const lines = page.scene.log.map(({ number, seat, text }) =>
    h("li", { key: number }, seatBadge(seat), h("span", {}, text)),
  );
  // Newest first, so the latest move is in view without scrolling.
  const list = h("ol", {}, lines.reverse());
  const props = { role: "log", "aria-label": page.phrases.log, tabindex: 0 };
  return h(
    "div.panel.log",
    {},
    h("h2", {}, page.phrases.log),
    tools,
    h("div.log-lines", props, list),
  );
}

/**
 * What stands in for the table while the device changes hands, and when the game is over.
 * @param {BoardPage} page
 */
export function cover(page) {
  const { curtain, sheet } = page.scene;
  if (sheet) return scoreSheet(page, sheet);
  if (!curtain) return null;
  const content = [
    h("h2", {}, curtain.title),
    h("p", {}, curtain.text),
    action(page, curtain.action),
  ];
  return h("div.curtain.cover", { role: "status" }, content);
}
