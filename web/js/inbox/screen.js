import { api, ignoreApiError, reachable } from "../core/api.js";
import { setTitle } from "../core/attention.js";
import { isInstalled } from "../core/device.js";
import { fill, h, patch } from "../core/dom.js";
import { emit, every, on } from "../core/events.js";
import { fetchList, isMine, keep, knowsNeeds, matches } from "../core/matches.js";
import { lazy, page } from "../core/page.js";
import { needingMe, queuedMove } from "../core/queue.js";
import { identified, me } from "../core/session.js";
import { recall } from "../core/storage.js";
import { t } from "../core/text.js";
import { now, prepareDurations } from "../core/time.js";
import { awaitsAPerson, mayAskForPush } from "../extensions.js";
import { signedOutNotice } from "../identity/signed-out.js";
import { cardSlot } from "../ui/cards.js";
import { iconButton, languageButton, notice } from "../ui/screen.js";
import { createSection, REDRAW_MS } from "./section.js";
import { isShutOut, startButtons, welcome } from "./welcome.js";

const FINISHED_SHOWN = 10;

/** @typedef {import("../extensions.js").CardEntry<Me | null>} Card */

const inboxAsksForPush = () => mayAskForPush() && [...matches.values()].some(awaitsAPerson);

function hasMatchesWorthKeeping() {
  const own = [...matches.values()].filter((match) => isMine(match) && match.moves.length > 1);
  return own.length > 2 || own.some((match) => match.opponent !== "computer" && match.moves.length > 5);
}

/** Above the inbox's buttons. @type {Card[]} */
const pinnedInboxCards = [
  { when: (me) => !me && navigator.standalone, load: () => import("../identity/first-start.js") },
  { when: inboxAsksForPush, load: () => import("../push/card.js") },
  {
    when: (me) => me && !inboxAsksForPush() && now() > recall("own.offer_key_at") && hasMatchesWorthKeeping(),
    load: () => import("../identity/recovery.js"),
  },
];

/** In the inbox, under the matches that need the player. @type {Card[]} */
const inboxCards = [
  {
    when: (me) => me && !groups().needing.length,
    load: () => import("../practice/inbox-card.js"),
  },
  { when: (me) => me, load: () => import("../seats/inbox-card.js") },
  { when: (me) => me, load: () => import("../tournaments/inbox-card.js") },
  { when: (me) => me, load: () => import("../meeting/queued-card.js") },
  { when: (me) => me?.admin, load: () => import("../moderation/waiting.js") },
  { when: (me) => me?.vacation.until, load: () => import("../settings/vacation.js") },
  { when: (me) => !me && !recall("signed_out"), load: () => import("../identity/sign-in-link.js") },
  { when: () => isInstalled, load: () => import("../identity/paste-button.js") },
];

/** @param {HTMLElement} root @param {Visit} visit */
export default async function inboxScreen(root, { signal }) {
  const [news, more] = [h("div", { class: "contents" }), h("div", { class: "contents" })];
  const sections = {
    needing: createSection("needing"),
    waiting: createSection("waiting"),
    finished: createSection("finished", { counted: false }),
  };
  const [dock, buttons] = [h("div", { class: "dock" }), startButtons()];
  const globe = languageButton();
  const cards = cardSlot(inboxCards, signal);
  const pinnedCards = cardSlot(pinnedInboxCards, signal);
  const pinned = h("div", { class: "pinned" }, pinnedCards.elements);
  const archive = h("a", { class: "button quiet", href: "/archive" }, t("inbox.all_finished"));
  let loaded = !me && page.has_cookie === false;
  let loading = false;
  let again = false;
  let frame = 0;

  async function fetchFinished() {
    const { items } = await api("GET", `/matches?status=finished&imported=false&limit=${FINISHED_SHOWN}`);
    items.forEach(keep);
    emit("match", null);
  }

  async function load() {
    if (loading) return void (again = true);
    [loading, again] = [true, false];
    await identified;
    const open = (/** @type {string} */ status) =>
      fetchList({ status }, (match) => match.status === status && matches.delete(match.id));
    if (me) {
      const lists = Promise.all([open("playing"), open("waiting"), fetchFinished()]);
      prepareDurations();
      await lists.catch(ignoreApiError);
    }
    [loading, loaded] = [false, true];
    if (signal.aborted) return;
    render();
    if (again && reachable) void load();
  }

  function render() {
    const { needing, waiting, finished } = groups();
    const empty = !needing.length && !waiting.length && !finished.length;
    patch(
      news,
      !reachable && notice("offline", t("common.offline"), "warn"),
      signedOutNotice(),
      empty && loaded && welcome(),
      reachable && !needing.length && !!waiting.length && allDone(),
    );
    globe.hidden = !empty || !loaded;
    sections.needing.show(needing);
    sections.waiting.show(waiting);
    sections.finished.show(finished.slice(0, FINISHED_SHOWN));
    patch(more, finished.length > 0 && archive);
    patch(dock, pinned, !isShutOut() && buttons);
    if (loaded || !empty) for (const slot of [cards, pinnedCards]) slot.update(me);
  }

  // A burst of snapshots is drawn once.
  function renderSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => signal.aborted || render());
  }

  setTitle("");
  root.classList.add("inbox");
  const content = h(
    "div",
    { class: "page" },
    news,
    sections.needing.element,
    cards.elements,
    sections.waiting.element,
    sections.finished.element,
    more,
  );
  fill(root, masthead(globe), h("main", { "data-idle": true }, content, dock));
  on("match", renderSoon, signal);
  on("preferences", renderSoon, signal);
  on("connection", renderSoon, signal);
  on("me", renderSoon, signal);
  on("own", load, signal);
  on("refresh", load, signal);
  on("player", load, signal);
  every(REDRAW_MS, render, signal);
  render();
  void load();
}

// It keeps its place while in doubt, so that the rows under it don't jump.
const allDone = () =>
  h("p", { class: "all-done", "data-key": "done" }, t(knowsNeeds() ? "inbox.all_done" : "common.updating"));

function groups() {
  const own = [...matches.values()].filter(isMine).sort((a, b) => b.updated_at.localeCompare(a.updated_at));
  const refused = own.filter((match) => queuedMove(match.id)?.state === "refused");
  const needing = new Set([...refused, ...needingMe()]);
  const others = own.filter((match) => !needing.has(match));
  return {
    needing: [...needing],
    waiting: others.filter((match) => !match.outcome),
    finished: others.filter((match) => match.outcome && !match.imported),
  };
}

/** @param {HTMLElement} globe */
function masthead(globe) {
  const openMenu = async () => (await lazy(import("./menu.js"))).default();
  return h(
    "header",
    { class: "top-bar masthead" },
    h("img", { src: `${page.assets}/icons/icon.svg`, alt: "", width: 30, height: 30 }),
    h("div", { class: "titles" }, h("h1", { tabindex: -1 }, t("common.app"))),
    globe,
    iconButton("menu", t("inbox.menu"), openMenu),
  );
}
