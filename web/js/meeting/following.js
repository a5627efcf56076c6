import { ignoreApiError } from "../core/api.js";
import { every, on } from "../core/events.js";
import { watchLobby } from "../core/live.js";

const GATHERING_MS = 400;
// Moves and spectators aren't announced to the lobby.
const POLL_MS = 5000;

/**
 * Calls `load` whenever the lobby or the queue may have changed: once for a burst, and never twice at a time.
 * @param {() => Promise<unknown>} load @param {AbortSignal} signal
 */
export function followLobby(load, signal) {
  let [busy, stale] = [false, false];

  async function reload() {
    stale = true;
    if (busy) return;
    busy = true;
    while (stale && !signal.aborted && !document.hidden) {
      stale = false;
      await load().catch(ignoreApiError);
      await new Promise((resume) => setTimeout(resume, GATHERING_MS));
    }
    busy = false;
  }

  watchLobby(signal);
  on("lobby", reload, signal);
  on("refresh", reload, signal);
  every(POLL_MS, reload, signal);
}
