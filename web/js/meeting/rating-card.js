import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { seatName } from "../match/words.js";
import { ratingText } from "./parts.js";

/** What a finished match did to the ratings. @param {Match} match */
export default async function ratingCard(match) {
  /** @type {{items: (Rating & {seat: number, change: number})[]}} */
  const { items } = await api("GET", `/matches/${match.id}/ratings`);
  if (match.you) items.reverse();
  const rows = items.map((after) => {
    const change = Math.round(after.change);
    return h(
      "li",
      { class: "row" },
      h("bdi", { class: "grow clip" }, seatName(match, after.seat)),
      h("b", {}, ratingText(after)),
      h(
        "span",
        { class: ["chip", change < 0 ? "bad" : "good"] },
        `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
      ),
    );
  });
  return !!rows.length && h("ul", { class: "list", "aria-label": t("standing.new_ratings") }, rows);
}
