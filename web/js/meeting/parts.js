import { h } from "../core/dom.js";
import { useStyles } from "../core/page.js";
import { t } from "../core/text.js";
import { termsLine } from "../match/words.js";

useStyles("meeting");

const USUAL_SIZE = 15;

/** A question mark says that it is provisional. @param {Rating} rating */
export const ratingText = ({ rating, provisional }) => `${Math.round(rating)}${provisional ? "?" : ""}`;

/** @param {QueueSettings} settings */
export function settingsLine(settings) {
  const { team_size, size } = settings;
  const teams = team_size > 1 && t(`new.team_sizes.${team_size}`);
  return [teams, termsLine(settings), size !== USUAL_SIZE && `${size} × ${size}`].filter(Boolean).join(" · ");
}

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) =>
  h(
    "section",
    { class: "stack meeting-section", "aria-label": title, "data-key": title },
    h("h2", { class: "section-title" }, title),
    children,
  );

/** @param {Child[]} rows @param {string} otherwise */
export const listOr = (rows, otherwise) =>
  rows.length ? h("ul", { class: "list" }, rows) : h("p", { class: "nothing" }, otherwise);
