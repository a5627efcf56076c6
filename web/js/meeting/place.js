import { api } from "../core/api.js";
import { accept } from "../core/matches.js";
import { remember } from "../core/storage.js";

/** @param {QueueOverview} overview */
function noted(overview) {
  // The inbox asks about the queue only on a device that has seen its player in it.
  remember("own.queued", overview.place ? true : null);
  if (overview.place?.match) accept(overview.place.match);
  return overview;
}

export const fetchQueue = async () => noted(await api("GET", "/queue"));

/** @param {object} settings */
export const enterQueue = async (settings) => noted(await api("POST", "/queue", settings));

export async function leaveQueue() {
  await api("DELETE", "/queue");
  return fetchQueue();
}
