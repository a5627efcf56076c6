import { api, ApiError, ignoreApiError } from "./api.js";
import { emit } from "./events.js";
import { page } from "./page.js";
import { keysFrom, recall, remember } from "./storage.js";

/** The player on this device, as last known. Null before their first match. @type {Me | null} */
export let me = recall("own.player");

/** Asks the server who this is. Call it after anything that changes the player, a sign-in included. */
export async function loadMe() {
  try {
    setMe(await api("GET", "/me"));
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    setMe(null);
  }
  return me;
}

/**
 * Everything stored under `own.` (cached matches, queued moves, drafts) belongs to one player, and is
 * wiped when that player goes: `setMe(null)` is the device's half of signing out.
 * @param {Me | null} player
 * @param {boolean} [inherits] Whether the old player's matches, and so their unsent moves, are now this
 * one's. A cookie that names someone else by itself belongs to a guest who was merged on another device.
 */
export function setMe(player, inherits = !!player) {
  const changed = me?.id !== player?.id;
  if (changed && me)
    for (const key of keysFrom("own.")) if (!(inherits && key.startsWith("own.move."))) remember(key, null);
  me = player;
  remember("own.player", player);
  if (changed) emit("player");
}

// Another tab has signed in or out.
addEventListener("storage", () => recall("own.player")?.id !== me?.id && loadMe().catch(ignoreApiError));

/** Settles once the server has said who this is, or has failed to. */
export const identified = identify().catch(ignoreApiError);

async function identify() {
  // The back button can bring up a page from before there was a cookie.
  if (page.has_cookie === false && !me) return;
  await loadMe();
  void adoptTimezone();
}

/** Makes a guest if there is no player yet, and takes the name if one is given. @param {string} [name] */
export async function ensurePlayer(name) {
  await identified;
  // Another tab may have made one since, and a second guest would replace its cookie.
  if (!me && (page.has_cookie !== false || recall("own.player"))) await loadMe();
  if (!me) {
    // An invite-only server lets a newcomer in by the link that brought them.
    const invite = location.hash.includes("invite=") ? location.href : undefined;
    await api("POST", "/players", { name: name || undefined, invite });
    page.has_cookie = true;
    await loadMe();
    void adoptTimezone();
  } else if (name && name !== me.name) setMe(await api("PATCH", "/me", { name }));
  return /** @type {Me} */ (me);
}

// Only when this device's zone has changed, or two devices in two zones would overwrite each other.
async function adoptTimezone() {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!me || recall("own.timezone") === timezone) return;
  try {
    await api("PATCH", "/me", { timezone });
    me.timezone = timezone;
    remember("own.timezone", timezone);
  } catch (error) {
    ignoreApiError(error);
  }
}
