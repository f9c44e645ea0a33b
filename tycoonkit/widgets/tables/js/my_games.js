// The home page's widget: a box for a code, and this browser's games.

import { action } from "../../js/common.js";
import { h } from "../../js/dom.js";
import { widget } from "../../js/widget.js";
import { gameList } from "./games.js";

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

function myGames(page) {
  const { title, games, more } = page.scene;
  return h("div.my-games", {}, codeBox(page), gameList(page, title, games), action(page, more));
}

export default widget({ myGames });
