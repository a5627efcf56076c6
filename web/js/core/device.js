/** Whether this runs as an app on a home screen. */
export const isInstalled = !!navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/** Whether the browser allows notifications. The page stops until it answers, so ask only if need be. */
export const isPermitted = () => self.Notification?.permission === "granted";
