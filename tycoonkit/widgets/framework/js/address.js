// Keeps the screen in the page's address, so that a link, a reload, Back and Forward open it.

/**
 * Call it after `shareStorage`, as a guided game belongs to the browser that has said hello.
 * @param {Model} model
 */
export function keepAddress(model) {
  const stop = followHistory(model); // first, or the entry of the screen being left is rewritten
  const word = model.get("_code_word");
  if (!word) return stop;
  model.on("change:_scene", () => showCode(word, model.get("_scene")));
  const stops = [stop, backOutOfReview(model)];
  return () => {
    for (const each of stops) each?.();
  };
}

/** A review and a retry have no address, but Back should close them, and not leave the game. */
function backOutOfReview(model) {
  let depth = 0; // 1 in a review, and 2 in a retry
  let entryDepth = history.state?.reviewDepth ?? 0;
  model.on("change:_scene", () => {
    const { screen } = model.get("_scene");
    const before = depth;
    if (screen === "review") depth = 1;
    else depth = before && screen === "exercise" ? 2 : 0;
    if (depth > Math.max(before, entryDepth)) {
      entryDepth = depth;
      history.pushState({ reviewDepth: depth }, "");
    }
  });
  const follow = () => {
    const left = entryDepth;
    entryDepth = history.state?.reviewDepth ?? 0;
    if (depth && entryDepth < left) model.send({ do: "back" });
  };
  window.addEventListener("popstate", follow);
  return () => window.removeEventListener("popstate", follow);
}

function followHistory(model) {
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

/** Whether the address names a screen or a stored game that Python has yet to open. */
export function isOpening({ scene: { address, answered, awaited } }) {
  const query = new URLSearchParams(location.search);
  if (awaited && query.has(awaited)) return true;
  return !answered && Object.keys(address ?? {}).some((word) => query.has(word));
}

function showCode(word, { code, awaited, notice }) {
  // A game that failed to open keeps its code, so that a reload can try again.
  if (code === undefined || awaited || (!code && notice)) return;
  const wanted = withQuery({ [word]: code });
  if (wanted.href !== location.href) history.replaceState(history.state, "", wanted);
}

function withQuery(values) {
  const url = new URL(location.href);
  for (const [word, value] of Object.entries(values)) {
    if (value) url.searchParams.set(word, value);
    else url.searchParams.delete(word);
  }
  return url;
}
