// Slides each element that has a `data-slide` name from where that name last was.

export function sliding(root, change) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return change();
  const before = places(root);
  change();
  for (const [name, { node, box }] of places(root)) {
    const from = before.get(name)?.box;
    if (!from || !box.width || Math.hypot(from.x - box.x, from.y - box.y) < 2) continue;
    const shift = `translate(${from.x - box.x}px, ${from.y - box.y}px)`;
    const frames = [
      { transform: `${shift} scale(${from.width / box.width})` },
      { transform: "none" },
    ];
    node.animate(frames, { duration: 160, easing: "ease-out" });
  }
}

function places(root) {
  const nodes = [...root.querySelectorAll("[data-slide]")];
  for (const node of nodes) for (const animation of node.getAnimations()) animation.finish();
  return new Map(
    nodes.map((node) => [node.dataset.slide, { node, box: node.getBoundingClientRect() }]),
  );
}

/** Once it is drawn, show its top, if the page has been scrolled past that. */
export function scrollBackTo(node) {
  requestAnimationFrame(() => {
    if (node.getBoundingClientRect().top < 0) node.scrollIntoView();
  });
}
