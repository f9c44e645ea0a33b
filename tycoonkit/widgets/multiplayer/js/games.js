// A list of stored games.

import "../css/games.css";
import { action, localButton } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";

/** @param {GameEntry[]} games */
export function gameList(page, title, games) {
  if (!games?.length) return null;
  const rows = games.map((game) => gameRow(page, game));
  return h("div.games.panel", {}, title && h("h2", {}, title), h("ul", {}, rows));
}

/** @param {GameEntry} game */
function gameRow(page, game) {
  const { phrases, local } = page;
  const ask = (code) => () => page.set({ deleting: code });
  if (local.deleting === game.code) {
    const choices = [action(page, game.delete, ask(null)), localButton(phrases.keep, ask(null))];
    return h("li", { key: game.code }, h("b", {}, game.who), h("div.buttons", {}, choices));
  }
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { dateStyle: "medium", timeStyle: "short" };
  const when = game.when && new Date(game.when * 1000).toLocaleString(phrases.language, style);
  const content = [
    h("b", {}, game.who, game.turn && h("span.your-turn", {}, game.turn)),
    h("span", {}, [game.game, game.state, when].filter(Boolean).join(" · ")),
  ];
  const opener = game.href
    ? h("a.game", { href: game.href }, content)
    : h("button.game", { type: "button", onclick: () => page.send(game.open) }, content);
  const naming = { "aria-label": `${phrases.delete}: ${game.who}`, title: phrases.delete };
  return h(
    "li",
    { key: game.code },
    opener,
    game.delete && localButton("×", ask(game.code), naming),
  );
}
