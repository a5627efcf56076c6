import { allItems, api, ignoreApiError } from "../core/api.js";
import { hadRecentInput } from "../core/attention.js";
import { on } from "../core/events.js";
import { amend, isCurrent } from "../core/matches.js";
import { announce } from "../ui/screen.js";
import { seatName } from "./words.js";

/**
 * Shows the player what was said, and tells the server which turn a person has seen, so that no push
 * is sent for it. An open page proves nothing: it must be in front, and in use.
 * @param {import("./view.js").View} view @param {AbortSignal} signal
 */
export function attend(view, signal) {
  const { id } = view.match;
  let reported = -1;
  let reading = false;

  /** @param {Message | undefined} message */
  function hear(message) {
    if (!message || message.seat === view.match.you || view.match.muted?.messages) return;
    if (message.id !== view.heard?.id) announce(`${seatName(view.match, message.seat)}: ${message.text}`);
    view.set({ heard: message });
    reported = -1;
  }

  async function readUnread() {
    reading = true;
    try {
      const messages = await allItems(`/matches/${id}/messages`);
      hear(messages.findLast((message) => message.seat !== view.match.you));
      amend(id, { unread: 0 });
    } finally {
      reading = false;
    }
  }

  async function report() {
    if (view.match.you === null || reading || document.hidden || !isCurrent(id)) return;
    if (view.match.unread) await readUnread();
    const { turn, version } = view.match;
    if (reported === version || signal.aborted || !document.hasFocus() || !hadRecentInput()) return;
    reported = version;
    await api("POST", `/matches/${id}/seen`, { turn, version });
  }

  const check = () => void report().catch(ignoreApiError);
  on("message", ({ match, message }) => match === id && (hear(message), check()), signal);
  on("match", check, signal);
  for (const name of ["pointerdown", "keydown", "focus"]) addEventListener(name, check, { signal });
  check();
}
