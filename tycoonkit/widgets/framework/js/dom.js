// Describes the page as plain objects, and patches the DOM to match. Patching, rather than
// rebuilding, keeps the focus, the scroll position and whatever is half typed.

/** An element. Strings among the children are always text; only the `art` prop is markup. */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const flags = Object.entries(props?.is ?? {}).filter(([, on]) => on);
  const names = [...classes.map((name) => `tk-${name}`), ...flags.map(([name]) => `is-${name}`)];
  return { tag, props: { ...props, is: null, class: names.join(" ") || null }, children };
}

const described = new WeakMap();
const DRAWN = new Set(["svg", "g", "path", "rect", "circle"]);
const PROPERTIES = new Set(["value", "checked"]);
const UNWRITTEN = new Set(["key", "is", "shown"]);

export function patch(parent, children) {
  const wanted = children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child.tag ? child : { tag: "#text", props: {}, text: String(child) }));
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const at = spare.findIndex((node) => isSameThing(described.get(node), child));
    if (at >= 0) return spare.splice(at, 1)[0];
    return create(child.tag);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    update(node, wanted[at]);
  });
}

function create(tag) {
  if (tag === "#text") return document.createTextNode("");
  if (!DRAWN.has(tag)) return document.createElement(tag);
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

function isSameThing(old, fresh) {
  const kind = (child) => child.props.key ?? child.props.class?.split(" ")[0];
  return old?.tag === fresh.tag && kind(old) === kind(fresh);
}

function update(node, fresh) {
  const old = described.get(node)?.props ?? {};
  described.set(node, fresh);
  if (fresh.tag === "#text") {
    if (node.data !== fresh.text) node.data = fresh.text;
    return;
  }
  if (!fresh.props.art) patch(node, fresh.children);
  for (const name of Object.keys({ ...old, ...fresh.props })) {
    if (old[name] !== fresh.props[name]) write(node, name, fresh.props[name]);
  }
  fresh.props.shown?.(node);
}

function write(node, name, value) {
  if (UNWRITTEN.has(name)) return;
  if (name === "art") node.innerHTML = value ?? "";
  else if (name.startsWith("on") || PROPERTIES.has(name)) node[name] = value ?? null;
  else if (value == null || (value === false && !name.startsWith("aria-")))
    node.removeAttribute(name);
  else node.setAttribute(name, value);
}
