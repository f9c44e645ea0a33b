// A lesson or a puzzle: the teacher's card beside the game's own table.

import "../css/course.css";
import { action, actionRow, cited, stars } from "../../framework/js/common.js";
import { countdown } from "../../framework/js/countdown.js";
import { h } from "../../framework/js/dom.js";
import { players, toolBar } from "../../board/js/frame.js";
import { prose } from "./prose.js";

/** @param {Page<ExerciseScene>} page */
export function exercise(page, game) {
  const { lesson } = page.scene;
  const side = lesson.parts.map((name) => game.parts[name]?.(page));
  const is = {
    resting: !lesson.active,
    judged: lesson.verdict,
    hinted: lesson.hints.length > 0,
    alone: !side.some(Boolean),
    [lesson.shows]: true,
    itemised: lesson.parts.includes("receipt"),
  };
  return h(
    "div.board",
    { key: "exercise", is: { fitted: true } },
    toolBar(page, countdown(page, page.scene.countdown)),
    h(
      "div.exercise",
      { is },
      card(page, lesson),
      lesson.shows !== "nothing" &&
        h("div.exercise-table", {}, players(page), game.parts.table(page)),
      h("div.feedback", { role: "status" }, feedback(page, lesson.verdict)),
      h("div.exercise-side", {}, side),
    ),
  );
}

/**
 * @param {Page<ExerciseScene>} page
 * @param {LessonScene} lesson
 */
function card(page, lesson) {
  const { phrases } = page;
  const rules = lesson.rules.map((id) => h("li", {}, cited(page, phrases.rules[id]?.title, id)));
  return h(
    "div.lesson.panel",
    {},
    h("h2", {}, lesson.title),
    prose("intro", lesson.intro),
    prose("task", lesson.task),
    lesson.choices.length > 0 &&
      h(
        "div.choices.buttons",
        {},
        lesson.choices.map((choice) => action(page, choice)),
      ),
    h(
      "div.hints",
      { role: "status" },
      lesson.hints.map((hint) => prose("hint-text", hint)),
    ),
    actionRow(page, lesson.help),
    rules.length > 0 && h("ul.lesson-rules", { "aria-label": phrases.howToPlay }, rules),
  );
}

/**
 * @param {Page<ExerciseScene>} page
 * @param {VerdictScene | null} verdict
 */
function feedback(page, verdict) {
  if (!verdict) return null;
  const rule = verdict.rule && cited(page, page.phrases.seeRule, verdict.rule);
  return h(
    "div.verdict-card.panel",
    { is: { wrong: !verdict.stars }, shown: bringIntoView },
    h("b.verdict-head", {}, stars(verdict.stars), verdict.title),
    prose("verdict-text", verdict.text, " ", rule),
    prose("moral", verdict.moral),
    actionRow(page, verdict.actions),
  );
}

function bringIntoView(node) {
  if (!node.dataset.seen) requestAnimationFrame(() => node.scrollIntoView({ block: "nearest" }));
  node.dataset.seen = true;
}
