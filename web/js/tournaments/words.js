import { t } from "../core/text.js";

/** 2½ rather than 2.5. Sonneborn-Berger also needs quarters. @param {number} points */
export function score(points) {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4];
  return points < 1 && fraction ? fraction : `${Math.floor(points)}${fraction}`;
}

/** @param {Tournament} tournament @param {string | null} playerId */
export const standingOf = (tournament, playerId) =>
  tournament.standings.find(({ player }) => player.id === playerId);

/** @param {Tournament} tournament @param {string | null} playerId */
export const nameOf = (tournament, playerId) =>
  standingOf(tournament, playerId)?.player.name ?? t("tournaments.undecided");

/** @param {TournamentHeading} tournament @param {number} count */
export const summaryLine = ({ format }, count) =>
  `${t(`tournaments.formats.${format}`)} · ${t("tournaments.player_count", { count })}`;

/** @param {Tournament} tournament @param {number} number */
export function roundName({ format, rounds }, number) {
  const name = format === "knockout" && ["final", "semi_finals", "quarter_finals"][rounds.length - number];
  return t(`tournaments.rounds.${name || "numbered"}`, { number });
}
