// The keyboard. Returns true for a key that it has used.

const COMMANDS = { Backspace: "erase", Escape: "clear", Enter: "confirm", " ": "space" };
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function onKey(page, event) {
  const { desk, enter, sheet } = page.scene;
  const { key, target } = event;
  if (!desk || sheet) return false;
  if (key in STEPS) return nudge(page, target, STEPS[key]);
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

function nudge(page, target, step) {
  const zone = target.closest("[data-zone]");
  if (!zone || !target.matches(".is-movable")) return false;
  const at = [...zone.querySelectorAll("[data-card]")].indexOf(target) + step;
  if (at >= 0) page.send({ do: "drop", card: target.dataset.card, zone: zone.dataset.zone, at });
  return true;
}
