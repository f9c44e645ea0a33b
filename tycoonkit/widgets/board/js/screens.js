// The screens that a board, a course, a set of puzzles or a replay can show.

// First, so that the other screens' styles come after the frame's.
import { board } from "./frame.js";
import { lobby } from "../../multiplayer/js/lobby.js";
import { planning } from "../../multiplayer/js/planning.js";
import { isOpening } from "../../framework/js/address.js";
import { course } from "../../teaching/js/course.js";
import { h } from "../../framework/js/dom.js";
import { exercise } from "../../teaching/js/exercise.js";
import { replay } from "./replay.js";
import { review } from "../../teaching/js/review.js";
import { scrollBackTo } from "../../framework/js/motion.js";
import { setUp } from "./setup.js";
import { finished, following } from "../../assignments/js/homework.js";
import { joining, waiting } from "../../assignments/js/pupil.js";
import { hosting, setting } from "../../assignments/js/teacher.js";
import { ignoreSecondTaps } from "../../framework/js/taps.js";

const SCREENS = {
  board,
  course,
  exercise,
  finished,
  following,
  hosting,
  joining,
  lobby,
  planning,
  replay,
  review,
  setting,
  setUp,
  waiting,
};
// On these a tap moves the buttons. In a game, cards are tapped in quick succession.
const SINGLE_TAPS = ["following", "hosting", "joining", "lobby", "planning", "review", "setting"];

/**
 * @param {Page<StackScene & StoredScene & AddressScene & Partial<ExerciseScene & SetUpScene>>} page
 * @param {GameParts} game
 */
export function screens(page, game) {
  const { screen, lesson } = page.scene;
  if (isOpening(page)) return h("p.cover", { role: "status" }, page.phrases.opening);
  ignoreSecondTaps(page.root);
  page.root.toggleAttribute("data-repeats", !SINGLE_TAPS.includes(screen));
  const place = `${screen}/${lesson?.id}`;
  if (!page.scene.setUp) page.local.form = null;
  // A new screen starts at its top, wherever the last one was scrolled to.
  if (page.local.place && page.local.place !== place) scrollBackTo(page.root);
  page.local.place = place;
  return [SCREENS[screen]?.(page, game), page.scene.position && game.dialogs?.(page)];
}
