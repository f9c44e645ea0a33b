// A board's parts in their rows and columns, and the other widgets that a notebook puts among them.

import "../css/layout.css";
import { h } from "../../framework/js/dom.js";

/**
 * @param {Page} page
 * @param {GameParts} game
 * @param {LayoutItem[]} items
 */
export function layoutItems(page, game, items) {
  return items.map(({ kind, name, style, items: inner }) => {
    if (kind === "row" || kind === "column") {
      const mixed = inner.some((item) => item.kind !== "part");
      return h(`div.layout-${kind}`, { style, is: { mixed } }, layoutItems(page, game, inner));
    }
    if (kind !== "part") return otherWidget(page, name, kind === "panel");
    const part = game.parts[name](page);
    return part && h(`div.part.part-${name}`, { key: name, style }, part);
  });
}

/** @param {LayoutItem[]} items */
export function hasPart(items, part) {
  return items.some((item) => item.name === part || hasPart(item.items, part));
}

function otherWidget(page, name, needsPanel) {
  const keepFromBoard = (event) => event.stopPropagation();
  return h(needsPanel ? "div.part.other-widget.panel" : "div.part.other-widget", {
    key: name,
    art: " ", // so that `patch` leaves what is inside it alone
    onclick: keepFromBoard,
    onkeydown: (event) => {
      keepFromBoard(event);
      // A replay still steps, unless the focus is on something that may use the arrows itself.
      if (event.target.matches(".tk-plain, .tk-plain button")) page.root.onkeydown?.(event);
    },
    shown: (node) => mountWidget(page, node, name),
  });
}

const mountedViews = new Map(); // a node → the promise of the view in it

async function mountWidget(page, node, name) {
  if (mountedViews.has(node)) return;
  const manager = page.model.widget_manager;
  const made = manager.get_model(name).then((model) => manager.create_view(model, {}));
  mountedViews.set(node, made);
  const view = await made;
  // A view finishes drawing when Lumino, the toolkit under ipywidgets, says that it is attached.
  view.luminoWidget.processMessage({ type: "before-attach" });
  node.replaceChildren(view.luminoWidget.node);
  view.luminoWidget.processMessage({ type: "after-attach" });
  removeUnusedViews();
}

function removeUnusedViews() {
  for (const [node, made] of mountedViews) {
    if (node.closest(".tk")) continue;
    mountedViews.delete(node);
    made.then((view) => {
      view.luminoWidget.processMessage({ type: "after-detach" });
      view.remove();
    });
  }
}
