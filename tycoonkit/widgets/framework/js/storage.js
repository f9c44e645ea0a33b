// The browser's own storage, which may be full or switched off. See storage.py.

const KEYS = "keys/1";

/**
 * Tells Python what is on the widget's shelves, now and whenever another tab changes one, and
 * stores what Python sends. Gives a function that stops it.
 * @param {Model} model
 */
export function shareStorage(model) {
  const shelves = model.get("_shelves");
  if (!shelves.length) return null;
  const key = model.get("_code_word") ? browserKey() : "";
  const hello = (names) =>
    model.send({
      do: "hello",
      shelves: Object.fromEntries(names.map((name) => [name, recall(name)])),
      today: today(),
      key,
      address: location.href,
    });
  const changedElsewhere = (event) => {
    const changed = shelves.filter((name) => event.key?.startsWith(prefixOf(name)));
    if (changed.length) hello(changed);
  };
  let failing = false;
  model.on("msg:custom", (message) => {
    if (!message.remember) return;
    const kept = remember(message.shelf, message.remember, message.value);
    if (!message.vital) return;
    if (!kept) model.send({ do: "unkept" });
    else if (failing) model.send({ do: "dismiss" }); // the warning is no longer true
    failing = !kept;
  });
  hello(shelves);
  window.addEventListener("storage", changedElsewhere);
  return () => window.removeEventListener("storage", changedElsewhere);
}

function prefixOf(shelf) {
  return `tycoonkit/${shelf}/`;
}

function recall(shelf) {
  const prefix = prefixOf(shelf);
  try {
    const kept = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(kept.map(([key, value]) => [key.slice(prefix.length), value]));
  } catch {
    return {};
  }
}

/** Stores a value, or with none forgets the key. False if the browser would not. */
function remember(shelf, key, value) {
  try {
    if (value == null) localStorage.removeItem(prefixOf(shelf) + key);
    else localStorage.setItem(prefixOf(shelf) + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Where nothing can be stored, it lasts as long as the page. */
function browserKey() {
  const known = recall(KEYS).device;
  if (/^[0-9a-f]{32}$/.test(known)) return known;
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember(KEYS, "device", fresh);
  return fresh;
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
