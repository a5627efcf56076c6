import { ignoreApiError } from "./core/api.js";
import { on } from "./core/events.js";
import { followLanguage } from "./core/language.js";
import { goLive } from "./core/live.js";
import { fetchNeedingMe } from "./core/matches.js";
import { lazy } from "./core/page.js";
import { applyTheme } from "./core/preferences.js";
import { flushQueue } from "./core/queue.js";
import { navigate, startRouter } from "./core/router.js";
import { adoptTimezone, identified, loadMe, me } from "./core/session.js";
import { keysFrom, recall } from "./core/storage.js";
import { installServiceWorker } from "./core/updates.js";
import { atOpening } from "./extensions.js";

function catchUp() {
  flushQueue();
  if (keysFrom("own.unsent.").length || keysFrom("own.note.").length)
    lazy(import("./study/unsent.js")).then(
      ({ sendUnsent }) => sendUnsent(),
      () => {},
    );
}

const followPlayer = () => me && loadMe().catch(ignoreApiError);

function tellOfSignOut() {
  if (recall("signed_out"))
    lazy(import("./identity/signed-out.js"))
      .then(({ tell }) => tell())
      .catch(() => {});
}

/** After a tap on a notification, the service worker asks where each page is, and sends one on. */
function answerWorker(/** @type {MessageEvent} */ { data, ports }) {
  if (data.type === "locate") ports[0].postMessage(location.pathname);
  else if (data.type === "open") navigate(data.path);
}

function runOpeningTasks() {
  for (const { when, load } of atOpening)
    if (me && when())
      lazy(load()).then(
        (task) => task.default(),
        () => {},
      );
}

async function launch() {
  applyTheme();
  on("refresh", catchUp);
  on("refresh", followPlayer);
  // Not also at launch, since the socket's first answer or failure brings a refresh.
  on("refresh", () => fetchNeedingMe().catch(ignoreApiError));
  on("own", followPlayer);
  on("player", catchUp);
  on("screen", tellOfSignOut);
  navigator.serviceWorker?.addEventListener("message", answerWorker);
  catchUp();
  goLive();
  // A code after the # may work only once.
  const mayReload = !location.hash || location.hash.startsWith("#invite=");
  void identified.then(() => {
    on("me", () => followLanguage().catch(ignoreApiError));
    return followLanguage(mayReload).catch(ignoreApiError);
  });
  await Promise.all([startRouter(), identified]);
  // Reading the zone is slow, so the first screen goes before it.
  void adoptTimezone();
  await installServiceWorker();
  document.addEventListener("visibilitychange", () => document.hidden || runOpeningTasks());
  runOpeningTasks();
}

void launch();
