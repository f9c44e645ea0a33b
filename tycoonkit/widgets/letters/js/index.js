// Letter Tycoon's board: its parts, and more for the menu.

import { screens } from "../../board/js/screens.js";
import { boardParts } from "../../board/js/part.js";
import { widget } from "../../framework/js/widget.js";
import "../css/layout.css";
import { action, localButton } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { cover, log, players } from "../../board/js/frame.js";
import { entry, glossary, preparing } from "./glossary.js";
import { onKey } from "./keys.js";
import { market } from "./market.js";
import { scoreLines } from "../../scores/js/receipt.js";
import { actions, hand, pool, table, tray } from "./table.js";

/** @type {GameParts} */
const letterTycoon = {
  parts: {
    players,
    table: (page) => cover(page) ?? table(page),
    receipt: turnReceipt,
    market,
    log: (page) => log(page, !page.isPart && action(page, page.scene.position.allWords)),
    pool,
    tray,
    hand,
    actions: (page) => cover(page) ?? actions(page),
  },
  menu: overruling,
  dialogs: glossary,
};

/** @param {LettersPage} page */
function turnReceipt(page) {
  const { receipt, meanings } = page.scene.position;
  return scoreLines(
    page,
    receipt,
    meanings.map((each) => entry(each)),
    preparing(page),
  );
}

/** @param {LettersPage} page */
function overruling(page) {
  const { phrases } = page;
  if (page.scene.sheet || !page.scene.position.mayOverrule) return null;
  const decide = (allowed) => () => {
    page.send({ do: "overrule", word: page.local.overruled ?? "", allowed });
    page.set({ dialog: null, overruled: "" });
  };
  const oninput = (event) => page.set({ overruled: event.target.value });
  const word = {
    "aria-label": phrases.word,
    placeholder: phrases.word,
    autocapitalize: "characters",
  };
  return [
    h("h3", { key: "overrule" }, phrases.overrule),
    h(
      "div.buttons",
      { key: "overrule" },
      h("input.field", { ...word, value: page.local.overruled ?? "", oninput }),
      localButton(phrases.allow, decide(true)),
      localButton(phrases.forbid, decide(false)),
    ),
    h("p.aside", {}, phrases.overruleHelp),
  ];
}

export default widget(
  { screens: (page) => screens(page, letterTycoon), ...boardParts(letterTycoon.parts) },
  onKey,
);
