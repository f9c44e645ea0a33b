// Tells Python which browser this is, and keeps the table's code in the page's address.

import { recall, remember, watchShelf } from "../../framework/js/storage.js";

const KEYS = "tycoonkit/keys/1/";
const TABLES = "tycoonkit/tables/1/";

export function arrive(model) {
  const name = model.get("_meets");
  if (!name) return null;
  const key = browserKey();
  const announce = () =>
    model.send({ do: "arrive", key, address: location.href, kept: recall(TABLES) });
  let failing = false;
  const store = (code, value) => {
    const kept = remember(TABLES + code, value);
    if (!kept) model.send({ do: "unkept" });
    else if (failing) model.send({ do: "dismiss" }); // the warning is no longer true
    failing = !kept;
  };
  model.on("msg:custom", ({ keep, value, go }) => {
    if (keep) store(keep, value);
    if (go) location.assign(go);
  });
  model.on("change:_scene", () => showCode(name, model.get("_scene")));
  return watchShelf(TABLES, announce);
}

/** Whether the address names a game that Python has yet to open. */
export function isOpening({ scene: { awaited } }) {
  return Boolean(awaited) && new URLSearchParams(location.search).has(awaited);
}

/** It holds this browser's seats. Where nothing can be stored, it lasts as long as the page. */
function browserKey() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const known = recall(KEYS).device;
  if (/^[0-9a-f]{32}$/.test(known)) return known;
  remember(`${KEYS}device`, fresh);
  return fresh;
}

function showCode(name, { code, awaited, notice }) {
  // A game that failed to open keeps its code, so that a reload can try again.
  if (code === undefined || awaited || (!code && notice)) return;
  const address = new URL(location.href);
  if (code) address.searchParams.set(name, code);
  else address.searchParams.delete(name);
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}
