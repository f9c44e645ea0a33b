// How Letter Tycoon fills the board's frame.

import "../css/layout.css";
import { action, localButton } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { cover, log } from "../../board/js/frame.js";
import { entry, glossary, preparing } from "./glossary.js";
import { market } from "./market.js";
import { receipt } from "./receipt.js";
import { table } from "./table.js";

export const letterTycoon = {
  menu: overruling,
  parts: { table, market, log, receipt: turnReceipt },
  layout: (page) =>
    h(
      "div.layout.columns",
      {},
      cover(page) ?? table(page),
      turnReceipt(page),
      market(page),
      log(page, action(page, page.scene.position.allWords)),
      glossary(page),
    ),
};

export function turnReceipt(page) {
  const bill = page.scene.position.receipt;
  return receipt(page, bill, bill.entries?.map(entry), preparing(page));
}

function overruling(page) {
  const { phrases } = page;
  if (page.scene.sheet) return null;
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
