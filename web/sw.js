// A classic, self-contained script, since some browsers run no other kind. The server puts one line in
// front of it that defines `self.release`, so any change to the app also changes this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{version: string, shell: string, files: string[], routes: string[], name: string}} */
const release = /** @type {any} */ (self).release;

const CACHE = `gomoku-${release.version}`;
const SCREENS = release.routes.map((route) => new RegExp(`^${route.replace(/:\w+/g, "[^/]+")}/?$`));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("push", (event) => event.waitUntil(showPush(event.data)));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin) return;
  const isScreen = event.request.mode === "navigate" && SCREENS.some((screen) => screen.test(pathname));
  if (isScreen || pathname.startsWith("/static/")) {
    const kept = caches.match(isScreen ? release.shell : pathname, { ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openApp(event.notification.data.url));
});

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([release.shell, ...release.files]);
  await worker.skipWaiting();
}

// The release before this one stays, for pages that still run it: they reload when their player is idle.
async function activate() {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Always shows something: iOS revokes a subscription whose pushes show nothing.
 * @param {PushMessageData | null} data
 */
async function showPush(data) {
  const { notification = {}, app_badge } = readPush(data);
  const { title = release.name, body, tag, navigate = "/" } = notification;
  // iOS ignores `tag`, so the notification that this one replaces is closed by hand.
  if (tag) for (const replaced of await worker.registration.getNotifications({ tag })) replaced.close();
  const options = {
    body,
    tag,
    renotify: !!tag,
    icon: "/icons/icon-192.png",
    badge: "/icons/badge.png",
    data: { url: navigate },
  };
  await worker.registration.showNotification(title, options);
  if (app_badge != null) await worker.navigator.setAppBadge?.(Number(app_badge)).catch(() => {});
}

/** @param {PushMessageData | null} data */
function readPush(data) {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** @param {string} url */
async function openApp(url) {
  const address = new URL(url, location.origin).href;
  const windows = await worker.clients.matchAll({ type: "window" });
  const showing = windows.find((client) => client.url === address) ?? windows[0];
  try {
    await showing.focus();
    if (showing.url !== address) await showing.navigate(address);
  } catch {
    // There is no window, or the browser won't hand it over.
    await worker.clients.openWindow(address);
  }
}
