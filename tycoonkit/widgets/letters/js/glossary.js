// What words mean, and how they sound.

import "../css/glossary.css";
import { action, actionRow, dialog, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { speaker } from "../../framework/js/speech.js";

/**
 * @param {GlossaryEntry} shown
 * @param {() => void} [open] shows all of its senses
 */
export function entry({ word, pronunciation, source, say, target, senses, seat }, open) {
  const opener = { type: "button", "aria-haspopup": "dialog", onclick: open };
  return h(
    "div.entry",
    {},
    h(
      "p.headword",
      {},
      seatBadge(seat),
      h("b", { lang: "en" }, open ? h("button.cite", opener, word) : word),
      speaker(word, say),
      pronunciation && h("span.sound", {}, pronunciation),
      source && h("span.sound", {}, source),
      target && h("span.target", {}, "★ ", target),
    ),
    senses.map(({ lemma, kind, definition, chinese, example, pronunciation: sound }) =>
      h(
        "p.sense",
        {},
        lemma && h("b", {}, `${lemma} `),
        h("i", {}, `${kind} `),
        sound && h("span.sound", {}, `${sound} `),
        chinese && h("b", { lang: "zh-TW" }, `${chinese} `),
        definition,
        example && h("span.in-use", { lang: "en" }, example),
      ),
    ),
  );
}

/** @param {LettersPage} page */
export function preparing(page) {
  const status = page.scene.position.preparing;
  if (!status) return null;
  const bar = { max: 1, value: status.fraction, "aria-label": status.text };
  return h(
    "p.preparing",
    {},
    h("span", {}, status.text),
    status.action ? action(page, status.action) : h("progress", bar),
  );
}

/**
 * Every word so far. Python sends them only while this is open.
 * @param {LettersPage} page
 */
export function glossary(page) {
  const listed = page.scene.position.glossary;
  if (!listed) return null;
  const close = () => page.send({ do: "glossary", shown: false });
  const opened = { ...page, local: { dialog: "glossary" }, set: close };
  return dialog(
    opened,
    "glossary",
    listed.title,
    actionRow(page, listed.actions),
    preparing(page),
    listed.entries.map((each) => entry(each)),
  );
}
