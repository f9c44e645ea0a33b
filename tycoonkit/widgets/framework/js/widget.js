// Connects components to an anywidget model. A component is a function of a `page`:
// { scene, phrases, local, send, set, root }. `local` is state that Python need not know.

import "../css/base.css";
import "../css/chinese.css";
import { arrive } from "../../multiplayer/js/visit.js";
import { followHistory } from "./address.js";
import { serve } from "./browser.js";
import { localButton, notice } from "./common.js";
import { h, patch } from "./dom.js";
import { sliding } from "./motion.js";
import { ruleDialog } from "./rules.js";
import { keepSettings } from "./settings.js";
import { catchUp } from "./start/late.js";

export function widget(components, onKey = (_page, _event) => false, theme = "letters") {
  return {
    initialize({ model }) {
      catchUp(model);
      keepSettings(model);
      const stops = [serve(model), followHistory(model), arrive(model)];
      return () => {
        for (const stop of stops) stop?.();
      };
    },
    render({ model, el }) {
      addStyles();
      el.style.overflow = "visible"; // or no button could stick to the edge of the screen
      const root = el.appendChild(document.createElement("div"));
      root.className = `tk tk-${theme} tk-is-${model.get("_component")}`;
      root.tabIndex = -1;
      // Without this, JupyterLab takes the letters of a word for notebook commands.
      root.dataset.lmSuppressShortcuts = "true";
      const page = connect(model, root, () => draw(page, components[model.get("_component")]));
      const stopListening = listen(page, onKey);
      const redraw = () => page.set({});
      model.on("change:_scene change:_phrases", redraw);
      redraw();
      return () => {
        model.off("change:_scene change:_phrases", redraw);
        stopListening();
      };
    },
  };
}

function connect(model, root, redraw) {
  return {
    root,
    local: {},
    get scene() {
      return model.get("_scene");
    },
    get phrases() {
      return model.get("_phrases");
    },
    send(command, buffers) {
      const { stamp } = this.scene;
      model.send(stamp === undefined ? command : { ...command, stamp }, undefined, buffers);
    },
    set(changes) {
      Object.assign(this.local, changes);
      redraw();
    },
  };
}

function draw(page, component) {
  const { root } = page;
  if (!Object.keys(page.scene).length) return; // its first scene is on the way
  const focused = root.contains(document.activeElement) && document.activeElement;
  const label = page.scene.inputLabel && h("p.input-label", {}, page.scene.inputLabel);
  root.lang = page.phrases.language;
  try {
    sliding(root, () => patch(root, [notice(page), label, component(page), ruleDialog(page)]));
  } catch (error) {
    const again = localButton(page.phrases.tryAgain, () => drawAfresh(page));
    patch(root, [h("p.notice", { role: "alert" }, `${page.phrases.pageFault} ${error}`, again)]);
    throw error;
  }
  // A button that moved or vanished would take the keyboard with it.
  if (focused && !root.contains(document.activeElement)) {
    (focused.isConnected ? focused : root).focus({ preventScroll: true });
  }
}

/** What could not be drawn may be a dialog, or something else that only this page has open. */
function drawAfresh(page) {
  page.local = {};
  page.set({});
}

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
    if (alone && event.target === document.body && root.matches(".tk-is-screens")) pressed(event);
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
