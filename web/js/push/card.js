import { h } from "../core/dom.js";
import { on } from "../core/events.js";
import { remember } from "../core/storage.js";
import { t } from "../core/text.js";
import { DAY, now } from "../core/time.js";
import { button, ignoreEarlyPresses } from "../ui/screen.js";
import { isOn, offer } from "./offer.js";

const ASK_AGAIN_MS = 7 * DAY * 1000;

/** Asks a player who has begun to wait for someone. @param {unknown} _ @param {AbortSignal} signal */
export default function notificationCard(_, signal) {
  function putOff() {
    remember("own.ask_for_push_at", now() + ASK_AGAIN_MS);
    card.remove();
  }

  const later = () => button(t("notifications.not_now"), putOff, { class: "quiet" });
  const card = h(
    "section",
    { class: "card" },
    h("h2", {}, t("notifications.ask")),
    offer(t("notifications.pitch"), signal, later),
  );
  ignoreEarlyPresses(card);
  on("push", () => isOn() && card.remove(), signal);
  return card;
}
