import { api, ApiError, ignoreApiError } from "./api.js";
import { emit } from "./events.js";
import { page } from "./page.js";
import { seatKey } from "./seat-key.js";
import { keysFrom, recall, remember } from "./storage.js";
import { t } from "./text.js";

/** The player on this device, as last known. Null before their first match. @type {Me | null} */
export let me = recall("own.player");

// Counts requests for the player and changes to it, so that a slow answer can't undo a newer one.
let meSequence = 0;
let meKnownAt = 0;

/** Asks the server who this is. Every `refresh` does, so `me` follows what other devices change. */
export async function loadMe() {
  const askedAt = ++meSequence;
  const player = await api("GET", "/me").catch((error) => {
    if (error instanceof ApiError && error.status === 401) return null;
    throw error;
  });
  if (askedAt < meKnownAt) return me;
  // If the player is no longer stored, they signed out themselves, in another tab.
  const signedOut = !player && recall("own.player");
  if (player || me) setMe(player);
  meKnownAt = askedAt;
  if (signedOut) remember("signed_out", { name: signedOut.name });
  return me;
}

/**
 * Everything stored under `own.` (cached matches, queued moves, drafts) belongs to one player, and is
 * wiped when that player goes: `setMe(null)` is the device's half of signing out.
 * @param {Me | null} player
 * @param {boolean} [inherits] Whether the old player's matches, and so all that is unsent, are now this
 * one's. A cookie that names someone else by itself belongs to a guest who was merged on another device.
 */
export function setMe(player, inherits = !!player) {
  const former = me;
  const changed = former?.id !== player?.id;
  if (changed && former)
    for (const key of keysFrom("own."))
      if (!(inherits && /^own\.(move|draft|unsent|note)\./.test(key))) remember(key, null);
  me = player;
  meKnownAt = ++meSequence;
  remember("own.player", player);
  if (player || !former) remember("signed_out", null);
  if (changed) emit("player", former);
  if (JSON.stringify(former) !== JSON.stringify(player)) emit("me");
}

// Another tab has signed in or out.
addEventListener("storage", () => recall("own.player")?.id !== me?.id && loadMe().catch(ignoreApiError));

/** Settles once the server has said who this is, or has failed to. */
export const identified = identify().catch(ignoreApiError);

async function identify() {
  // The back button can bring up a page from before there was a cookie.
  if (seatKey || (page.has_cookie === false && !me)) return;
  await loadMe();
}

/** Makes a guest if there is no player yet, and takes the name if one is given. @param {string} [name] */
export async function ensurePlayer(name) {
  if (seatKey) return;
  await identified;
  // Another tab may have made one since, and a second guest would replace its cookie.
  if (!me && (page.has_cookie !== false || recall("own.player"))) await loadMe();
  if (!me) {
    // An invite-only server lets a newcomer in by the link that brought them.
    const invite = location.hash.includes("invite=") ? location.href : undefined;
    await api("POST", "/players", { name: name || undefined, invite });
    page.has_cookie = true;
    if (!(await loadMe())) throw new ApiError(403, { code: "no_cookie", detail: t("common.no_cookie") });
    void adoptTimezone();
  } else if (name && name !== me.name) setMe(await api("PATCH", "/me", { name }));
}

// The player's zone comes from their first device, and travels with it. Another device must not move it,
// and with it the quiet hours.
export async function adoptTimezone() {
  if (!me) return;
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const before = recall("own.timezone");
  if (before === timezone) return;
  try {
    if (me.timezone ? me.timezone === before : !me.quiet_hours)
      setMe(await api("PATCH", "/me", { timezone }));
    remember("own.timezone", timezone);
  } catch (error) {
    ignoreApiError(error);
  }
}
