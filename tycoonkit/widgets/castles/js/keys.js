// The keyboard. Returns true for a key that it has used.

import { nudge } from "../../framework/js/drag.js";
import { buildGhost, stepGhost, turnGhost } from "./ghost.js";

const GHOST_KEYS = {
  ArrowRight: (page, desk) => stepGhost(page, desk, 1),
  ArrowLeft: (page, desk) => stepGhost(page, desk, -1),
  ArrowDown: (page, desk) => stepGhost(page, desk, 1, true),
  ArrowUp: (page, desk) => stepGhost(page, desk, -1, true),
  Enter: buildGhost,
  r: turnGhost,
  R: turnGhost,
};

export function onKey(page, event) {
  const { position: desk, enter, sheet } = page.scene;
  const { key, target } = event;
  if (!desk || sheet) return false;
  if (key === "Enter" && target.closest("button, a")) return false;
  if (key === "Enter" && event.repeat) return true;
  const numbered = /^[1-9]$/.test(key) && desk.shelf[key - 1];
  if (enter) {
    if (key !== "Enter") return false;
    page.send(enter);
  } else if (desk.ghost && Object.hasOwn(GHOST_KEYS, key)) GHOST_KEYS[key](page, desk);
  else if (numbered) page.send({ do: "tap", card: numbered.id });
  else if (key === "Enter") page.send({ do: "confirm" });
  else if (key === "Escape") page.send({ do: "clear" });
  else return nudge(page, event);
  page.root.focus({ preventScroll: true });
  return true;
}
