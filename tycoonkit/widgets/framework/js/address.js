// Keeps the screen in the page's address, so that a link, a reload, Back and Forward open it.

/**
 * Call it after `shareStorage`, as a guided game belongs to the browser that has said hello, and
 * before `followCode`, which would rewrite the history's entry for the screen being left.
 * @param {Model} model
 */
export function followHistory(model) {
  if (!model.get("_address_word")) return null;
  let asking; // tells the answer to the latest question from a scene that was already on its way
  let shown;
  const ask = () => {
    [asking, shown] = [String(Math.random()), null];
    model.send({ do: "go", query: location.search, asking });
  };
  model.on("change:_scene", () => {
    const { address, answered, notice } = model.get("_scene");
    if (answered !== asking) return;
    const wanted = withQuery(address);
    const moved = shown && shown !== JSON.stringify(address);
    shown = JSON.stringify(address);
    if (wanted.searchParams.toString() === new URLSearchParams(location.search).toString()) return;
    if (moved) history.pushState(null, "", wanted);
    // What failed to open stays in the address, so that a reload can try again.
    else if (!notice) history.replaceState(history.state, "", wanted);
  });
  ask();
  window.addEventListener("popstate", ask);
  document.addEventListener("click", carryQuery);
  return () => window.removeEventListener("popstate", ask);
}

/** To the other language. Plain Voila's page has none of our scripts to see to that. */
function carryQuery({ target }) {
  const link = target.closest?.('a[lang][href*=".ipynb"]');
  if (link) link.search = location.search;
}

/** Whether the address names a screen that Python has yet to hear of. */
export function isUnanswered({ scene: { address, answered } }) {
  const query = new URLSearchParams(location.search);
  return !answered && Object.keys(address ?? {}).some((word) => query.has(word));
}

function withQuery(values) {
  const url = new URL(location.href);
  for (const [word, value] of Object.entries(values)) {
    if (value) url.searchParams.set(word, value);
    else url.searchParams.delete(word);
  }
  return url;
}
