// A room is chosen in one widget and placed in another. These make the two feel like one.

const CHOOSERS = ".tk-is-roomPicker, .tk-is-sandboxControls";

/** The root of the nearest placer that has a room in hand. */
function nearestPlacer(node) {
  if (!node) return null;
  return (
    node.querySelector(".tk-placer.is-placing")?.parentElement ?? nearestPlacer(node.parentElement)
  );
}

/**
 * So that the arrow keys move a room as soon as it is chosen.
 * @param {Page} page
 */
export function passKeyToPlacer(page, { key, repeat, target }) {
  if (key === "Enter" && target.closest("button, a")) return false;
  const copy = new KeyboardEvent("keydown", { key, repeat, cancelable: true });
  nearestPlacer(page.root)?.dispatchEvent(copy);
  return copy.defaultPrevented;
}

/**
 * Scrolls to a placer that has just been given a room from beside it.
 * @param {Page<PlacerScene>} page
 */
export function showNewRoom({ scene, local, root }) {
  const name = scene.held?.name;
  const chooser = document.activeElement?.closest(CHOOSERS);
  if (name && name !== local.heldName && chooser) {
    requestAnimationFrame(() => {
      if (nearestPlacer(chooser) === root) root.scrollIntoView({ block: "nearest" });
    });
  }
  local.heldName = name;
}
