import { ignoreApiError } from "../core/api.js";
import { h } from "../core/dom.js";
import { fetchMatch, isCurrent, matches } from "../core/matches.js";
import { t } from "../core/text.js";
import { matchRow } from "../inbox/row.js";

// More would push the table off the screen. The inbox has them all.
const MOST_SHOWN = 3;

/** @param {Tournament} tournament */
const runningIds = ({ rounds, you }) =>
  rounds
    .flatMap((round) => round.pairings)
    .filter(({ players }) => you && players.includes(you))
    .flatMap((pairing) => pairing.matches)
    .flatMap(({ id, score }) => (id && !score ? id : []));

/** @param {Tournament} tournament */
export function fetchOwnMatches(tournament) {
  for (const id of runningIds(tournament)) if (!isCurrent(id)) fetchMatch(id).catch(ignoreApiError);
}

/** @param {Tournament} tournament */
export function ownMatches(tournament) {
  const own = runningIds(tournament).flatMap((id) => matches.get(id) ?? []);
  own.sort((a, b) => Number(b.needs_you) - Number(a.needs_you));
  const count = own.length - MOST_SHOWN;
  const more =
    count > 0 && h("li", {}, h("a", { class: "row", href: "/" }, t("tournaments.more_matches", { count })));
  return (
    own.length > 0 &&
    h("ul", { class: "list", "data-key": "own" }, own.slice(0, MOST_SHOWN).map(matchRow), more)
  );
}
