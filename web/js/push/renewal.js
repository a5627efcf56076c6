// iOS never says that a subscription has changed, and an app may stay open for weeks: look at every opening.
export { renew as default } from "./subscription.js";
