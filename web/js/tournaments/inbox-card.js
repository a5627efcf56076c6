import { api, ignoreApiError } from "../core/api.js";
import { h, patch } from "../core/dom.js";
import { on } from "../core/events.js";
import { t } from "../core/text.js";
import { noteUnfinished } from "./requests.js";
import { tournamentRow } from "./row.js";

/** @param {Me | null} _player @param {AbortSignal} signal */
export default async function unfinishedTournaments(_player, signal) {
  const element = h("section", { class: "stack", "aria-label": t("tournaments.title") });

  async function load() {
    /** @type {{items: TournamentSummary[]}} */
    const { items } = await api("GET", "/tournaments");
    const unfinished = items.filter(({ status }) => status !== "finished");
    noteUnfinished(unfinished.length > 0);
    element.hidden = !unfinished.length;
    patch(
      element,
      h("h2", { class: "section-title" }, t("tournaments.title")),
      h("ul", { class: "list" }, unfinished.map(tournamentRow)),
    );
  }

  await load();
  on("tournament", () => load().catch(ignoreApiError), signal);
  on("refresh", () => load().catch(ignoreApiError), signal);
  return element;
}
