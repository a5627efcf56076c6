import { api } from "../core/api.js";
import { h, patch } from "../core/dom.js";
import { emit, on } from "../core/events.js";
import { matches } from "../core/matches.js";
import { useStyles } from "../core/page.js";
import { t } from "../core/text.js";
import { icon } from "../ui/icons.js";
import { button } from "../ui/screen.js";
import { untilReady } from "./waiting.js";

useStyles("coach");

const BULB = "M9 18h6m-5 3h4M9 15c-6-5-2-12 3-12s9 7 3 12z";

/** Stays for the whole match, so that what is under it doesn't jump at each turn. */
export default function hintCard(/** @type {Match} */ first, /** @type {AbortSignal} */ signal) {
  const path = `/matches/${first.id}/hint`;
  const latest = () => matches.get(first.id) ?? first;
  const card = h("div", { class: "hint-row" });
  let said = { turn: -1, text: "" };
  let asking = new AbortController();

  /** @param {number} turn @param {string} text */
  function say(turn, text) {
    said = { turn, text };
    render();
  }

  async function ask() {
    const { turn } = latest();
    asking = new AbortController();
    say(turn, t("coach.thinking"));
    try {
      /** @type {Hint | null} */
      const hint = await untilReady(path, await api("POST", path), asking.signal);
      if (!hint?.point) return;
      emit("marks", { match: first.id, turn: hint.turn, marks: { [hint.point]: "hint" } });
      say(hint.turn, advice(latest(), hint.point, hint.forced_win));
    } catch (error) {
      say(turn, "");
      if (latest().turn === turn) throw error;
    }
  }

  function render() {
    const { turn, actions } = latest();
    if (said.turn !== turn) asking.abort();
    patch(
      card,
      button([icon(BULB), t("coach.hint")], ask, { class: "small", disabled: !actions.includes("hint") }),
      h("p", { role: "status" }, said.turn === turn && said.text),
    );
  }

  on("match", render, signal);
  signal.addEventListener("abort", () => asking.abort());
  render();
  return card;
}

/** @param {Match} match @param {string} point @param {Color | null} forcedWin */
function advice(match, point, forcedWin) {
  if (point === "pass") return t("coach.advice.pass");
  const mine = match.seats[match.you ?? 0].color;
  return t(`coach.advice.${!forcedWin ? "plain" : forcedWin === mine ? "wins" : "lost"}`, { point });
}
