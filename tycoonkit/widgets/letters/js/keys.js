// The keyboard. Returns true for a key that it has used.

import { nudge } from "../../framework/js/drag.js";

const COMMANDS = { Backspace: "erase", Escape: "clear", Enter: "confirm", " ": "space" };

/** @param {LettersPage} page */
export function onKey(page, event) {
  const { position, enter, sheet } = page.scene;
  const { key, target } = event;
  if (!(position || enter) || sheet) return false;
  if (nudge(page, event)) return true;
  // On a button, Enter and Space are for pressing it.
  if ((key === "Enter" || key === " ") && target.closest("button, a")) return false;
  const isLetter = /^[a-z]$/i.test(key);
  if (!isLetter && !Object.hasOwn(COMMANDS, key)) return false;
  if (event.repeat && key === "Enter") return true;
  if (enter) {
    if (key === "Enter") page.send(enter);
  } else {
    page.send(isLetter ? { do: "type", letter: key.toUpperCase() } : { do: COMMANDS[key] });
  }
  page.root.focus({ preventScroll: true });
  return true;
}
