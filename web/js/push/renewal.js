import { renew } from "./subscription.js";

/** iOS never says that a subscription has changed, and an app may stay open for weeks: look at every open. */
export default function keepRenewing() {
  document.addEventListener("visibilitychange", () => document.hidden || renew());
  return renew();
}
