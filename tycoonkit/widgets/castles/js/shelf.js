// The things to choose from: rooms, bonus cards, rewards, stacks or swans.

import "../css/shelf.css";
import { draggable } from "../../framework/js/drag.js";
import { h } from "../../framework/js/dom.js";

export function shelf(page, { shelf: wares, sorting }) {
  if (!wares.length) return null;
  return h(
    "div.shelf",
    {
      "data-zone": sorting && "shelf",
      is: { many: wares.length > 7, plain: wares.some(({ svg }) => !svg) },
    },
    wares.map((each) => ware(page, each, sorting)),
  );
}

export function swanIcon({ colour, label }) {
  return h("span.icon", { role: "img", "aria-label": label, title: label, art: ART.swans[colour] });
}

function ware(
  page,
  { id, name, about, svg, swan, price, coins, swans, note, marked, faded },
  sorting,
) {
  const props = {
    key: id,
    type: "button",
    title: about,
    is: { marked, faded, movable: sorting, plain: !svg },
    "aria-pressed": Boolean(marked),
    "data-card": id,
    "data-slide": sorting && `${page.scene.stamp}${id}`,
    onclick: () => page.send({ do: "tap", card: id }),
    ...(sorting && draggable(page, id)),
  };
  const coin = coins && h("span.icon", { role: "img", "aria-label": coins.label, art: ART.coin });
  return h(
    "button.ware",
    props,
    svg && h("span.ware-picture", { art: svg }),
    swan && h("span.ware-swan", { art: ART.swans[swan] }),
    h(
      "span.ware-words",
      {},
      h(
        "span.ware-terms",
        {},
        price && h("b.ware-price", {}, price),
        (coins || swans?.length > 0) &&
          h("span.ware-extras", {}, coin, coins?.amount, swans.map(swanIcon)),
      ),
      h("span.ware-name", {}, name),
      note && h("span.ware-note", {}, note),
    ),
  );
}
