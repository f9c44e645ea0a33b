// The tile in hand. Python has judged every spot, so moving it needs no round trip.

const SNAP = 4; // cells; any further from every spot, and the tile floats free
const ILLEGAL_COST = 1.2; // cells by which a legal spot is preferred
const TURNING_COST = 1.5; // and one that keeps the turn that the player chose

const middle = ({ box: [left, top, right, bottom] }) => [(left + right) / 2, (top + bottom) / 2];
const apart = (from, to) => Math.hypot(from[0] - to[0], from[1] - to[1]);
const sameDoor = (one, other) => `${one.door}` === `${other.door}`;

/**
 * Where the player has put the tile: on spot number `at`, or `floating` over a cell. Until it is
 * `pinned` by a tap or a key, it follows the mouse. A new tile starts afresh.
 * @param {Page} page
 * @param {HeldScene} held
 */
export function aim(page, held) {
  const key = [page.scene.stamp, held.name, held.chosen].join();
  if (page.local.aim?.key !== key) {
    page.local.aim = { key, at: held.chosen, pinned: held.chosen != null };
  }
  return page.local.aim;
}

/**
 * Where to draw the tile, with Python's verdict on that place.
 * @param {Page} page
 * @param {HeldScene | null} held
 * @returns {(Partial<SpotScene> & SpotVerdict & { at?: number }) | null}
 */
export function currentSpot(page, held) {
  if (!held) return null;
  const { at, floating, turns = 0 } = aim(page, held);
  const spot = held.spots[at];
  if (spot) return { ...spot, ...held.verdicts[spot.verdict], at };
  if (!floating) return null;
  const [x, y] = floating;
  const [width, height] = held.sizes[turns];
  const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  const faults = [];
  return { box: [left, top, left + width, top + height], picture: turns, faults, ...held.unjoined };
}

/** @param {Page} page */
function changeAim(page, held, changes) {
  const before = aim(page, held);
  const after = { ...before, floating: null, ...changes };
  if (JSON.stringify(after) !== JSON.stringify(before)) page.set({ aim: after });
}

/** The number of the spot that costs least, if any can be reached. */
function cheapest(spots, cost) {
  const costs = spots.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : null;
}

/**
 * @param {Page} page
 * @param {HeldScene} held
 */
export function moveHeld(page, held, point, pinned) {
  const { spots } = held;
  const { turns } = aim(page, held);
  // Pointing at the door, or at where the middle of the tile would be, both mean that spot.
  const distance = (spot) => {
    const toMiddle = apart(middle(spot), point);
    const toDoor = apart([spot.door[0] + 0.5, spot.door[1] + 0.5], point);
    return Math.min(toMiddle, toDoor + 0.4 + toMiddle / 10);
  };
  const at = cheapest(spots, (spot) => {
    const turned = turns != null && spot.turns !== turns;
    return distance(spot) + (spot.legal ? 0 : ILLEGAL_COST) + (turned ? TURNING_COST : 0);
  });
  const snaps = at != null && (distance(spots[at]) <= SNAP || spots.length <= 3);
  if (snaps) changeAim(page, held, { at, pinned });
  else changeAim(page, held, { at: null, floating: point.map(Math.round), pinned });
}

/**
 * A quarter turn, about the same door if the tile has a door for it.
 * @param {Page} page
 * @param {HeldScene} held
 */
export function turnHeld(page, held) {
  const { spots } = held;
  const { at: from, floating, turns = 0 } = aim(page, held);
  const now = spots[from];
  if (floating) return changeAim(page, held, { floating, turns: (turns + 1) % 4 });
  if (!now) return stepHeld(page, held, 1);
  const at = cheapest(spots, (spot) => {
    const quarters = (spot.turns - now.turns + 4) % 4;
    if (!quarters) return Infinity;
    return (sameDoor(spot, now) ? 0 : 1000) + 100 * quarters + apart(middle(spot), middle(now));
  });
  if (at != null) changeAim(page, held, { at, turns: spots[at].turns, pinned: true });
}

/**
 * To the next legal spot, or with `byDoor` to the first at the next door.
 * @param {Page} page
 * @param {HeldScene} held
 */
export function stepHeld(page, held, step, byDoor = false) {
  const { spots } = held;
  const from = aim(page, held).at ?? (step > 0 ? -1 : 0);
  const order = spots.map((_, n) => (from + step * (n + 1) + 2 * spots.length) % spots.length);
  const elsewhere = (at) => !byDoor || !spots[from] || !sameDoor(spots[at], spots[from]);
  const at = order.find((each) => spots[each].legal && elsewhere(each));
  if (at != null) changeAim(page, held, { at, pinned: true });
}

/** @param {Page} page */
export function buildHeld(page, held) {
  const spot = currentSpot(page, held);
  if (spot?.legal) page.send({ do: "confirm", spot: spot.at });
}

export const HELD_KEYS = {
  ArrowRight: (page, held) => stepHeld(page, held, 1),
  ArrowLeft: (page, held) => stepHeld(page, held, -1),
  ArrowDown: (page, held) => stepHeld(page, held, 1, true),
  ArrowUp: (page, held) => stepHeld(page, held, -1, true),
  Enter: buildHeld,
  r: turnHeld,
  R: turnHeld,
};
