// Keeps a stored table's code in the page's address.

/** @param {Model} model */
export function followCode(model) {
  const name = model.get("_meets");
  if (name) model.on("change:_scene", () => showCode(name, model.get("_scene")));
}

/** Whether the address names a game that Python has yet to open. */
export function isOpening({ scene: { awaited } }) {
  return Boolean(awaited) && new URLSearchParams(location.search).has(awaited);
}

function showCode(name, { code, awaited, notice }) {
  // A game that failed to open keeps its code, so that a reload can try again.
  if (code === undefined || awaited || (!code && notice)) return;
  const address = new URL(location.href);
  if (code) address.searchParams.set(name, code);
  else address.searchParams.delete(name);
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}
