// The sandbox: the board's buildGrid, with every room on its shelf.

import { commandRow } from "../../letters/classroom/js/controls.js";
import { action, dialog, localButton } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { uploader } from "../../board/js/setup.js";
import { ignoreSecondTaps } from "../../framework/js/taps.js";
import { widget } from "../../framework/js/widget.js";
import { designer } from "./designer.js";
import { placingKey } from "./keys.js";
import { pointRows } from "./receipt.js";
import { buildGrid, receipt } from "./table.js";
import { storageTrouble } from "./tool.js";
import "../css/sandbox.css";

const FRAGMENT = "#castle=";

function sandbox(page) {
  ignoreSecondTaps(page.root);
  const { scene, phrases } = page;
  followLinks(page);
  const shelf = matchingRooms(page);
  const desk = {
    ...scene.position,
    choices: shelf,
    prompt: shelf.length ? scene.position.prompt : phrases.noRoom,
  };
  return h(
    "div.sandbox.stack",
    {},
    storageTrouble(page),
    roomFilters(page),
    h(
      "div.build-layout",
      {},
      h("div.build-area", {}, buildGrid(page, desk)),
      h(
        "div.build-side",
        {},
        receipt({ ...page, scene: { position: desk } }),
        h("div.tally.panel", {}, h("h2", {}, phrases.castle), pointRows(page, scene.figures)),
        h(
          "div.sandbox-files.panel",
          {},
          commandRow(page, scene.exports, "exports"),
          uploader(page),
          scene.earlier.length > 0 &&
            localButton(phrases.earlier, () => page.set({ dialog: "earlier" })),
          commandRow(page, scene.starts, "starts"),
        ),
      ),
    ),
    designer(page),
    earlierCastles(page),
    sharedLink(page),
  );
}

function earlierCastles(page) {
  const { scene, phrases } = page;
  const close = () => page.set({ dialog: null });
  const row = ({ about, actions: [open, forget] }) =>
    h(
      "div.earlier-castle.buttons",
      { key: open.command.number },
      h("b", {}, about),
      action(page, open, close),
      action(page, forget),
    );
  const help = h("p.aside", {}, phrases.earlierHelp);
  return dialog(page, "earlier", phrases.earlier, help, scene.earlier.map(row));
}

function matchingRooms({ scene, phrases, local: { query = "", kind, size } }) {
  const plain = (words) => words.normalize("NFKC").toLowerCase();
  const terms = plain(query).split(/\s+/);
  return [...scene.designs, ...phrases.catalogue]
    .filter((room) => (!kind || room.kind === kind) && (!size || room.size === size))
    .filter((room) => terms.every((term) => plain(`${room.id} ${room.about}`).includes(term)))
    .map((room) => ({ svg: ART.rooms[room.id], ...room, marked: room.id === scene.held }));
}

function roomFilters(page) {
  const { phrases, local } = page;
  const search = h("input.field", {
    type: "search",
    placeholder: phrases.search,
    "aria-label": phrases.search,
    shown: (node) => {
      if (node !== document.activeElement) node.value = local.query ?? "";
    },
    oninput: ({ target }) => page.set({ query: target.value }),
  });
  const menus = Object.entries(phrases.filters).map(([name, { label, any, choices }]) => {
    const onchange = ({ target }) => page.set({ [name]: target.value });
    const options = [["", any], ...Object.entries(choices)].map(([value, words]) =>
      h("option", { value }, words),
    );
    const props = { key: name, "aria-label": label, value: local[name] ?? "", onchange };
    return h("select.field", props, options);
  });
  const design = localButton(phrases.design, () => page.set({ dialog: "design" }));
  return h("div.room-filters.panel", {}, search, menus, design);
}

/** Opens the castle in the address. Once it is changed the link goes, or a reload would undo that. */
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

function sharedLink(page) {
  const { scene, phrases, local } = page;
  if (!scene.shared) {
    local.offered = null;
    return null;
  }
  if (local.offered !== scene.stamp) {
    Object.assign(local, { offered: scene.stamp, dialog: "link", copied: false });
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

const onKey = (page, event) => placingKey(page, event, page.scene.position.held);

export default widget({ sandbox }, onKey, "castles");
