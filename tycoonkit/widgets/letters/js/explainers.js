// The components of the explainers on royalties and on what a patent is worth.

import "../../framework/css/stack.css";
import "../css/explainers.css";
import { chart } from "../../charts/js/chart.js";
import { action, cited, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { widget } from "../../framework/js/widget.js";
import { face } from "./card.js";

function titledPanel(title, ...content) {
  const props = { role: "group", "aria-label": title };
  return h("div.explainer.panel", props, h("h2", {}, title), content);
}

function patentOwners(page) {
  const { title, help, patents } = page.scene;
  const deed = ({ letter, seat, owner }) =>
    h(
      seat == null ? "button.deed" : `button.deed.of-seat-${seat}`,
      {
        key: letter,
        type: "button",
        is: { owned: seat != null },
        "aria-label": `${letter}, ${owner}`,
        onclick: () => page.send({ do: "hand_on", letter }),
      },
      h("span.deed-letter", { art: ART.capitals[letter] }),
      owner,
    );
  return titledPanel(title, h("div.deeds", {}, patents.map(deed)), h("p.aside", {}, help));
}

function royalties(page) {
  const { title, cards, totals, note } = page.scene;
  const reason = ({ card, text, rule, seat, amount }) =>
    h(
      "li",
      { is: { paid: amount } },
      face(card),
      h("span.said", {}, cited(page, text, rule)),
      seatBadge(seat),
      amount,
    );
  const total = ({ seat, name, amount }) =>
    h("p", {}, h("span", {}, seatBadge(seat), " ", name), h("b", {}, amount));
  return titledPanel(
    title,
    h("div.payees", { role: "status" }, totals.map(total)),
    cards.length > 0 && h("ol.reasons", {}, cards.map(reason)),
    h("p.aside", {}, cited(page, note.text, note.rule)),
  );
}

function letterCounter(page) {
  const { title, sources, box, counted } = page.scene;
  const { local } = page;
  const oninput = ({ target }) => {
    local.typed = target.value;
    clearTimeout(local.pause);
    // One character past the limit is enough to be refused, and the box keeps all of it.
    const passage = [...target.value.slice(0, 2 * box.most + 2)].slice(0, box.most + 1).join("");
    local.pause = setTimeout(() => page.send({ do: "write", passage }), 200);
  };
  const buttons = sources.map((source) => action(page, source));
  return titledPanel(
    title,
    h("div.buttons", {}, buttons),
    box &&
      h(
        "label.passage",
        {},
        box.label,
        h("textarea.field", { rows: 4, value: local.typed ?? box.value, oninput }),
      ),
    h("p.aside", { role: "status" }, counted),
  );
}

function tablePicker(page) {
  const dial = ({ title, buttons }) =>
    titledPanel(
      title,
      h(
        "div.buttons",
        {},
        buttons.map((button) => action(page, button)),
      ),
    );
  return h("div.dials", {}, page.scene.dials.map(dial));
}

export default widget({ chart, letterCounter, patentOwners, royalties, tablePicker });
