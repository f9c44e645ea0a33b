// The tile in the hand. Python has judged every spot, so moving it needs no round trip.

const SNAP = 4; // cells; any further from every spot, and the tile floats free
const ILLEGAL = 1.2; // cells by which a legal spot is preferred

const middle = ({ box: [left, top, right, bottom] }) => [(left + right) / 2, (top + bottom) / 2];
const apart = (from, to) => Math.hypot(from[0] - to[0], from[1] - to[1]);
const sameDoor = (one, other) => `${one.door}` === `${other.door}`;

/** Where the ghost is now: { at, adrift, turns, pinned }. A new tile starts afresh. */
export function holding(page, { ghost }) {
  const key = [page.scene.stamp, ghost?.name, ghost?.chosen].join();
  if (page.local.held?.key !== key) {
    page.local.held = { key, at: ghost?.chosen, pinned: ghost?.chosen != null };
  }
  return page.local.held;
}

/** The spot that the ghost is on, with Python's verdict on it. */
export function resting(page, desk) {
  const { ghost } = desk;
  const { at, adrift, turns = 0 } = holding(page, desk);
  if (!ghost) return null;
  const spot = ghost.spots[at];
  if (spot) return { ...spot, ...ghost.verdicts[spot.verdict], at };
  if (!adrift) return null;
  const [[x, y], [width, height]] = [adrift, ghost.sizes[turns]];
  const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  return {
    box: [left, top, left + width, top + height],
    picture: turns,
    cells: [],
    ...ghost.adrift,
  };
}

function settle(page, desk, changes) {
  const held = holding(page, desk);
  const moved = { ...held, adrift: null, ...changes };
  if (JSON.stringify(moved) !== JSON.stringify(held)) page.set({ held: moved });
}

function nearest(spots, cost) {
  const costs = spots.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : null;
}

export function moveGhost(page, desk, point, pinned) {
  const { spots } = desk.ghost;
  const { turns } = holding(page, desk);
  // Pointing at the door, or at where the middle of the tile would be, both mean that spot.
  const reach = (spot) => {
    const [toMiddle, toDoor] = [middle(spot), spot.door.map((n) => n + 0.5)].map((it) =>
      apart(it, point),
    );
    return Math.min(toMiddle, toDoor + 0.4 + toMiddle / 10);
  };
  const cost = (spot) =>
    reach(spot) + (spot.legal ? 0 : ILLEGAL) + (turns == null || spot.turns === turns ? 0 : 1.5);
  const at = nearest(spots, cost);
  const close = at != null && (reach(spots[at]) <= SNAP || spots.length <= 3);
  settle(page, desk, close ? { at, pinned } : { at: null, adrift: point.map(Math.round), pinned });
}

/** A quarter turn, about the same door if the tile has a door for it. */
export function turnGhost(page, desk) {
  const { spots } = desk.ghost;
  const held = holding(page, desk);
  const now = spots[held.at];
  if (!now) {
    if (!held.adrift) return stepGhost(page, desk, 1);
    return settle(page, desk, { adrift: held.adrift, turns: ((held.turns ?? 0) + 1) % 4 });
  }
  const at = nearest(spots, (spot) => {
    const quarters = (spot.turns - now.turns + 4) % 4;
    if (!quarters) return Infinity;
    return (sameDoor(spot, now) ? 0 : 1000) + 100 * quarters + apart(middle(spot), middle(now));
  });
  if (at != null) settle(page, desk, { at, turns: spots[at].turns, pinned: true });
}

/** The next legal spot, or with `byDoor` the first at the next door. */
export function stepGhost(page, desk, step, byDoor) {
  const { spots } = desk.ghost;
  const from = holding(page, desk).at ?? (step > 0 ? -1 : 0);
  const order = spots.map((_, n) => (from + step * (n + 1) + 2 * spots.length) % spots.length);
  const elsewhere = (at) => !byDoor || !spots[from] || !sameDoor(spots[at], spots[from]);
  const at = order.find((each) => spots[each].legal && elsewhere(each));
  if (at != null) settle(page, desk, { at, pinned: true });
}

export function buildGhost(page, desk) {
  const spot = resting(page, desk);
  if (spot?.legal) page.send({ do: "confirm", spot: spot.at });
}
