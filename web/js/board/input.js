import { placeOf, pointAt } from "./points.js";

const GUARD_MS = 500;
/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-99, 0],
  End: [99, 0],
  PageUp: [0, -99],
  PageDown: [0, 99],
};

// Heard on the window, since a guarded board hears nothing, yet gets the click that ends a long press.
let pointerAt = -Infinity;
for (const name of ["pointerdown", "pointerup"]) {
  addEventListener(name, (event) => (pointerAt = event.timeStamp), { capture: true });
}

/**
 * Turns fingers, mouse, keys and screen readers into points.
 * @param {HTMLElement} grid @param {number} size
 * @param {{isOpen: (point: string) => boolean, aimed: () => string | null, hover: (point: string | null) => void,
 *   aim?: (point: string | null) => void, play: (point: string) => void}} board
 */
export function listen(grid, size, board) {
  /** @type {{id: number, point: string | null, aimBefore: string | null} | null} */
  let press = null;
  let guardedUntil = 0;
  let guardTimer = 0;

  let cursor = pointAt(size >> 1, size >> 1, size);

  const cellOf = (/** @type {string} */ point) =>
    /** @type {HTMLElement} */ (grid.querySelector(`[data-point=${point}]`));

  /** @param {PointerEvent} event */
  function openPointUnder({ clientX, clientY }) {
    const box = grid.getBoundingClientRect();
    const column = Math.floor(((clientX - box.left) / box.width) * size);
    const row = Math.floor(((clientY - box.top) / box.height) * size);
    const point = pointAt(column, row, size);
    return Math.min(column, row) >= 0 && Math.max(column, row) < size && board.isOpen(point) ? point : null;
  }

  /** @param {PointerEvent} event */
  function slide(event) {
    const point = openPointUnder(event);
    if (event.pointerType === "mouse") board.hover(point);
    else if (press?.id !== event.pointerId) return;
    else if (!board.aim) board.hover(point);
    else if (point && point !== board.aimed()) board.aim(point);
  }

  // The browser took the gesture for a scroll or a zoom, or a second finger came down.
  function cancel() {
    if (press) board.aim?.(press.aimBefore);
    press = null;
    board.hover(null);
  }

  grid.onpointerdown = (event) => {
    if (!event.isPrimary) return cancel();
    if (event.button || event.timeStamp < guardedUntil) return;
    press = { id: event.pointerId, point: openPointUnder(event), aimBefore: board.aimed() };
    slide(event);
  };
  grid.onpointermove = slide;
  // Chromium would take a quick slide for a fling, and spend the next tap on stopping it.
  grid.addEventListener(
    "touchmove",
    (event) => press && event.cancelable && grid.matches(".open") && event.preventDefault(),
    {
      passive: false,
    },
  );
  grid.onpointercancel = cancel;
  grid.onpointerleave = () => {
    press = null;
    board.hover(null);
  };
  grid.onpointerup = (event) => {
    const point = openPointUnder(event);
    const mouse = event.pointerType === "mouse";
    const plays = press?.id === event.pointerId && (mouse ? point === press.point : !board.aim);
    press = null;
    if (point && plays) board.play(point);
  };

  /** @param {string} point @param {Event} event */
  function choose(point, event) {
    if (!board.isOpen(point) || event.timeStamp < guardedUntil) return;
    if (board.aim && board.aimed() !== point) board.aim(point);
    else board.play(point);
  }

  // A screen reader clicks without a pointer.
  grid.onclick = (event) => {
    const point = /** @type {HTMLElement} */ (event.target).dataset.point;
    if (point && event.timeStamp - pointerAt > GUARD_MS) choose(point, event);
  };

  grid.onkeydown = (event) => {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) moveCursor(step);
    else if (event.key === "Escape") board.aim?.(null);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) choose(cursor, event);
    event.preventDefault();
    event.stopPropagation();
  };

  /** @param {[number, number]} step */
  function moveCursor([right, down]) {
    const { column, row } = placeOf(cursor, size);
    const onBoard = (/** @type {number} */ line) => Math.max(0, Math.min(size - 1, line));
    const left = cellOf(cursor);
    cursor = pointAt(onBoard(column + right), onBoard(row + down), size);
    const reached = cellOf(cursor);
    reached.tabIndex = 0;
    reached.focus();
    if (left !== reached) left.removeAttribute("tabindex");
  }

  // Counted from the first frame, which on a slow phone comes long after the board was built.
  function guard() {
    press = null;
    guardedUntil = Infinity;
    grid.classList.add("guarded");
    clearTimeout(guardTimer);
    requestAnimationFrame(() => {
      guardedUntil = performance.now() + GUARD_MS;
      clearTimeout(guardTimer);
      guardTimer = setTimeout(() => grid.classList.remove("guarded"), GUARD_MS);
    });
  }

  cellOf(cursor).tabIndex = 0;
  guard();
  return { guard, dropPress: () => void (press = null) };
}
