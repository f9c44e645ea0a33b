// A course's contents. Any lesson can be opened at any time.

import "../css/course.css";
import { action, actionRow, stars } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { homeLink, titleArt } from "../../board/js/setup.js";
import { prose } from "./prose.js";

/** @param {Page<ContentsScene & StackScene>} page */
export function course(page) {
  const { title, tally, starts, chapters, forget } = page.scene;
  return h(
    "div.board",
    { key: "course" },
    h(
      "div.course-head",
      {},
      titleArt(page),
      h("div.course-title", {}, h("h2", {}, title), h("p", {}, "★ ", tally)),
      actionRow(page, starts),
    ),
    h(
      "div.chapters",
      {},
      chapters.map((each) => chapter(page, each)),
    ),
    h(
      "div.buttons",
      {},
      homeLink(page),
      forget &&
        h("details.forget", {}, h("summary", {}, forget.label), action(page, forget.confirm)),
    ),
  );
}

/**
 * @param {Page<ContentsScene>} page
 * @param {ChapterScene} chapter
 */
function chapter(page, { title, summary, lessons, guidedGame }) {
  const tile = (lesson, at) =>
    h(
      "button.lesson-tile",
      {
        type: "button",
        is: { done: lesson.stars.earned },
        onclick: () => page.send(lesson.command),
      },
      h("span.lesson-number", { "aria-hidden": true }, at + 1),
      h("span.lesson-name", {}, lesson.label),
      stars(lesson.stars),
    );
  return h(
    "section.chapter.panel",
    {},
    h("h2", {}, title),
    prose("aside", summary),
    lessons.map(tile),
    action(page, guidedGame),
  );
}
