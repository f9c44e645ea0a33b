// Dragging a card, by mouse or finger. Python hears only where it was dropped.

import "../css/drag.css";

const WANDER = 8; // pixels that a tap may wander

const NUDGES = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * The props that let a card be dragged.
 * @param {Page} page
 */
export function draggable(page, card) {
  return {
    onpointerdown: (event) => startDrag(page, event, card),
    // Or the browser counts a quick drag as a fling, and spends the next tap on stopping it.
    ontouchmove: (event) => event.cancelable && event.preventDefault(),
  };
}

/**
 * An arrow key moves the card that has the focus. True if it did.
 * @param {Page} page
 */
export function nudge(page, { key, target }) {
  const zone = target.closest("[data-zone]");
  if (!zone || !target.matches(".is-movable") || !Object.hasOwn(NUDGES, key)) return false;
  const at = [...zone.querySelectorAll("[data-card]")].indexOf(target) + NUDGES[key];
  if (at >= 0) page.send({ do: "drop", card: target.dataset.card, zone: zone.dataset.zone, at });
  return true;
}

/** @param {Page} page */
function startDrag(page, down, card) {
  if (down.button !== 0) return;
  const node = down.currentTarget;
  const done = new AbortController();
  const { signal } = done;
  let dragging = false;
  let aimedAt = null;

  const aim = (target) => {
    showAim(aimedAt, false);
    aimedAt = target;
    showAim(aimedAt, true);
  };
  const move = (event) => {
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    dragging ||= Math.hypot(x, y) > WANDER;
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
    page.send({
      do: "drop",
      card,
      zone: target?.zone.getAttribute("data-zone") ?? "",
      at: target?.at ?? 0,
    });
    page.root.focus({ preventScroll: true });
    swallowClick();
  };
  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", finish, { signal });
  window.addEventListener("pointercancel", finish, { signal });
}

function showAim(target, on) {
  target?.zone.toggleAttribute("data-over", on);
  (target?.before ?? target?.zone)?.toggleAttribute("data-aim", on);
}

function dropTarget({ clientX, clientY }, dragged) {
  const under = document.elementsFromPoint(clientX, clientY);
  const zone = under.find((node) => node.matches("[data-zone]"));
  if (!zone) return null;
  const others = [...zone.querySelectorAll("[data-card]")].filter((node) => node !== dragged);
  const { flexDirection, display } = getComputedStyle(zone);
  const before = others.find((node) => {
    const box = node.getBoundingClientRect();
    if (flexDirection === "column") return clientY < box.top + box.height / 2;
    if (display === "grid" && (clientY < box.top || clientY > box.bottom)) return clientY < box.top;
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
