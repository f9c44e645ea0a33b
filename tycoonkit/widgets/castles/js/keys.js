// The keyboard. Each function returns true for a key that it has used.

import { nudge } from "../../framework/js/drag.js";
import { HELD_KEYS } from "./held.js";

/**
 * @param {Page} page
 * @param {any} event
 * @param {HeldScene | null} held
 */
export function placingKey(page, { key, target, repeat }, held) {
  if (key === "Enter" && target.closest("button, a")) return false;
  if (key === "Enter" && repeat) return true;
  if (held && Object.hasOwn(HELD_KEYS, key)) HELD_KEYS[key](page, held);
  else if (key === "Escape") page.send({ do: "clear" });
  else return false;
  page.root.focus({ preventScroll: true });
  return true;
}

/** @param {Page<{ position?: CastlesScene, enter?: Command, sheet?: ScoreSheet }>} page */
export function boardKey(page, event) {
  const { position, enter, sheet } = page.scene;
  const { key, target, repeat } = event;
  if (!position || sheet) return false;
  if (key === "Enter" && target.closest("button, a")) return false;
  if (key === "Enter" && repeat) return true;
  if (enter && key !== "Enter") return false;
  if (!enter && placingKey(page, event, position.held)) return true;
  const numbered = /^[1-9]$/.test(key) && position.choices[key - 1];
  if (numbered) page.send({ do: "tap", card: numbered.id });
  else if (key === "Enter") page.send(enter || { do: "confirm" });
  else return nudge(page, event);
  page.root.focus({ preventScroll: true });
  return true;
}
