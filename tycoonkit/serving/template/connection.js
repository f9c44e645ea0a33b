// Keeps the page and its kernel together. While the kernel lives, a lost connection is made anew
// and nothing on the page is lost. Once the kernel has gone, the page reloads for another.

const CHECK_MS = 10_000;
const RETRY_MS = 1000;
const TIMEOUT_MS = 8000;
const MOST_TIMEOUT_MS = 64_000;
const STEADY_MS = 20_000;
const MOST_RELOADS = 3;
const RELOADS = "tycoonkit/reloads";

const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
const statusUrl = `/api/tabs/${kernelId}`;
const banner = document.getElementById("connection");
const typedIn = new Set();

let kernel; // Voila's connection, once it has one
let timer;
let connectingSince = 0;
let timeout = TIMEOUT_MS; // grows as it runs out, or a slow network would never connect
let checking = false;
let incomplete = false; // a script, or the widgets' first state, did not arrive
let restored = false;
let finished = Boolean(document.querySelector(".tk-too-old"));

async function check() {
  if (checking || finished) return;
  clearTimeout(timer);
  // A hidden tab waits until it is seen, so that it takes no kernel from someone who is there.
  if (!document.hidden) {
    checking = true;
    const before = kernel?.connectionStatus;
    const state = await ask();
    checking = false;
    // An answer that crossed with a change of status is out of date.
    if (!finished && before === kernel?.connectionStatus) respond(state);
  }
  timer = setTimeout(check, banner.hidden && kernel ? CHECK_MS : RETRY_MS * (1 + Math.random()));
}

/** The tab's state, or null if the server is away or about to be. */
async function ask() {
  const signal = AbortSignal.timeout(timeout);
  try {
    const state = await (await fetch(statusUrl, { signal })).json();
    return state.stopping ? null : state;
  } catch {
    if (signal.aborted) waitLonger();
    return null;
  }
}

function waitLonger() {
  timeout = Math.min(2 * timeout, MOST_TIMEOUT_MS);
}

function respond(state) {
  if (!state) {
    connectingSince = 0;
    return show("lost");
  }
  if (!state.alive || incomplete || kernel?.isDisposed) return reloadPage();
  const status = kernel?.connectionStatus;
  if (!kernel || (state.connected && status === "connected")) return show(null);
  if (status === "connecting" && Date.now() - connectingSince < timeout) return;
  if (status === "connecting" && connectingSince) waitLonger();
  connectingSince = Date.now();
  kernel.reconnect().catch(() => {}); // the next check tries again
}

function watch(manager) {
  kernel = manager.kernel;
  connectingSince = Date.now();
  let asked = kernel.connectionStatus === "connected";
  let answered = false;
  manager.restored.connect(() => {
    answered = true;
    askAgain(manager);
  });
  kernel.connectionStatusChanged.connect((_, status) => {
    if (finished) return;
    if (status === "connected") {
      asked = true;
      timeout = TIMEOUT_MS;
      return show(null);
    }
    incomplete ||= asked && !answered; // Voila would wait for ever for an answer that was lost
    connectingSince = Date.now();
    show("lost");
    check();
  });
}

/** Voila applies its snapshot late, and so misses or overwrites a change that came just after it. */
async function askAgain(manager) {
  if (!manager.restoredStatus) return; // see time_limits.js
  const isFirst = !restored;
  restored = true;
  for (const model of await Promise.all(Object.values(manager._models))) {
    // The kit's widgets ask for themselves as they start, and their script never changes.
    const mayDiffer = model.get("_view_name") && !(isFirst && model.get("_script"));
    if (mayDiffer && model.comm_live) model.comm.send({ method: "request_state" });
  }
}

function reloadPage() {
  finished = true;
  kernel?.dispose();
  // A page with a query reopens what it names. On any other, typing would be lost.
  const hasText = (field) => field.isConnected && field.value.trim();
  const typing = location.search ? [] : [...typedIn].filter(hasText);
  if (typing.length) {
    for (const field of typing) field.readOnly = true;
    return show("typing");
  }
  const reloads = reloadsInARow();
  if (reloads >= MOST_RELOADS || !countReloads(reloads + 1)) return show("again");
  show("lost");
  location.reload();
}

/** With no server, a reload would end on the browser's error page, which never comes back. */
async function reloadWhenServed() {
  show("lost");
  if (await ask()) location.reload();
  else setTimeout(reloadWhenServed, RETRY_MS);
}

function show(reason) {
  banner.hidden = !reason;
  const words = banner.dataset[reason] ?? "";
  if (banner.firstElementChild.textContent !== words) banner.firstElementChild.textContent = words;
  banner.lastElementChild.hidden = reason === "lost";
  banner.classList.toggle("page-asking", reason !== "lost");
  document.body.classList.toggle("page-lost", Boolean(reason));
  if (!reason || reason === "lost") return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close(); // it blocks the button
}

function reloadsInARow() {
  try {
    return Number(sessionStorage.getItem(RELOADS));
  } catch {
    return 0;
  }
}

/** False if storage is off: with no count, a reload could loop. */
function countReloads(count) {
  try {
    sessionStorage.setItem(RELOADS, count);
    return true;
  } catch {
    return false;
  }
}

// Voila publishes its app when it has started. By then it has a kernel, unless that has gone.
let app;
Object.defineProperty(window, "jupyterapp", {
  get: () => app,
  set(started) {
    app = started;
    if (app.widgetManager) watch(app.widgetManager);
    else incomplete = true;
    // A page that has worked for a while, or been used, is not in a loop.
    setTimeout(() => banner.hidden && countReloads(0), STEADY_MS);
  },
});

// Clicks and keys are dropped while there is no kernel, or they would take effect on reconnecting.
function intercept(event) {
  if (banner.hidden) return countReloads(0);
  if (banner.contains(event.target)) return;
  event.stopImmediatePropagation();
  if (event.type === "click" || event.type === "beforeinput") event.preventDefault();
}
for (const type of ["beforeinput", "click", "keydown", "pointerdown"]) {
  window.addEventListener(type, intercept, true);
}

const noteTyping = ({ target }) => {
  if (target.matches("textarea") || /^(text|number)$/.test(target.type)) typedIn.add(target);
};
window.addEventListener("input", noteTyping, true);

const noteMissingScript = ({ target }) => {
  incomplete ||= target instanceof HTMLScriptElement && target.src.startsWith(location.origin);
};
window.addEventListener("error", noteMissingScript, true);

banner.lastElementChild.addEventListener("click", () => {
  countReloads(0);
  reloadWhenServed();
});

document.addEventListener("visibilitychange", check);
window.addEventListener("online", check);
window.addEventListener("offline", check);
timer = setTimeout(check, 2 * RETRY_MS);

// End the kernel when the page has really gone. Voila's own handler, silenced here, acts on a mere
// attempt to leave, and misses a reader who leaves before its scripts have loaded.
window.addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
window.addEventListener("pagehide", () => {
  finished = true;
  kernel?.dispose();
  navigator.sendBeacon(statusUrl);
});

// Leaving the page ended its kernel, so a copy revived by the Back button would be dead.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) reloadWhenServed();
});
