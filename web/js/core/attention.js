import { on } from "./events.js";
import { knowsNeeds } from "./matches.js";
import { needingMe } from "./queue.js";
import { t } from "./text.js";

let title = "";
let badge = -1;

/** @param {string} text */
export function setTitle(text) {
  title = text;
  showCount();
}

/** Keeps the count of waiting matches in the tab's title and on the app's icon. */
export function showCount() {
  const count = needingMe().length;
  const name = t("common.app");
  document.title = (count ? `(${count}) ` : "") + (title && title !== name ? `${title} · ${name}` : name);
  if (knowsNeeds() && count !== badge) navigator.setAppBadge?.((badge = count)).catch(() => {});
}

/** Closes the notifications about the match on screen, and "your turn" once it no longer is. */
export async function clearNotifications() {
  if (document.hidden) return;
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
  const shown = await registration?.getNotifications?.().catch(() => null);
  if (!knowsNeeds()) return;
  for (const notification of shown ?? []) {
    const path = new URL(notification.data?.url ?? "/", location.href).pathname;
    const opened = path.startsWith("/m/") && path === location.pathname;
    if (opened || (notification.tag === "turns" && !needingMe().length)) notification.close();
  }
}

let inputAt = -Infinity;

export const hadRecentInput = () => performance.now() - inputAt < 60000;

for (const name of ["pointerdown", "pointermove", "keydown"]) {
  addEventListener(name, () => (inputAt = performance.now()), { capture: true });
}
on("match", showCount);
// A push may have changed the badge while the app was away.
on("connection", () => (badge = -1));
