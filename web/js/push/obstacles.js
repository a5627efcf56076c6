import { isInstalled } from "../core/device.js";
import { t } from "../core/text.js";
import { here, insideAnotherApp, onIos } from "../identity/browsers.js";

/**
 * Why push can't work in this browser, or null if it may.
 * @returns {{text: string, guided?: boolean} | null} If `guided`, /install leads the way out.
 */
export function obstacle() {
  if (!isSecureContext) return { text: t("notifications.insecure") };
  if (insideAnotherApp) return { text: t("notifications.inside_app"), guided: true };
  if (onIos && !isInstalled) return { text: t("notifications.needs_home_screen"), guided: true };
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    return { text: t(onIos ? "notifications.old_ios" : "notifications.unsupported") };
  }
  return Notification.permission === "denied" ? { text: t(`notifications.blocked.${whereToAllow()}`) } : null;
}

function whereToAllow() {
  if (onIos) return "ios";
  if (isInstalled && here.system === "Android") return "android_app";
  if (here.browser === "Firefox") return "firefox";
  return here.browser === "Safari" ? "safari" : "chrome";
}

/** When the permission is there, but the browser gets no subscription from its maker. */
export const failureToSubscribe = () =>
  t(navigator.brave ? "notifications.brave" : "notifications.no_service");
