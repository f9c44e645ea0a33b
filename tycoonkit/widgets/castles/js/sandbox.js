// A sandbox's controls: the castle's figures, the designer, files and links.

import "../../framework/css/stack.css";
import { action, dialog, localButton } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { ignoreSecondTaps } from "../../framework/js/taps.js";
import { uploader } from "../../framework/js/upload.js";
import { widget } from "../../framework/js/widget.js";
import { scoreLines } from "../../scores/js/receipt.js";
import { designer } from "./designer.js";
import { passKeyToPlacer } from "./nearby.js";
import { storageTrouble } from "./tool.js";
import "../css/sandbox.css";

const FRAGMENT = "#castle=";

/** @param {Page<SandboxScene>} page */
function sandboxControls(page) {
  const { scene, phrases } = page;
  const opener = (name) => localButton(phrases[name], () => page.set({ dialog: name }));
  ignoreSecondTaps(page.root);
  followLinks(page);
  showAlert(page);
  return h(
    "div.stack",
    {},
    storageTrouble(page),
    scoreLines(page, scene.figures),
    h(
      "div.sandbox-files.panel",
      {},
      opener("design"),
      scene.exports.map((each) => action(page, each)),
      uploader(page),
      scene.earlier.length > 0 && opener("earlier"),
      scene.starts.map((each) => action(page, each)),
    ),
    designer(page),
    earlierCastles(page),
    sharedLink(page),
  );
}

/**
 * On a phone the controls are below the plan, where a bad link's notice would go unseen.
 * @param {Page<SandboxScene>} page
 */
function showAlert({ scene, local, root }) {
  const alert = (scene.notice ?? scene.trouble)?.text;
  if (alert && alert !== local.alert) {
    requestAnimationFrame(() =>
      root.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" }),
    );
  }
  local.alert = alert;
}

/** @param {Page<SandboxScene>} page */
function earlierCastles(page) {
  const { scene, phrases } = page;
  const close = () => page.set({ dialog: null });
  const rows = scene.earlier.map(({ about, bringBack, forget }) =>
    h(
      "div.earlier-castle.buttons",
      { key: forget.command.number },
      h("b", {}, about),
      action(page, bringBack, close),
      action(page, forget),
    ),
  );
  return dialog(page, "earlier", phrases.earlier, h("p.aside", {}, phrases.earlierHelp), rows);
}

/**
 * Opens the castle in the address. Once it is changed the link goes, or a reload would undo that.
 * @param {Page<SandboxScene>} page
 */
function followLinks(page) {
  const { scene, local, root } = page;
  if (!local.following) {
    local.following = () => {
      if (!location.hash.startsWith(FRAGMENT)) return;
      // One character too many is enough for Python to refuse it.
      const link = location.hash.slice(FRAGMENT.length).slice(0, scene.longestLink + 1);
      page.send({ do: "visit", link });
    };
    window.addEventListener("hashchange", () => root.isConnected && local.following());
    local.following();
  } else if (scene.spentLink && location.hash === FRAGMENT + scene.spentLink) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}

/** @param {Page<SandboxScene>} page */
function sharedLink(page) {
  const { scene, phrases, local } = page;
  if (!scene.shared) return null;
  if (local.offered !== scene.shares) {
    Object.assign(local, { offered: scene.shares, dialog: "link", copied: false });
  }
  // The query is left out: it may hold the server's token.
  const value = location.origin + location.pathname + FRAGMENT + scene.shared;
  const onfocus = ({ target }) => target.select();
  const field = h("input.field", { readonly: "", value, "aria-label": phrases.link, onfocus });
  const copy = ({ target }) => {
    target.previousSibling.focus();
    // Not navigator.clipboard, which a classroom's plain HTTP server does not have.
    page.set({ copied: document.execCommand("copy") });
  };
  const copier = localButton(local.copied ? phrases.copied : phrases.copy, copy, { key: "copy" });
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const limit = isLocal && h("p.aside", {}, phrases.localLink);
  return dialog(page, "link", phrases.link, h("div.buttons", {}, field, copier), limit);
}

export default widget({ sandboxControls }, passKeyToPlacer, "castles");
