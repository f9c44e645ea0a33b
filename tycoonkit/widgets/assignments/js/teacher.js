// The teacher's screens: setting an assignment, and following it. A quiz is shown on a projector.

import "../css/assignment.css";
import { action, actionRow, dialog, localButton } from "../../framework/js/common.js";
import { labelledMenu } from "../../framework/js/controls.js";
import { countdown } from "../../framework/js/countdown.js";
import { h } from "../../framework/js/dom.js";
import { fullScreen, players, toolBar } from "../../board/js/frame.js";
import { gameList } from "../../multiplayer/js/games.js";
import { invitation } from "../../multiplayer/js/lobby.js";
import { podium } from "../../scores/js/podium.js";
import { prose } from "../../teaching/js/prose.js";
import { solutionCard } from "./pupil.js";

/** @param {Page<SettingScene>} page */
export function setting(page) {
  const { unavailable, title, menus, remarks, actions, help, earlier } = page.scene;
  if (unavailable) return h("p.panel", {}, unavailable);
  const fields = Object.entries(menus).map(([name, menu]) =>
    labelledMenu(menu, (choice) => page.send({ do: "choose", name, choice })),
  );
  return h(
    "div.setup-side",
    { is: { alone: true } },
    h(
      "div.setup-form.panel",
      {},
      h("h2", {}, title),
      fields,
      remarks.map((remark) => h("p.aside", {}, remark)),
      fields.length > 0 && actionRow(page, actions),
      h("p.aside", {}, help),
    ),
    gameList(page, page.scene.earlierTitle, earlier),
    page.scene.more && h("div.panel", {}, action(page, page.scene.more)),
  );
}

/**
 * @param {Page<HostingScene>} page
 * @param {GameParts} game
 */
export function hosting(page, game) {
  const { question, ending, claims, pupilsTitle, actions } = page.scene;
  const isUnderWay = Boolean(question || ending);
  const showPupils = () => page.set({ dialog: "pupils", removing: null });
  return h(
    "div.board.quiz",
    { is: { projected: isUnderWay } },
    toolBar(
      page,
      isUnderWay && localButton(pupilsTitle, showPupils, { key: "pupils" }),
      fullScreen(page),
    ),
    claims.map((it) =>
      h("div.tip", { role: "alert" }, h("p", {}, it.text), actionRow(page, it.actions)),
    ),
    question && (question.reveal ? revealed(page, game) : asked(page, game)),
    ending && h("div.quiz-end", {}, podium(page.scene.podium), h("p", {}, ending)),
    isUnderWay
      ? h("div.quiz-foot", {}, answeredBar(question), actionRow(page, actions))
      : gathering(page, actionRow(page, actions)),
    isUnderWay && dialog(page, "pupils", pupilsTitle, roster(page), invitation(page)),
  );
}

/** @param {Page<HostingScene>} page */
function gathering(page, buttons) {
  const list = h("div.panel", {}, h("h2", {}, page.scene.pupilsTitle), roster(page));
  return h(
    "div.lobby-sides",
    { is: { hosting: true } },
    invitation(page),
    h("div.lobby-tables", {}, buttons, list),
  );
}

/** @param {Page<HostingScene>} page */
function roster(page) {
  const { pupils, pupilsHelp } = page.scene;
  const choose = (name) => () => page.set({ removing: name });
  const names = pupils.map(({ name, done }) =>
    h(
      "button.button",
      { key: name, type: "button", is: { done }, onclick: choose(name) },
      h("b", {}, done && "✓ ", name),
    ),
  );
  const removing = pupils.find(({ name }) => name === page.local.removing);
  const keep = localButton(page.phrases.keep, choose(null));
  return [
    h("div.roster.buttons", {}, names),
    removing
      ? h("div.buttons", {}, action(page, removing.remove, choose(null)), keep)
      : h("p.aside", {}, pupilsHelp),
  ];
}

/** @param {Page<HostingScene>} page */
function asked(page, game) {
  const question = /** @type {QuestionScene} */ (page.scene.question);
  const choices = question.choices.map((choice) => h("li", {}, choice));
  return h(
    "div.quiz-asked",
    { is: { [question.shows]: true }, shown: (node) => scrollToQuestion(page, node) },
    h(
      "div.quiz-clue.panel",
      {},
      h(
        "div.quiz-words",
        {},
        h("h2", {}, question.title),
        prose("intro", question.intro),
        prose("task", question.task),
      ),
      countdown(page, page.scene.countdown),
    ),
    choices.length > 0 && h("ul.quiz-choices", {}, choices),
    projectedTable(page, game, question),
  );
}

/**
 * @param {Page<HostingScene>} page
 * @param {GameParts} game
 * @param {QuestionScene} question
 */
function projectedTable(page, game, { shows, parts }) {
  if (shows === "nothing") return null;
  const side = parts.map((name) => game.parts[name]?.(page));
  const table = h("div.exercise-table", {}, players(page), game.parts.table(page));
  return h("div.quiz-table", {}, table, side.some(Boolean) && h("div.exercise-side", {}, side));
}

/** @param {Page<HostingScene>} page */
function revealed(page, game) {
  const question = /** @type {QuestionScene} */ (page.scene.question);
  const { solution, barsTitle, bars } = /** @type {RevealScene} */ (question.reveal);
  const rows = bars.map(({ label, count, share, right }) =>
    h(
      "li",
      { is: { right }, style: `--share:${share}` },
      h("span", {}, right ? "✓ " : "✗ ", label),
      h("b", {}, count),
    ),
  );
  return h(
    "div.quiz-revealed",
    { is: { [question.shows]: true } },
    solutionCard(solution),
    h("div.quiz-bars.panel", {}, h("h2", {}, barsTitle), h("ul", {}, rows)),
    projectedTable(page, game, { ...question, parts: [] }) ?? podium(page.scene.podium),
  );
}

/** @param {QuestionScene | null} question */
function answeredBar(question) {
  if (!question) return null;
  if (question.reveal) return h("p.quiz-count", {}, question.title);
  const props = { role: "status", style: `--share:${question.share}`, is: { filling: true } };
  return h("p.quiz-count", props, question.answered);
}

/** The teacher's page may have the word list just above. */
function scrollToQuestion(page, node) {
  if (!node.dataset.seen) requestAnimationFrame(() => page.root.scrollIntoView());
  node.dataset.seen = true;
}
