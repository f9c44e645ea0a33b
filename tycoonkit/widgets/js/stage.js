// The screens that a board, a course, a set of puzzles or a replay can show.

import { hall } from "../tables/js/hall.js";
import { planning } from "../tables/js/planning.js";
import { isOpening } from "../tables/js/visit.js";
import { isUnanswered } from "./address.js";
import { course } from "./course.js";
import { h } from "./dom.js";
import { exercise } from "./exercise.js";
import { board } from "./frame.js";
import { replay } from "./replay.js";
import { review } from "./review.js";
import { setUp } from "./setup.js";
import { ignoreSecondTaps } from "./taps.js";

const SCREENS = { board, course, exercise, hall, planning, replay, review, setUp };

/** `game` supplies { menu, layout, parts }: functions of the page. */
export function stage(page, game) {
  const { screen, lesson } = page.scene;
  if (isOpening(page) || isUnanswered(page))
    return h("p.cover", { role: "status" }, page.phrases.opening);
  // In a hall a tap moves the buttons. In a game, cards are tapped in quick succession.
  ignoreSecondTaps(page.root);
  page.root.toggleAttribute("data-repeats", screen !== "hall" && screen !== "planning");
  const place = `${screen}/${lesson?.id}`;
  if (!page.scene.setUp) page.local.form = null;
  // A new screen starts at its top, wherever the last one was scrolled to.
  if (page.local.place && page.local.place !== place) {
    requestAnimationFrame(() => {
      if (page.root.getBoundingClientRect().top < 0) page.root.scrollIntoView();
    });
  }
  page.local.place = place;
  return SCREENS[screen]?.(page, game);
}
