// Panning and zooming a plan, and turning a pointer's place into cells.

const SLOP = 8; // pixels that a tap may wander
const [CLOSEST, FURTHEST] = [5, 150]; // cells across

/**
 * The part of the ground in view, in cells: [left, top, width, height].
 * @param {Page} page
 * @param {Placing} placing
 */
export function camera(page, { plan, held }) {
  const moved = page.local.camera;
  if (moved && moved.seat === plan.seat) return moved.view;
  return viewOf([plan.bounds, held?.bounds].filter(Boolean));
}

/** A view of these boxes, with a margin. */
export function viewOf(boxes) {
  const edge = (at, pick) => pick(...boxes.map((box) => box[at]));
  const [left, top] = [edge(0, Math.min), edge(1, Math.min)];
  const [width, height] = [edge(2, Math.max) - left, edge(3, Math.max) - top];
  const [wide, tall] = [Math.max(width + 2, 12), Math.max(height + 2, 11)];
  return [left + (width - wide) / 2, top + (height - tall) / 2, wide, tall];
}

export const viewBox = (view) => view.map((cells) => cells * ART.cell).join(" ");

export function cellsAt(svg, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  return [x / ART.cell, y / ART.cell];
}

function zoomed([left, top, width, height], factor, about) {
  const [x, y] = about ?? [left + width / 2, top + height / 2];
  const by = Math.min(Math.max(1 / factor, CLOSEST / width), FURTHEST / width);
  return [x - (x - left) * by, y - (y - top) * by, width * by, height * by];
}

/**
 * @param {Page} page
 * @param {number[]} [about] the point that stays still, if not the middle
 */
export function zoom(page, placing, factor, about) {
  page.set({
    camera: { seat: placing.plan.seat, view: zoomed(camera(page, placing), factor, about) },
  });
}

/**
 * Follows a press: a tap, a drag of the held tile, a pan, or with a second finger a pinch.
 * @param {Page} page
 */
export function press(page, placing, down, { tapped, dragged }) {
  const svg = down.currentTarget;
  if (down.button !== 0) return;
  if (page.local.fingers) return page.local.fingers.set(down.pointerId, down);
  const fingers = new Map([[down.pointerId, down]]);
  const done = new AbortController();
  let moving = false;
  page.local.fingers = fingers;

  const move = (event) => {
    const before = fingers.get(event.pointerId);
    moving ||= fingers.size > 1 || Math.hypot(event.x - down.x, event.y - down.y) > SLOP;
    if (!before || !moving) return;
    fingers.set(event.pointerId, event);
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (dragged && !other) return dragged(cellsAt(svg, event));
    let view = camera(page, placing);
    if (other) {
      const [was, is] = [before, event].map((it) => Math.hypot(it.x - other.x, it.y - other.y));
      view = zoomed(view, is / was || 1, cellsAt(svg, other));
    } else {
      const [[x0, y0], [x1, y1]] = [cellsAt(svg, before), cellsAt(svg, event)];
      view = [view[0] + x0 - x1, view[1] + y0 - y1, view[2], view[3]];
    }
    page.local.camera = { seat: placing.plan.seat, view };
    svg.setAttribute("viewBox", viewBox(view)); // the rest of the board need not be drawn again
  };
  const lift = (event) => {
    fingers.delete(event.pointerId);
    if (fingers.size) return;
    done.abort();
    page.set({ fingers: null });
    if (!moving && event.type === "pointerup") tapped(cellsAt(svg, event));
  };
  window.addEventListener("pointermove", move, { signal: done.signal });
  window.addEventListener("pointerup", lift, { signal: done.signal });
  window.addEventListener("pointercancel", lift, { signal: done.signal });
}
