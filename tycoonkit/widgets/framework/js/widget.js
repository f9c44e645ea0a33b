// Connects components to an anywidget model. A component is a function of a `Page`, which
// globals.d.ts describes.

import "../css/base.css";
import "../css/chinese.css";
import { keepAddress } from "./address.js";
import { serve } from "./browser.js";
import { localButton, notice } from "./common.js";
import { followScene } from "./difference.js";
import { h, patch } from "./dom.js";
import { sliding } from "./motion.js";
import { ruleDialog } from "./rules.js";
import { catchUp } from "./start/late.js";
import { shareStorage } from "./storage.js";

export function widget(components, onKey = (_page, _event) => false, theme = "letters") {
  return {
    initialize({ model }) {
      catchUp(model);
      if (model.get("_board")) return null;
      followScene(model);
      serve(model);
      const stops = [shareStorage(model), keepAddress(model)];
      return () => {
        for (const stop of stops) stop?.();
      };
    },
    /** `find` gives a model by its name, and `texts` what a `SharedTexts` holds. */
    async render({ model: own, el, find, texts }) {
      const name = own.get("_component");
      // A part of a board has no scene of its own: it draws the board's, and sends to the board.
      const model = own.get("_board") ? await find(own.get("_board")) : own;
      const page = connect(model, addRoot(el, `tk tk-${theme} tk-is-${name}`), components[name]);
      page.isPart = model !== own;
      const redraw = () => page.set({});
      const translate = async () => {
        const groups = await texts(model.get("_phrases"));
        page.phrases = Object.assign({}, ...groups.map((group) => JSON.parse(group)));
        redraw();
      };
      const stopListening = listen(page, onKey);
      model.on("change:_scene", redraw);
      model.on("change:_phrases", translate);
      await translate();
      return () => {
        model.off("change:_scene", redraw);
        model.off("change:_phrases", translate);
        stopListening();
      };
    },
  };
}

function addRoot(el, className) {
  addStyles();
  el.style.overflow = "visible"; // or no button could stick to the edge of the screen
  const root = Object.assign(document.createElement("div"), { className, tabIndex: -1 });
  // Without this, JupyterLab takes the letters of a word for notebook commands.
  root.dataset.lmSuppressShortcuts = "true";
  return el.appendChild(root);
}

let latestSender; // the page that sent the latest command

function connect(model, root, component) {
  /** @type {Page} */
  const page = {
    model,
    root,
    local: {},
    phrases: {},
    isPart: false,
    get scene() {
      return model.get("_scene");
    },
    send(command, buffers) {
      latestSender = page;
      model.send({ ...command, stamp: page.scene.stamp }, undefined, buffers);
    },
    set(changes) {
      Object.assign(page.local, changes);
      draw(page, component);
    },
  };
  return page;
}

/** @param {Page} page */
function draw(page, component) {
  const { root } = page;
  if (!page.phrases.language || !Object.keys(page.scene).length) return; // they are on the way
  const focused = root.contains(document.activeElement) && document.activeElement;
  const label = page.scene.inputLabel && h("p.input-label", {}, page.scene.inputLabel);
  // The board may not be on the page, so the part that was used shows its notice.
  const told = (!page.isPart || page === latestSender) && notice(page);
  root.lang = page.phrases.language;
  try {
    sliding(root, () => patch(root, [told, label, component(page), ruleDialog(page)]));
  } catch (error) {
    const again = localButton(page.phrases.tryAgain, () => drawAfresh(page));
    patch(root, [h("p.notice", { role: "alert" }, `${page.phrases.pageFault} ${error}`, again)]);
    throw error;
  }
  // A button that moved or vanished would take the keyboard with it.
  if (focused && !root.contains(document.activeElement)) {
    const next = /** @type {HTMLElement} */ (focused.isConnected ? focused : root);
    next.focus({ preventScroll: true });
  }
}

/**
 * What could not be drawn may be a dialog, or something else that only this page has open.
 * @param {Page} page
 */
function drawAfresh(page) {
  page.local = {};
  page.set({});
}

/** @param {Page} page */
function listen(page, onKey) {
  const { root } = page;
  const isField = (node) => node.closest("input, select, textarea, dialog, summary");
  const pressed = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isField(event.target)) return;
    if (onKey(page, event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  root.addEventListener("keydown", pressed);
  // After a click, Enter should confirm the move and not press the same button again.
  root.addEventListener("click", (event) => {
    const inField = isField(document.activeElement) || isField(event.target);
    if (event.detail && !inField) root.focus({ preventScroll: true });
  });
  // On a page of its own, a board takes the keys without being clicked first.
  const stray = (event) => {
    const alone =
      document.querySelectorAll(".tk-is-screens").length === 1 &&
      !root.closest(".jp-Notebook-cell");
    if (!alone || event.target !== document.body || !root.matches(".tk-is-screens")) return;
    pressed(event);
    root.onkeydown?.(event);
  };
  document.addEventListener("keydown", stray);
  return () => document.removeEventListener("keydown", stray);
}

function addStyles() {
  const present = new Set(
    [...document.querySelectorAll("style.tk-style")].map((it) => it.textContent),
  );
  for (const css of STYLES.filter((each) => !present.has(each))) {
    const style = Object.assign(document.createElement("style"), {
      className: "tk-style",
      textContent: css,
    });
    document.head.append(style);
  }
}
