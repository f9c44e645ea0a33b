// The seconds that are left, in a ring. A device's clock may be wrong, so Python is asked the time.

import "../css/countdown.css";
import { h } from "./dom.js";

const URGENT_SECONDS = 5;
const COUNTDOWN_TICK_MS = 200;
const ASK_TIME_MS = 30_000;
const pythonClocks = new WeakMap(); // of each page
const countdowns = new WeakMap(); // the scene that each ring shows

/**
 * @param {Page} page
 * @param {CountdownScene | null | undefined} scene
 */
export function countdown(page, scene) {
  if (!scene) return null;
  const shown = (node) => {
    const isNew = !countdowns.has(node);
    countdowns.set(node, scene);
    showTimeLeft(page, node);
    if (!isNew) return;
    const ticking = setInterval(() => {
      if (node.isConnected) showTimeLeft(page, node);
      else clearInterval(ticking);
    }, COUNTDOWN_TICK_MS);
  };
  return h("span.countdown", { role: "timer", "aria-label": scene.label, shown });
}

/** @param {Page} page */
function showTimeLeft(page, node) {
  const { seconds, endsAt, stoppedAt } = countdowns.get(node);
  const now = stoppedAt ?? pythonTime(page);
  if (now === null) return;
  const left = Math.min(seconds, Math.max(0, endsAt - now));
  const digits = String(Math.ceil(left));
  if (node.textContent !== digits) node.textContent = digits;
  node.style.setProperty("--left", Math.ceil(left) / seconds);
  node.toggleAttribute("data-urgent", left <= URGENT_SECONDS);
}

/**
 * In seconds, or null until Python has answered. It is asked again as the device's clock moves on.
 * @param {Page} page
 */
function pythonTime(page) {
  if (!pythonClocks.has(page)) {
    /** @type {{ ahead: number | null, askedAt: number }} */
    const fresh = { ahead: null, askedAt: -Infinity };
    pythonClocks.set(page, fresh);
    page.model.on("msg:custom", ({ time }) => {
      if (time) fresh.ahead = time - Date.now() / 1000;
    });
  }
  const clock = pythonClocks.get(page);
  const patience = clock.ahead === null ? ASK_TIME_MS / 10 : ASK_TIME_MS;
  if (Math.abs(Date.now() - clock.askedAt) > patience) {
    clock.askedAt = Date.now();
    page.model.send({ do: "time" });
  }
  return clock.ahead === null ? null : Date.now() / 1000 + clock.ahead;
}
