import { h } from "../core/dom.js";
import { on } from "../core/events.js";
import { navigate, showScreen } from "../core/router.js";
import { t } from "../core/text.js";
import { opponentName } from "../match/words.js";
import { button, iconButton, notice, patchControls, smallButton, toast } from "../ui/screen.js";
import { createBench, followMatch, wholePairs } from "./bench.js";
import { fetchPlan, LONGEST_LINE, MOST_LINES, savePlan } from "./plans.js";

/** @param {HTMLElement} root @param {Visit} visit */
export default async function planScreen(root, { params: { id }, query, signal }) {
  const latest = await followMatch(id, signal);
  const match = latest();
  if (!match.actions.includes("plan")) return navigate(`/m/${id}`, { replace: true });
  const lines = await fetchPlan(match);
  const forced = query.get("after");
  if (!lines.length) lines.push(forced && forced === match.forced ? [forced] : []);
  let active = 0;

  /** @param {string} point */
  function onTry(point) {
    if (lines[active].length < LONGEST_LINE) lines[active].push(point);
    else toast(t("study.line_full", { count: LONGEST_LINE }));
    render();
  }

  /** @param {() => unknown} change */
  const edit = (change) => () => {
    change();
    if (!lines.length) lines.push([]);
    active = Math.min(active, lines.length - 1);
    render();
  };

  async function save() {
    const whole = lines.map(wholePairs).filter((line) => line.length);
    await savePlan(match, whole);
    navigate(`/m/${id}`, { replace: true });
    toast(t(whole.length ? "study.plan_saved" : "study.plan_cleared"));
  }

  /** @param {string[]} line @param {number} index */
  function lineRow(line, index) {
    const number = index + 1;
    const moves = line.map((move, place) => [h(place % 2 ? "b" : "span", {}, move), " "]);
    const open = { class: "row", "aria-current": index === active, onclick: edit(() => (active = index)) };
    return h(
      "li",
      { class: "line" },
      h(
        "button",
        open,
        h("span", { class: "chip" }, number),
        h("span", {}, line.length ? moves : t("study.empty_line")),
      ),
      iconButton(
        "trash",
        t("study.delete_line", { number }),
        edit(() => lines.splice(index, 1)),
      ),
    );
  }

  const bench = createBench(root, match, { title: t("menu.plan"), onTry, onChange: render });

  function render() {
    const line = lines[active];
    const outdated = latest().turn !== match.turn || !!latest().outcome;
    const prompt =
      line.length % 2 ? t("study.your_reply") : t("study.their_move", { name: opponentName(match) });
    const add = (/** @type {string[]} */ start) => edit(() => (active = lines.push(start) - 1));
    const ready =
      lines.every((each) => each.length !== 1) && (match.planned || lines.some((each) => each.length));
    bench.show([...match.moves, ...line], match.moves.length, prompt);
    patchControls(
      bench.below,
      outdated && movedOn(latest()),
      h("ol", { class: "list" }, lines.map(lineRow)),
      lines.length < MOST_LINES &&
        lines.every((each) => each.length > 1) &&
        h(
          "div",
          { class: "buttons" },
          smallButton(t("study.add_line"), add([])),
          line.length > 3 && smallButton(t("study.branch"), add(wholePairs(line).slice(0, -2))),
        ),
      h("p", { class: "hint" }, t("study.plan_hint")),
    );
    patchControls(
      bench.dock,
      iconButton(
        "undo",
        t("study.undo"),
        edit(() => line.pop()),
        { disabled: !line.length },
      ),
      button(t("study.save_plan"), save, { class: "study-action", disabled: outdated || !ready }),
    );
  }

  on("match", render, signal);
  render();
}

/** @param {Match} match */
function movedOn(match) {
  const again = match.actions.includes("plan");
  const onwards = again ? () => showScreen() : () => navigate(`/m/${match.id}`, { replace: true });
  const label = t(again ? "study.from_there" : "study.to_match");
  return notice("moved-on", t("study.plan_outdated"), "warn", smallButton(label, onwards));
}
