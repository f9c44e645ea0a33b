// A plain sentence, or a teacher's Markdown, which Python has made into safe HTML.

import "../css/prose.css";
import { h } from "../../framework/js/dom.js";

/**
 * @param {string} classes
 * @param {string | Markup | null} words
 */
export function prose(classes, words, ...after) {
  if (!words) return null;
  if (typeof words === "string") return h(`p.${classes}`, {}, words, after);
  const markup = h("div.prose", { art: words.html, shown: openLinksApart });
  return h(`div.${classes}`, {}, markup, after);
}

/** Following a link in this tab would lose the learner's try. */
function openLinksApart(node) {
  for (const link of node.querySelectorAll("a")) {
    Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  }
}
