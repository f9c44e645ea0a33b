// The patents: those with a power in words, the rest in a grid.

import "../css/market.css";
import { seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";

/** @param {BoardPage<Pick<LettersScene, "market" | "buying">>} page */
export function market(page) {
  const { position } = page.scene;
  return patentPanel(page, position.market, (patent) => position.buying && patent.lit);
}

/** @param {Page<PatentPickerScene>} page */
export function patentPicker(page) {
  return patentPanel(page, page.scene.market, () => true);
}

export function patentPanel(page, patents, canChoose) {
  const group = (name, members) =>
    members.length > 0 &&
    h(
      `div.${name}`,
      {},
      members.map((patent) => patentButton(page, patent, canChoose(patent))),
    );
  return h(
    "div.market.panel",
    { role: "group", "aria-label": page.phrases.market },
    h("h2", {}, page.phrases.market),
    group(
      "plain-patents",
      patents.filter((patent) => !patent.power),
    ),
    group(
      "power-patents",
      patents.filter((patent) => patent.power),
    ),
  );
}

/**
 * @param {Page} page
 * @param {PatentScene} patent
 */
function patentButton(page, patent, choosable) {
  const { letter, price, power, owner, status, lit, chosen, rule } = patent;
  const label = [letter, price, power, status].filter(Boolean).join(", ");
  const props = {
    key: letter,
    type: "button",
    title: label,
    "aria-pressed": choosable ? chosen : null,
    // Twenty-six stops would bury the rest of the board for a keyboard.
    tabindex: choosable ? 0 : -1,
    is: { lit, chosen, owned: owner != null },
    onclick: () =>
      choosable ? page.send({ do: "type", letter }) : page.set({ dialog: "rule", rule }),
  };
  return h(
    owner == null ? "button.patent" : `button.patent.of-seat-${owner}`,
    props,
    h("span.capital", { art: ART.capitals[letter] }),
    h("span.unseen", {}, `${letter}, `),
    h("b.price", {}, price),
    power && h("span.power", {}, power),
    status && h("span.unseen", {}, `, ${status}`),
    seatBadge(owner),
  );
}
