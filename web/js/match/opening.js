import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { notice } from "../ui/screen.js";
import { PRO_DISTANCES } from "./view.js";
import { seatName } from "./words.js";

/** Tells a newcomer what this step of the opening asks for. @param {import("./view.js").View} view */
export function openingGuide(view) {
  const { match } = view;
  const step = openingStep(match);
  if (!step || match.to_act === null || !match.seats[match.to_act].player) return null;
  const mine = match.to_act === match.you;
  const values = { name: seatName(match, match.to_act), distance: PRO_DISTANCES[match.opening] ?? 0 };
  const text = t(`opening.${mine ? "you" : "they"}.${step}`, values);
  const option = (/** @type {string} */ choice) =>
    h(
      "button",
      { class: "button small", "aria-pressed": choice === view.choice, onclick: () => view.set({ choice }) },
      choice !== "place_two" && h("span", { class: ["stone", choice] }),
      t(`opening.choices.${choice}`),
    );
  const options =
    match.actions.includes("choose") && h("div", { class: "buttons" }, match.choices.map(option));
  return notice(`opening-${step}`, text, mine ? "good" : "", options);
}

/** @param {Match} match */
function openingStep({ opening, moves, choices, colors_settled }) {
  if (PRO_DISTANCES[opening]) return ["centre", null, "far"][moves.length];
  if (colors_settled) return null;
  return choices.length ? "choose" : ["first", "second", "third", "fourth", "fifth"][moves.length];
}
