import { api, ApiError, ignoreApiError, reachable } from "../core/api.js";
import { on } from "../core/events.js";
import { watch } from "../core/live.js";
import { fetchMatch, isCurrent, matches } from "../core/matches.js";
import { lazy } from "../core/page.js";
import { cameByLink, setAddress, showScreen } from "../core/router.js";
import { prepareDurations } from "../core/time.js";
import { showInvitation } from "./join.js";
import { leadToCurrentGame } from "./offers.js";
import { showTable } from "./table.js";

/** @param {HTMLElement} root @param {Visit} visit */
export default async function matchScreen(root, { params: { id }, query, signal }) {
  const invite = new URLSearchParams(location.hash.slice(1)).get("invite")?.match(/[\w.~-]*[\w-]/)?.[0];
  const known = matches.get(id);
  const seated = known && known.you !== null;
  const look = async () => (invite && (await preview(id, invite))) || fetchMatch(id);
  const looking = seated ? known : look();
  prepareDurations();
  const match = await looking;
  if (signal.aborted) return;
  if (match.actions.includes("join")) return showInvitation(root, match, invite, look, signal);

  const followOldLink = async () => cameByLink() && leadToCurrentGame(id, signal).catch(ignoreApiError);
  let asking = 0;

  async function stayCurrent() {
    asking += 1;
    await fetchMatch(id).catch((error) => {
      // A match that was kept on this device may be gone, or no longer this player's to see.
      if (error.status === 404 && !signal.aborted && matches.delete(id)) void showScreen();
      ignoreApiError(error);
    });
    asking -= 1;
  }

  if (!matches.has(id)) await fetchMatch(id);
  else if (seated) void stayCurrent().then(followOldLink);
  if (!seated) await followOldLink();
  const opening = match.opening === "free" ? null : await lazy(import("../opening/answering.js"));
  if (signal.aborted) return;
  setAddress(location.pathname);
  showTable(root, id, signal, { invited: !!invite, shares: query.has("share"), opening });
  watch(id, signal);
  on("refresh", stayCurrent, signal);
  // An answer that ends an outage must not ask for another: beside a request that keeps failing, each would.
  on("connection", () => reachable && !asking && !isCurrent(id) && stayCurrent(), signal);
}

/**
 * Null if the invite is no good: its holder may still watch.
 * @param {string} id @param {string} invite @returns {Promise<Match | null>}
 */
async function preview(id, invite) {
  try {
    return await api("POST", `/matches/${id}/preview`, { invite });
  } catch (error) {
    if (error instanceof ApiError && [400, 403].includes(error.status)) return null;
    throw error;
  }
}
