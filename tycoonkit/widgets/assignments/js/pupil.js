// A pupil's screens around the questions: giving a name, and waiting for the next.

import "../css/assignment.css";
import { action } from "../../framework/js/common.js";
import { countdown } from "../../framework/js/countdown.js";
import { h } from "../../framework/js/dom.js";
import { speaker } from "../../framework/js/speech.js";
import { toolBar } from "../../board/js/frame.js";
import { nameForm, takeBack } from "../../multiplayer/js/lobby.js";
import { prose } from "../../teaching/js/prose.js";

const OUTCOME_SIGNS = { right: "✓", wrong: "✗", waiting: "…", over: "★" };

/** @param {Page<JoiningScene>} page */
export function joining(page) {
  const { status, returning } = page.scene;
  return h(
    "div.board.quiz",
    {},
    toolBar(page),
    h(
      "div.quiz-column",
      {},
      nameForm(page),
      h("div.quiz-status", { role: "status" }, status && h("p.tip", {}, status)),
      action(page, returning),
      takeBack(page, page.scene.takeBack, page.scene.picture),
    ),
  );
}

/** @param {Page<WaitingScene>} page */
export function waiting(page) {
  const { outcome, standing, solutionsTitle, solutions } = page.scene;
  return h(
    "div.board.quiz",
    {},
    toolBar(page, countdown(page, page.scene.countdown)),
    h(
      "div.quiz-column",
      {},
      outcomeCard(outcome, standing),
      solutionsTitle && h("h2", {}, solutionsTitle),
      solutions.map(solutionCard),
    ),
  );
}

/**
 * @param {Outcome} outcome
 * @param {string | null} [standing]
 */
export function outcomeCard(outcome, standing) {
  return h(
    "div.outcome.panel",
    { role: "status", is: { [outcome.tone]: true } },
    h("span.outcome-sign", { "aria-hidden": true }, OUTCOME_SIGNS[outcome.tone]),
    h("b", {}, outcome.title),
    outcome.lines.map((line) => prose("outcome-line", line)),
    standing && h("p.outcome-place", {}, standing),
  );
}

/** @param {SolutionScene} solution */
export function solutionCard({ answer, word, say, clue, moral }) {
  return h(
    "div.solution.panel",
    { is: { word } },
    h("p.solution-head", {}, h("b", {}, answer), word && speaker(word, say)),
    prose("solution-clue", clue),
    prose("moral", moral),
  );
}
