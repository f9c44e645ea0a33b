// The pieces of a board that can be shown by themselves.

import { log, players } from "./frame.js";

/** Every game's parts and a game's `own`. None has anything to show until there is a game. */
export function boardParts(own) {
  const parts = Object.entries({ players, log, ...own });
  return Object.fromEntries(
    parts.map(([name, part]) => [name, (page) => page.scene.position && part(page)]),
  );
}
