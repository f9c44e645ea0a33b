// The rules in words: one at a time, or all of them with a search.

import { dialog, localButton } from "./common.js";
import { h } from "./dom.js";

export function ruleText(page, rule) {
  const ruling = h("p.ruling", {}, h("b", {}, page.phrases.ourRuling), " ", rule.ruling);
  return [h("p", {}, rule.text), rule.ruling && ruling];
}

export function ruleDialog(page) {
  const { phrases } = page;
  const cited = phrases.rules?.[page.local.rule];
  const showAll = () => page.set({ dialog: "rules" });
  return [
    cited &&
      dialog(
        page,
        "rule",
        cited.title,
        ruleText(page, cited),
        localButton(phrases.allRules, showAll),
      ),
    page.local.dialog === "rules" &&
      dialog(page, "rules", phrases.howToPlay, summary(page), ruleList(page)),
  ];
}

export function summary(page) {
  return [
    h(
      "ol.summary",
      {},
      page.phrases.summary.map((step) => h("li", {}, step)),
    ),
    h("p.aside", {}, page.phrases.controls),
  ];
}

export function ruleList(page) {
  const { phrases } = page;
  const query = (page.local.query ?? "").trim().toLowerCase();
  const found = Object.entries(phrases.rules).filter(([id, rule]) =>
    [id, ...Object.values(rule)].join(" ").toLowerCase().includes(query),
  );
  const oninput = (event) => page.set({ query: event.target.value });
  const search = {
    type: "search",
    placeholder: phrases.searchRules,
    "aria-label": phrases.searchRules,
  };
  return [
    h("input.field", { ...search, value: page.local.query ?? "", oninput }),
    found.map(([id, rule]) =>
      h("div.rule", { key: id }, h("h3", {}, rule.title), ruleText(page, rule)),
    ),
    !found.length && h("p.aside", { key: "none" }, phrases.noRuleFound),
  ];
}
