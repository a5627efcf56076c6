import { fill, h, patch, svg } from "../core/dom.js";
import { useStyles } from "../core/page.js";
import { inSquares, shownAs } from "../core/preferences.js";
import { t } from "../core/text.js";
import { listen } from "./input.js";
import { dotsPath, gridPath, placeOf, pointAt, squaresPath, starPoints, stonesOf } from "./points.js";

useStyles("board");
useStyles("squares");

/**
 * @typedef {object} Shown
 * @property {string[]} moves Black's first; `pass` is allowed.
 * @property {Color | null} [placing] The colour that a press would place. Without it the board only shows.
 * @property {string | null} [aim] Where the ghost stone stands.
 * @property {string[]} [line] The winning line.
 * @property {Foul[]} [fouls] The forbidden points. The lines of one are drawn when it is aimed at or tried.
 * @property {number} [numbersFrom] Stones from this move on carry a number, counted from there.
 * @property {Record<string, string>} [marks] A class for each of some points: `pending`, `hint`, `bad`, `closed`.
 * @property {Record<string, string>} [letters] For proposed points, whose marks `opening/proposals.js` gives.
 * @property {{within: number, outside: number}} [zone] The shaded area lies between two central squares.
 * @property {boolean} [marking] A press can be undone, so it needs no aiming first.
 * @property {boolean} [erasing] A press on a stone is reported too.
 * @property {boolean} [ghostless] No stone follows the pointer.
 */

/**
 * A board that shows a position and reports points; it knows no network, and of `rule` only the look.
 * It is blank until the first `show`.
 * A touch calls `onAim`, and a mouse click or a second Enter calls `onPlay`. With no `onAim`, lifting
 * the finger calls `onPlay` too.
 * @param {{size: number, rule?: string, study?: boolean, onAim?: (point: string | null) => void, onPlay?: (point: string) => void}} options
 */
export function createBoard({ size, rule = "", study = false, onAim, onPlay = () => {} }) {
  /** @type {Shown} */
  let shown = { moves: [] };
  /** @type {string | null} */
  let hovered = null;
  /** The last point played, which is still empty if it was refused. @type {string | null} */
  let tried = null;
  /** @type {Map<string, HTMLElement>} */
  const cells = new Map();
  const viewBox = `0 0 ${size} ${size}`;
  const lines = Array.from({ length: size }, (_, index) => index);

  const cell = (/** @type {string} */ point) =>
    cells.set(point, h("div", { role: "gridcell", "data-point": point })).get(point);
  const grid = h(
    "div",
    { class: "points", role: "grid" },
    lines.map((row) =>
      h(
        "div",
        { role: "row" },
        lines.map((column) => cell(pointAt(column, row, size))),
      ),
    ),
  );
  const ruling = svg("svg", { viewBox, "aria-hidden": true });
  const shade = svg("svg", { viewBox, "aria-hidden": true });
  const overlay = h("div", { class: "overlay", "aria-hidden": true });
  const element = h(
    "div",
    { class: ["board", study && "study"], style: { "--size": size } },
    h(
      "div",
      { class: "rows", "aria-hidden": true },
      lines.map((row) => h("span", { "data-label": size - row })),
    ),
    h("div", { class: "field-of-play" }, shade, ruling, grid, overlay),
    h(
      "div",
      { class: "columns", "aria-hidden": true },
      lines.map((column) => h("span", { "data-label": pointAt(column, 0, size)[0] })),
    ),
  );

  const input = listen(grid, size, {
    isOpen: (point) => !!shown.placing && (shown.erasing || !shown.moves.includes(point)),
    aimed: () => shown.aim ?? null,
    hover(point) {
      if (point === hovered) return;
      hovered = point;
      draw();
    },
    get aim() {
      return shown.marking ? undefined : onAim;
    },
    play(point) {
      tried = point;
      draw();
      onPlay(point);
    },
  });

  const foulAt = (/** @type {string | null} */ point) => shown.fouls?.find((foul) => foul.point === point);

  function draw(dropped = "") {
    const squares = inSquares(rule);
    if (!ruling.firstChild || squares !== element.classList.contains("squares"))
      fill(ruling, linesOf(size, squares));
    element.classList.toggle("squares", squares);
    patch(shade, shown.zone && zoneShape(shown.zone, size));
    grid.setAttribute(
      "aria-label",
      t(`board.${study ? "study" : shown.marking ? "marking" : "label"}`, { size }),
    );
    const stones = stonesOf(shown.moves);
    const ghost = shown.placing && !shown.ghostless ? (shown.aim ?? hovered) : null;
    for (const [point, cell] of cells)
      drawPoint(cell, point, stones.get(point), point === ghost, point === dropped);
    grid.classList.toggle("open", !!shown.placing);
    const foulLines = foulAt(ghost ?? tried)?.lines ?? [];
    patch(
      overlay,
      !!shown.line?.length && lineThrough(shown.line, size, "winning-line"),
      foulLines.map((line) => lineThrough(line, size, "foul-line")),
      ghost && crossHairs(ghost, size),
    );
  }

  /** @param {HTMLElement} cell @param {string} point @param {import("./points.js").Stone | undefined} stone */
  function drawPoint(cell, point, stone, ghost = false, dropped = false) {
    const last = point === shown.moves.at(-1);
    const forbidden = foulAt(point)?.kind;
    const number = stone && stone.number - (shown.numbersFrom ?? Infinity) + 1;
    const mark = shown.marks?.[point];
    const letter = shown.letters?.[point] ?? "";
    const drops = dropped || (last && cell.classList.contains("drop"));
    const kind = stone ? stone.color : ghost ? `ghost ${shown.placing}` : "";
    const className = [kind, last && "last", drops && "drop", forbidden && "forbidden", mark]
      .filter(Boolean)
      .join(" ");
    const notes = [
      stone ? shownAs(stone.color, rule) : "empty",
      last && "last",
      forbidden && "forbidden",
      forbidden,
      mark,
    ];
    const label = [point, ...notes.filter(Boolean).map((note) => t(`board.${note}`, { letter }))].join(", ");
    if (cell.className !== className) cell.className = className;
    if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
    if (number && number > 0) cell.dataset.number = String(number);
    else delete cell.dataset.number;
    if (letter) cell.dataset.letter = letter;
    else delete cell.dataset.letter;
  }

  return {
    element,
    /** Ignores presses for half a second, as a new board does by itself. */
    guard: input.guard,
    /** @param {Shown} next */
    show(next) {
      const grew = next.moves.length > shown.moves.length && element.isConnected;
      if (next.moves.join() !== shown.moves.join()) {
        hovered = tried = null;
        input.dropPress();
      }
      shown = next;
      draw(grew ? next.moves.at(-1) : "");
    },
  };
}

