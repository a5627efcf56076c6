import { ignoreApiError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { on } from "../core/events.js";
import { t } from "../core/text.js";
import { button } from "../ui/screen.js";
import { listSubscriptions, pushControls } from "./health.js";
import { isOn, offer } from "./offer.js";
import { known, unsubscribe } from "./subscription.js";

/** This device's notifications, in Settings. @param {AbortSignal} signal */
export function notificationPanel(signal) {
  const panel = h("div", { class: "card" });
  /** @type {string | null | undefined} */
  let shownId;

  async function render() {
    const own = isOn() ? known() : null;
    if (shownId === (own?.id ?? null)) return;
    shownId = own?.id ?? null;
    if (!own) return fill(panel, offer(t("notifications.off"), signal));
    const latest = (await listSubscriptions().catch(ignoreApiError))?.find(({ id }) => id === own.id);
    if (shownId !== own.id) return;
    const turnOff = button(t("notifications.turn_off"), unsubscribe, { class: "quiet" });
    fill(panel, h("p", {}, t("notifications.on")), pushControls(latest ?? own, signal, turnOff));
  }

  on("push", render, signal);
  on("connection", render, signal);
  return render().then(() => panel);
}
