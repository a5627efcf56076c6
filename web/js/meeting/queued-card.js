import { ignoreApiError } from "../core/api.js";
import { h, patch } from "../core/dom.js";
import { on } from "../core/events.js";
import { lacksReady, matches } from "../core/matches.js";
import { t } from "../core/text.js";
import { notice } from "../ui/screen.js";
import { settingsLine } from "./parts.js";
import { fetchQueue } from "./place.js";

/** A place in the queue changes only as one of these begins or ends. */
const readyChecks = () =>
  [...matches.values()]
    .filter((match) => match.you !== null && !match.outcome && lacksReady(match))
    .map(({ id }) => id)
    .join();

/** Reminds a player in the inbox that they are in the queue. @param {unknown} _me @param {AbortSignal} signal */
export default async function queuedCard(_me, signal) {
  const slot = h("div", { class: "contents" });
  let checks = readyChecks();

  async function load() {
    const { place } = await fetchQueue();
    const open = h("a", { class: "button small", href: "/queue" }, t("queue.open"));
    const text = place && !place.match && t("queue.in_it", { settings: settingsLine(place.settings) });
    patch(slot, text && notice("queued", text, "good", open));
  }

  // Not at every snapshot: the queue's own answer brings one.
  function followChecks() {
    if (checks !== (checks = readyChecks())) load().catch(ignoreApiError);
  }

  on("refresh", () => load().catch(ignoreApiError), signal);
  on("match", followChecks, signal);
  await load();
  return slot;
}