/**
 * The place of a screen's main board. It tells the stylesheet how much height the rest takes, so that the
 * board makes room for whatever the dock holds.
 * @param {ReturnType<typeof createBoard>} board @param {HTMLElement} dock
 */
export function boardArea(board, dock) {
  const area = h("div", { class: "board-area" }, board.element);
  new ResizeObserver(() => {
    const width = area.offsetWidth;
    area.style.setProperty("--around", `${area.offsetTop + dock.offsetHeight}px`);
    // A click plays at once, and the point under it has just changed.
    if (area.offsetWidth !== width && matchMedia("(hover: hover)").matches) board.guard();
  }).observe(dock);
  return area;
}

/** @param {number} size @param {boolean} squares */
const linesOf = (size, squares) =>
  squares
    ? svg("path", { class: "lines", d: squaresPath(size) })
    : [
        svg("path", { class: "lines", d: gridPath(size) }),
        svg("rect", { class: "lines edge", x: 0.5, y: 0.5, width: size - 1, height: size - 1 }),
        svg("path", { class: "stars", d: dotsPath(starPoints(size), size) }),
      ];

/** @param {{within: number, outside: number}} zone @param {number} size */
function zoneShape({ within, outside }, size) {
  const square = (/** @type {number} */ side) =>
    `M${(size - side) / 2} ${(size - side) / 2}h${side}v${side}h${-side}z`;
  return within + outside > 0 && svg("path", { class: "zone", d: square(within || size) + square(outside) });
}

/** @param {string[]} line @param {number} size @param {string} kind */
function lineThrough(line, size, kind) {
  const places = line
    .map((point) => placeOf(point, size))
    .sort((a, b) => a.column - b.column || a.row - b.row);
  const d = `M${places.map(({ column, row }) => `${column}.5 ${row}.5`).join(" ")}`;
  return svg("svg", { viewBox: `0 0 ${size} ${size}` }, svg("path", { class: kind, d, pathLength: 1 }));
}

/** @param {string} point @param {number} size */
function crossHairs(point, size) {
  const { column, row } = placeOf(point, size);
  const style = { "--column": column, "--row": row };
  return h("div", { class: "cross-hairs", style }, h("b", {}, point));
}
