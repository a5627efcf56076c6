import { h, svg } from "../core/dom.js";
import { language } from "../core/page.js";
import { t } from "../core/text.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [300, 110, 34, 9];
const GRID_STEP = 50;

/** @param {string} day */
const dayName = (day) => new Date(day).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });

/** A step for each match, since slow matches end weeks apart or all at once. @param {RatingHistory["history"]} history */
export function ratingGraph(history) {
  const ratings = history.map(({ rating }) => Math.round(rating));
  const last = ratings.length - 1;
  if (last < 1) return null;
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const floor = Math.floor(lowest / GRID_STEP) * GRID_STEP;
  const ceiling = Math.floor(highest / GRID_STEP + 1) * GRID_STEP;
  const x = (/** @type {number} */ index) => LEFT + ((WIDTH - MARGIN - LEFT) * index) / last;
  const y = (/** @type {number} */ rating) =>
    MARGIN + ((HEIGHT - 2 * MARGIN) * (ceiling - rating)) / (ceiling - floor);
  const gridLine = (/** @type {number} */ rating) => [
    svg("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(rating), y2: y(rating) }),
    svg("text", { x: 0, y: y(rating) + 3.5 }, rating),
  ];
  const label = t("standing.graph", { first: ratings[0], last: ratings[last], lowest, highest });
  return h(
    "figure",
    { class: "rating-graph" },
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      [floor, (floor + ceiling) / 2, ceiling].map(gridLine),
      svg("polyline", { points: ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ") }),
      svg("circle", { cx: x(last), cy: y(ratings[last]), r: 3.5 }),
    ),
    h(
      "figcaption",
      { class: "hint" },
      [history[0], history[last]].map(({ day }) => h("span", {}, dayName(day))),
    ),
  );
}
