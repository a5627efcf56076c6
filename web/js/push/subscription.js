// Keeping the browser's push subscription and the server's copy of it in step.

import { api, ignoreApiError } from "../core/api.js";
import { isPermitted } from "../core/device.js";
import { emit } from "../core/events.js";
import { me } from "../core/session.js";
import { recall, remember } from "../core/storage.js";

const ALL = "/me/push-subscriptions";

/** What the server last said about this device's subscription. @returns {(Subscription & {endpoint: string}) | null} */
export const known = () => recall("own.push");

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Two at once would each replace the other's subscription. @param {() => Promise<void>} work */
function inTurn(work) {
  const done = queue.then(work);
  // `subscribe()` can hang for ever, and must not hold up the next try.
  const patience = queue.then(() => new Promise((resolve) => setTimeout(resolve, 15000)));
  queue = Promise.race([done.catch(() => {}), patience]);
  return done;
}

/** Needs the permission. */
export const subscribe = () => inTurn(bringInStep);

/** Mends a subscription that has died, or was made for another key or another player. */
export async function renew() {
  if (!me || !isPermitted() || !(known() || (await present()))) return;
  await subscribe().catch((error) => (error instanceof DOMException ? keep(null) : ignoreApiError(error)));
}

export const unsubscribe = () =>
  inTurn(async () => {
    await forgetOnServer(known());
    await (await present())?.unsubscribe();
    keep(null);
  });

/** @param {Subscription} subscription @param {string} mode */
export async function setMode({ id }, mode) {
  await api("PATCH", `${ALL}/${id}`, { mode });
  const own = known();
  if (own?.id === id) remember("own.push", { ...own, mode });
}

async function bringInStep() {
  const [{ key }, { pushManager }] = await Promise.all([
    api("GET", "/push/key"),
    navigator.serviceWorker.ready,
  ]);
  const before = known();
  const held = await pushManager.getSubscription();
  let saved = held && isFor(held, key) ? await save(held) : null;
  // The server drops an endpoint that the push service calls gone, so a dead one comes back with a new id.
  const hasDied = saved?.endpoint === before?.endpoint && saved?.id !== before?.id;
  if (!saved?.key_is_current || hasDied) {
    await forgetOnServer(saved);
    await held?.unsubscribe();
    saved = await save(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  }
  if (before && before.id !== saved.id) {
    await forgetOnServer(before);
    await setMode(saved, (saved.mode = before.mode));
  }
  keep(saved);
}

/** @param {PushSubscription} subscription @returns {Promise<Subscription & {endpoint: string}>} */
const save = async (subscription) => ({
  ...(await api("PUT", ALL, subscription.toJSON())),
  endpoint: subscription.endpoint,
});

/** @param {Subscription | null} subscription */
async function forgetOnServer(subscription) {
  if (!subscription) return;
  await api("DELETE", `${ALL}/${subscription.id}`).catch((error) => {
    if (error.status !== 404) throw error;
  });
}

/** @param {PushSubscription} subscription @param {string} key In base64url. */
function isFor(subscription, key) {
  const bytes = new Uint8Array(subscription.options.applicationServerKey ?? new ArrayBuffer(0));
  return String.fromCharCode(...bytes) === atob(key.replaceAll("-", "+").replaceAll("_", "/"));
}

const present = async () =>
  (await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription();

/** @param {Subscription | null} subscription */
function keep(subscription) {
  remember("own.push", subscription);
  emit("push");
}
