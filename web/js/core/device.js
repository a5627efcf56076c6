/** Whether this runs as an app on a home screen. */
export const isInstalled = !!navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/** Whether the browser allows notifications. */
export const isPermitted = () => self.Notification?.permission === "granted";
