// The browser's own storage, which may be full or switched off.

/** Every value whose key starts with `shelf`, by the rest of its key. */
export function recall(shelf) {
  try {
    const kept = Object.entries(localStorage).filter(([key]) => key.startsWith(shelf));
    return Object.fromEntries(kept.map(([key, value]) => [key.slice(shelf.length), value]));
  } catch {
    return {};
  }
}

/** Stores a value, or with none forgets the key. False if the browser would not. */
export function remember(key, value) {
  try {
    if (value == null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** Calls `act` now, and whenever another tab changes the shelf. Gives a function that stops it. */
export function watchShelf(shelf, act) {
  const changedElsewhere = (event) => event.key?.startsWith(shelf) && act();
  window.addEventListener("storage", changedElsewhere);
  act();
  return () => window.removeEventListener("storage", changedElsewhere);
}
