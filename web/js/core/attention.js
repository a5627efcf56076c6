import { isPermitted } from "./device.js";
import { on } from "./events.js";
import { knowsNeeds } from "./matches.js";
import { lazy } from "./page.js";
import { needingMe } from "./queue.js";
import { t } from "./text.js";

let title = "";
let badge = -1;
let notificationsDue = 0;
let notificationsUpdated = Promise.resolve();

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

/** Changes that come together count as one, and each update waits for the one before. */
function updateNotifications() {
  notificationsDue ||= setTimeout(() => {
    notificationsDue = 0;
    // After a failure they stay as they are until the next change.
    notificationsUpdated = notificationsUpdated.then(updateIfAnyShow).catch(() => {});
  }, 200);
}

async function updateIfAnyShow() {
  if (!isPermitted()) return;
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration && (await registration.getNotifications()).length)
    await (await lazy(import("../push/shown.js"))).updateShown(registration);
}

let inputAt = -Infinity;
let inFrontAt = 0;

export const hadRecentInput = () => performance.now() - inputAt < 60000;

/** A page that was left open on a desk is visible too, so that alone isn't enough. */
export const isLooking = () =>
  !document.hidden && (hadRecentInput() || performance.now() - inFrontAt < 10000);

for (const name of ["pointerdown", "pointermove", "keydown"]) {
  addEventListener(name, () => (inputAt = performance.now()), { capture: true });
}
document.addEventListener("visibilitychange", () => (inFrontAt = performance.now()));
on("screen", () => {
  inFrontAt = performance.now();
  updateNotifications();
});
on("me", updateNotifications);
on("match", updateNotifications);
on("match", showCount);
// A push may have changed the badge while the app was away.
on("connection", () => (badge = -1));
