import { hadRecentInput } from "../core/attention.js";
import { h } from "../core/dom.js";
import { on } from "../core/events.js";
import { remember } from "../core/storage.js";
import { t } from "../core/text.js";
import { DAY, now, secondsUntil } from "../core/time.js";
import { ignoreEarlyPresses } from "../ui/screen.js";
import { isOn, offer } from "./offer.js";

const ASK_AGAIN_MS = 7 * DAY * 1000;
const JUST_NOW_SECONDS = 10;

/** Asks a player who has begun to wait for someone. @param {unknown} subject @param {AbortSignal} signal */
export default function notificationCard(subject, signal) {
  function putOff() {
    remember("own.ask_for_push_at", now() + ASK_AGAIN_MS);
    card.remove();
  }

  const card = h(
    "section",
    { class: "card", "aria-label": t("notifications.title") },
    offer(t("notifications.ask"), signal, { putOff, size: "small" }),
  );
  ignoreEarlyPresses(card);
  on("push", () => isOn() && card.remove(), signal);
  // On a small phone it would lie under the dock, just when it matters.
  if (hasJustActed(subject)) requestAnimationFrame(() => card.scrollIntoView({ block: "nearest" }));
  return card;
}

/** @param {any} match */
const hasJustActed = (match) =>
  (match?.turn || (match?.seats && match.invite)) &&
  hadRecentInput() &&
  -secondsUntil(match.updated_at) < JUST_NOW_SECONDS;
