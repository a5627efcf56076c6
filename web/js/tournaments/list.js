import { allItems, ignoreApiError } from "../core/api.js";
import { fill, h, patch } from "../core/dom.js";
import { on } from "../core/events.js";
import { identified, me } from "../core/session.js";
import { t } from "../core/text.js";
import { topBar } from "../ui/screen.js";
import { noteUnfinished } from "./requests.js";
import { tournamentRow } from "./row.js";

/** @param {HTMLElement} root @param {Visit} visit */
export default async function tournamentsScreen(root, { signal }) {
  const content = h("div", { class: "contents" });

  async function load() {
    /** @type {TournamentSummary[]} */
    const own = me ? await allItems("/tournaments") : [];
    noteUnfinished(own.some(({ status }) => status !== "finished"));
    patch(
      content,
      own.length
        ? h("ul", { class: "list" }, own.map(tournamentRow))
        : h("p", { class: "empty" }, t("tournaments.none")),
    );
  }

  await identified;
  await load();
  const make = h("a", { class: "button primary", href: "/tournaments/new" }, t("tournaments.new.title"));
  fill(root, topBar(t("tournaments.title")), h("main", { class: "page" }, content, make));
  on("tournament", () => load().catch(ignoreApiError), signal);
  on("refresh", () => load().catch(ignoreApiError), signal);
}
