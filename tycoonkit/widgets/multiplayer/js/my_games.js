// The home page's widget: a box for a code, and this browser's games.

import { actionRow } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { widget } from "../../framework/js/widget.js";
import { gameList } from "./games.js";

/** @param {Page<MyGamesScene>} page */
function codeBox(page) {
  const { joining } = page.scene;
  const onsubmit = (event) => {
    event.preventDefault();
    page.send({ do: "join", code: event.target.elements.code.value });
  };
  const typing = { autocapitalize: "characters", autocomplete: "off", spellcheck: "false" };
  const field = h("input.field", { name: "code", maxlength: 12, required: true, ...typing });
  return (
    joining &&
    h(
      "form.code-box.panel",
      { onsubmit },
      h("label", {}, h("b", {}, joining.label), field),
      h("button.button", { type: "submit", is: { primary: true } }, joining.join),
    )
  );
}

const keepInView = (node) => node.scrollIntoView({ block: "nearest" });

/**
 * @param {Page} page
 * @param {ClearingPanel} clearing
 */
function clearingPanel(page, { title, scope, choices, warnings, actions }) {
  const told = warnings.map((warning) => h("p", {}, warning));
  return h(
    "div.clearing.panel",
    { role: "group", "aria-label": title, shown: keepInView },
    h("h2", {}, title),
    h("p.aside", {}, scope),
    actionRow(page, choices),
    h("div", { role: "status" }, told),
    actionRow(page, actions),
  );
}

/** @param {Page<MyGamesScene>} page */
function myGames(page) {
  const { title, games, more, clear, clearing, cleared } = page.scene;
  return h(
    "div.my-games",
    {},
    codeBox(page),
    gameList(page, title, games),
    cleared && h("p.panel", { role: "status", shown: keepInView }, cleared),
    clearing ? clearingPanel(page, clearing) : (more || clear) && actionRow(page, [more, clear]),
  );
}

export default widget({ myGames });
