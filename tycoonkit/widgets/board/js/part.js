// The pieces of a board that can be shown by themselves.

/** A game's parts as components. None has anything to show until there is a game. */
export function boardParts(parts) {
  return Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [
      name,
      (page) => page.scene.position && part(page),
    ]),
  );
}
