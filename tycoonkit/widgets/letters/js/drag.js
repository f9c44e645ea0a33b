// Dragging a card, by mouse or finger. Python hears only where it was dropped.

const SLOP = 8; // pixels that a tap may wander

export function startDrag(page, down, card) {
  if (down.button !== 0) return;
  const node = down.currentTarget;
  const done = new AbortController();
  const { signal } = done;
  let dragging = false;
  let aimedAt = null;

  const aim = (target) => {
    aimedAt?.removeAttribute("data-aim");
    aimedAt = target && (target.before ?? target.zone);
    aimedAt?.setAttribute("data-aim", "");
  };
  const move = (event) => {
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    dragging ||= Math.hypot(x, y) > SLOP;
    if (!dragging) return;
    node.dataset.dragged = "";
    node.style.translate = `${x}px ${y}px`;
    aim(dropTarget(event, node));
  };
  const finish = (event) => {
    done.abort();
    if (!dragging) return;
    const target = dropTarget(event, node);
    aim(null);
    delete node.dataset.dragged;
    node.style.translate = "";
    if (event.type === "pointercancel") return;
    page.send({ do: "drop", card, zone: target?.zone.dataset.zone ?? "", at: target?.at ?? 0 });
    page.root.focus({ preventScroll: true });
    swallowClick();
  };
  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", finish, { signal });
  window.addEventListener("pointercancel", finish, { signal });
}

function dropTarget({ clientX, clientY }, dragged) {
  const under = document.elementsFromPoint(clientX, clientY);
  const zone = under.find((node) => node.matches("[data-zone]"));
  if (!zone) return null;
  const others = [...zone.querySelectorAll("[data-card]")].filter((node) => node !== dragged);
  const before = others.find((node) => {
    const box = node.getBoundingClientRect();
    return clientX < box.left + box.width / 2;
  });
  return { zone, before, at: before ? others.indexOf(before) : others.length };
}

/** A mouse follows the end of a drag with a click, which is no tap. */
function swallowClick() {
  const swallow = (event) => event.stopPropagation();
  window.addEventListener("click", swallow, { capture: true });
  setTimeout(() => window.removeEventListener("click", swallow, { capture: true }));
}
