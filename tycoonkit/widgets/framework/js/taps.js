// A double tap is one tap. Python has answered the first before the second lands, so a stamp cannot
// catch it, and it would press whatever is under the finger by then.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** Props for a button that is meant to be tapped several times in a row, or for a group of them. */
export const REPEATS = { "data-repeats": "" };

let firstTap = { time: -Infinity, x: 0, y: 0, repeats: false };

/** Calling it again for the same root changes nothing. */
export function ignoreSecondTaps(root) {
  root.addEventListener("click", dropSecondTap, true);
  root.addEventListener("keydown", dropHeldEnter, true);
}

function dropSecondTap(event) {
  if (!event.detail) return; // the keyboard
  const { timeStamp: time, clientX: x, clientY: y, target } = event;
  const soon = time - firstTap.time < DOUBLE_TAP_MS;
  const near = soon && Math.hypot(x - firstTap.x, y - firstTap.y) < DOUBLE_TAP_PIXELS;
  const repeats = Boolean(target.closest("[data-repeats]"));
  if (near && !(repeats && firstTap.repeats)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (target.closest("button, [type=checkbox]")) {
    firstTap = { time, x, y, repeats };
  }
}

function dropHeldEnter(event) {
  const { key, repeat, target } = event;
  if (key === "Enter" && repeat && !target.closest("[data-repeats]")) event.preventDefault();
}
