// The rules in words, each with a worked example: one in a dialog, or all of them with a search.

import "../css/rules.css";
import { cited, dialog, localButton, seatBadge } from "./common.js";
import { h } from "./dom.js";

/** @param {Page} page */
function ruleText(page, rule) {
  const ruling = h("p.ruling", {}, h("b", {}, page.phrases.ourRuling), " ", rule.ruling);
  return [h("p", {}, rule.text), rule.ruling && ruling];
}

/** @param {Page} page */
export function ruleDialog(page) {
  const { phrases, local } = page;
  keepExample(page);
  const rule = local.dialog === "rule" && phrases.rules?.[local.rule];
  const showAll = () => page.set({ dialog: "rules" });
  return [
    rule &&
      dialog(
        page,
        "rule",
        rule.title,
        ruleText(page, rule),
        workedExample(page, local.rule),
        localButton(phrases.allRules, showAll),
      ),
    local.dialog === "rules" &&
      dialog(page, "rules", phrases.howToPlay, summary(page), ruleList(page)),
  ];
}

/** @param {Page} page */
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

/** @param {Page} page */
export function ruleList(page) {
  const { phrases, local } = page;
  const mentions = ruleSearch(local.query ?? "");
  let chapter;
  const found = Object.entries(phrases.rules)
    .map(([id, rule]) => {
      chapter = phrases.chapters?.[id] ?? chapter;
      return { ...rule, id, chapter };
    })
    .filter((rule) => mentions(Object.values(rule).join(" ")))
    .filter((rule) => rule.ruling || !local.onlyRulings);
  const search = h("input.field", {
    type: "search",
    placeholder: phrases.searchRules,
    "aria-label": phrases.searchRules,
    // Writing to a field that has the focus would break off an input method's composition.
    shown: (node) => {
      if (node !== document.activeElement) node.value = local.query ?? "";
    },
    oninput: ({ target }) => page.set({ query: target.value }),
  });
  const onlyRulings = () => page.set({ onlyRulings: !local.onlyRulings });
  const pressed = { is: { pressed: local.onlyRulings }, "aria-pressed": !!local.onlyRulings };
  return h(
    "div.rule-list",
    {},
    h(
      "div.buttons",
      {},
      search,
      phrases.onlyRulings && localButton(phrases.onlyRulings, onlyRulings, pressed),
    ),
    h("p.aside", { role: "status" }, !found.length && phrases.noRuleFound),
    found.map((rule, at) => [
      rule.chapter !== found[at - 1]?.chapter &&
        h("h2.rule-chapter", { key: rule.chapter }, rule.chapter),
      ruleEntry(page, rule),
    ]),
  );
}

/** Chinese matches anywhere, English from the start of a word, and a lone letter only itself. */
function ruleSearch(query) {
  const plain = (words) => words.normalize("NFKC").toLowerCase();
  const patterns = (plain(query).match(/[a-z]+|\d+|[^\P{L}a-z]+/gu) ?? []).map((term) => {
    if (!/^[a-z]/.test(term)) return new RegExp(term, "u");
    if (term.length > 1) return new RegExp(`(^|[^a-z])${term}`);
    return new RegExp(`(^|[^a-z’])${term}(?![a-z])`);
  });
  return (words) => patterns.every((pattern) => pattern.test(plain(words)));
}

/** @param {Page} page */
function ruleEntry(page, rule) {
  const { phrases, local } = page;
  const open = Boolean(local.unfolded?.[rule.id]);
  const toggle = () => page.set({ unfolded: { ...local.unfolded, [rule.id]: !open } });
  const props = { "aria-expanded": open, "aria-label": `${phrases.example}: ${rule.title}` };
  return h(
    "div.rule",
    { key: rule.id, "data-rule": rule.id, tabindex: -1 },
    h(
      "div.rule-head",
      {},
      h("h3", {}, rule.title),
      phrases.example && localButton(phrases.example, toggle, props),
    ),
    ruleText(page, rule),
    open && workedExample(page, rule.id),
  );
}

/**
 * Python sends an example once, on whichever scene is current.
 * @param {Page<{ example?: { rule: string, language: string } }>} page
 */
function keepExample({ scene: { example }, local }) {
  local.examples ??= new Map();
  if (example) local.examples.set(`${example.language} ${example.rule}`, example);
}

/** @param {Page} page */
function workedExample(page, rule) {
  const { phrases, local } = page;
  if (!phrases.example) return null;
  keepExample(page);
  const key = `${phrases.language} ${rule}`;
  if (!local.examples.has(key)) {
    local.examples.set(key, null);
    page.send({ do: "example", rule });
  }
  const example = local.examples.get(key);
  return h(
    "div.example",
    { role: "group", "aria-label": phrases.example, "aria-busy": !example },
    h("p.story", {}, example ? example.story : phrases.working),
    example?.steps.map((step) => exampleStep(page, step, rule)),
  );
}

/**
 * @param {Page} page
 * @param {ExampleStep} step
 */
export function exampleStep(page, { pictures, lines }, rule) {
  return h(
    "div.example-step",
    {},
    pictures.length > 0 && h("div.pictures", {}, pictures.map(examplePicture)),
    lines.map((line) => exampleLine(page, line, rule)),
  );
}

/** @param {ExamplePicture} picture */
function examplePicture({ caption, svg, description }) {
  const drawing = h("div", { art: svg, role: "img", "aria-label": description });
  return h("figure", {}, caption && h("figcaption", {}, caption), drawing);
}

/**
 * @param {Page} page
 * @param {ExampleLine} line
 */
function exampleLine(page, line, subject) {
  const { text, rule, seat, amount, refused } = line;
  return h(
    "p.outcome",
    { is: { cited: rule === subject, refused } },
    refused ? h("b.refusal", {}, page.phrases.refused) : seatBadge(seat),
    h("span.said", {}, rule === subject ? text : cited(page, text, rule)),
    amount && h("span.amount", {}, amount),
  );
}
