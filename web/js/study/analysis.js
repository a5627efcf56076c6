import { fill, h } from "../core/dom.js";
import { on } from "../core/events.js";
import { navigate } from "../core/router.js";
import { t } from "../core/text.js";
import { drafts, playOnAddress } from "../match/view.js";
import { moveName } from "../match/words.js";
import { button, iconButton, notice, patchControls, smallButton, toast } from "../ui/screen.js";
import { beginsWith, createBench, followMatch, sharedLength, wholePairs } from "./bench.js";
import { openNotebook } from "./notebook.js";
import { fetchPlan, LONGEST_LINE, savePlan } from "./plans.js";

/** @param {HTMLElement} root @param {Visit} visit */
export default async function analysisScreen(root, { params: { id }, query, signal }) {
  const latest = await followMatch(id, signal);
  let match = latest();
  const notebook = match.you === null ? null : await openNotebook(id, signal);
  /** The line being looked at, from the first move, and how much of it is on the board. */
  let line = match.moves;
  let shown = Math.min(line.length, Number(query.get("at")?.match(/^\d+$/) ?? Infinity));
  const onBoard = () => line.slice(0, shown);

  /** @param {string[]} moves */
  function showLine(moves, count = moves.length) {
    [line, shown] = [moves, Math.max(0, Math.min(moves.length, count))];
    render();
  }

  /** @param {string} point */
  const onTry = (point) => showLine(line[shown] === point ? line : [...onBoard(), point], shown + 1);

  /** @param {string[][]} variations */
  async function keepVariations(variations) {
    await notebook?.saveVariations(variations);
    render();
  }

  /** @param {string[]} moves @param {number} index @param {string[][]} all */
  function variationRow(moves, index, all) {
    const real = sharedLength(moves, latest().moves);
    const text = moves.slice(real).map(moveName).join(" ") || t("study.as_played");
    const remove = () => keepVariations(all.filter((other) => other !== moves));
    const open = {
      class: "row",
      "aria-current": `${moves}` === `${onBoard()}`,
      onclick: () => showLine(moves),
    };
    return h(
      "li",
      { class: "line" },
      h("button", open, h("span", { class: "chip" }, real + 1), h("span", {}, text)),
      planButton(latest(), moves),
      iconButton("trash", t("study.delete_variation", { number: index + 1 }), remove),
    );
  }

  const bench = createBench(root, match, { title: t("match.analysis"), onTry, onChange: render });
  const panel = h("div", { class: "contents" });
  fill(bench.below, panel, notebook?.noteField);

  function render() {
    const moves = onBoard();
    const real = sharedLength(moves, match.moves);
    const variations = notebook?.variations() ?? [];
    const isNew = moves.length > real && !variations.some((saved) => `${saved}` === `${moves}`);
    const catchUp = () => showLine((match = latest()).moves);
    bench.show(moves, real, t("study.try"));
    patchControls(
      panel,
      latest().turn !== match.turn &&
        notice("moved-on", t("study.moved_on"), "warn", smallButton(t("study.from_there"), catchUp)),
      isNew &&
        h(
          "div",
          { class: "buttons" },
          notebook && smallButton(t("study.save_variation"), () => keepVariations([...variations, moves])),
          planButton(latest(), moves),
          h("a", { class: "button small", href: playOnAddress(match, moves) }, t("match.play_on")),
        ),
      !!variations.length &&
        h("ul", { class: "list", "aria-label": t("study.variations") }, variations.map(variationRow)),
    );
    patchControls(
      bench.dock,
      iconButton("undo", t("study.reset"), catchUp),
      iconButton("previous", t("match.previous_move"), () => showLine(line, shown - 1)),
      iconButton("next", t("match.next_move"), () => showLine(line, shown + 1)),
      button(t("study.done"), () => navigate(`/m/${id}`, { replace: true })),
    );
  }

  on("match", render, signal);
  render();
}

/** Null unless the variation goes on from the match's present position. @param {Match} match @param {string[]} moves */
function planButton(match, moves) {
  const ahead = moves.slice(match.moves.length);
  const myTurn = match.actions.includes("move");
  const line = wholePairs(ahead.slice(myTurn ? 1 : 0)).slice(0, LONGEST_LINE);

  const plans = myTurn ? match.team_size === 1 && match.colors_settled : match.actions.includes("plan");
  if (!plans || !line.length || match.opponent === "computer" || !beginsWith(moves, match.moves)) return null;

  // The first move is a real one, so it is only aimed: the match screen asks for its confirmation.
  function aimFirstMove() {
    drafts.set(match.id, {
      ...drafts.get(match.id),
      variation: { turn: match.turn, moves: [ahead[0], ...line] },
    });
    navigate(`/m/${match.id}`, { replace: true });
  }

  async function addToPlan() {
    const others = (await fetchPlan(match)).filter((planned) => !beginsWith(line, planned));
    await savePlan(match, [...others, line]);
    toast(t("study.plan_saved"));
  }

  return smallButton(t("study.make_plan"), myTurn ? aimFirstMove : addToPlan);
}
