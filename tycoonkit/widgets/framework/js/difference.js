// Keeps a model's scene up to date from the differences that Python sends. See difference.py.

/** @param {Model} model */
export function followScene(model) {
  const whole = model.set({}); // anywidget lends a few methods, and this one returns the model
  model.on("msg:custom", ({ difference, revision }) => {
    if (!difference) return;
    if (revision !== model.get("_revision") + 1) return askForScene(model);
    whole.set_state({
      _scene: withDifference(model.get("_scene"), difference),
      _revision: revision,
    });
  });
}

/** Python sends the whole scene if this page has missed a revision, and differences from then on. */
export function askForScene(model) {
  model.send({ do: "resend", revision: model.get("_revision") });
}

export function withDifference(old, { value, fields, names, items, start, length }) {
  const next = (changed, key, before) =>
    Object.hasOwn(changed, key) ? withDifference(before, changed[key]) : before;
  if (items) return Array.from({ length }, (_, at) => next(items, at, old[start + at]));
  if (!fields) return value;
  const entries = (names ?? Object.keys(old)).map((name) => [name, next(fields, name, old[name])]);
  return Object.fromEntries(entries);
}
