// The table of a game that has no script of its own.

import "../css/plain.css";
import { actionRow } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { cover, log, players } from "./frame.js";
import { boardParts } from "./part.js";
import { screens } from "./screens.js";
import { widget } from "../../framework/js/widget.js";

/** @param {BoardPage<PlainPosition>} page */
function plainTable(page) {
  const { prompt, words, svg, hint, moves } = page.scene.position;
  // As an image, a drawing runs no script and fetches nothing.
  const view = svg
    ? h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: words })
    : h("p.plain-view", {}, words);
  return h(
    "div.plain-table.panel",
    {},
    h("h2", { "aria-live": "polite" }, prompt),
    view,
    h("p", { role: "status" }, hint),
    actionRow(page, moves),
  );
}

const plainGame = {
  parts: { players, log, receipt: log, table: (page) => cover(page) ?? plainTable(page) },
};

export default widget({
  screens: (page) => screens(page, plainGame),
  ...boardParts(plainGame.parts),
});
