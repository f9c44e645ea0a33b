// A worksheet's options and its preview.

import { h } from "../../../framework/js/dom.js";
import { ignoreSecondTaps } from "../../../framework/js/taps.js";
import { widget } from "../../../framework/js/widget.js";
import { commandRow, labelledMenu } from "../../../framework/js/controls.js";
import "../css/teacher.css";

/** @param {Page<WorksheetScene>} page */
function worksheet(page) {
  ignoreSecondTaps(page.root);
  const { scene, phrases } = page;
  const searching = page.local.asked === scene.searches;
  const send = (command) => {
    if (searching) return;
    page.send(command);
    if (command.do === "make") page.set({ asked: scene.searches });
  };
  const menus = Object.entries({ level: scene.level, count: scene.count }).map(([name, menu]) =>
    labelledMenu(menu, (value) => page.send({ do: "choose", name, value })),
  );
  const preview = { role: "region", "aria-label": phrases.preview, tabindex: 0 };
  return h(
    "div.panel.stack",
    {},
    h("h2", {}, phrases.title),
    h("div.side-by-side", {}, menus),
    h(
      "div.side-note",
      {},
      commandRow({ send }, scene.actions),
      h("span", { role: "status" }, searching && phrases.working),
    ),
    scene.warning && h("p.caution", { role: "status" }, scene.warning),
    scene.preview && h("div.paper-preview", { ...preview, art: scene.preview }),
  );
}

export default widget({ worksheet });
