import { fill, h, patch } from "../core/dom.js";
import { every } from "../core/events.js";
import { follow } from "../core/fresh.js";
import { watchLobby } from "../core/live.js";
import { navigate } from "../core/router.js";
import { ensurePlayer, identified, me } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { t } from "../core/text.js";
import { ago } from "../core/time.js";
import { mayAskForPush } from "../extensions.js";
import { cardSlot } from "../ui/cards.js";
import { isLive } from "../match/words.js";
import { preventConflicts } from "../new/conflicts.js";
import { keepChoices, settingsFields, settingsFrom } from "../new/settings.js";
import { form, isNameless, nameField, segments, valuesOf } from "../ui/fields.js";
import { toggle } from "../ui/pickers.js";
import { button, smallButton, topBar } from "../ui/screen.js";
import { section, settingsLine } from "./parts.js";
import { enterQueue, fetchQueue, leaveQueue } from "./place.js";

// Only for a player who has a place: a lost announcement must not cost them a ready check.
const POLL_MS = 5000;

/** Under a player's place in the queue. @type {import("../extensions.js").CardEntry<QueuePlace | null>[]} */
const queueCards = [{ when: (place) => place && mayAskForPush(), load: () => import("../push/card.js") }];

/** @param {HTMLElement} root @param {Visit} visit */
export default async function queueScreen(root, { signal }) {
  const [first] = await Promise.all([fetchQueue(), identified]);
  const [own, others] = [h("div", { class: "contents", role: "status" }), h("div", { class: "contents" })];
  const choosing = settingsForm(enter);
  const cards = cardSlot(queueCards, signal);
  let presses = 0;
  let hasPlace = false;

  /** @param {object} settings */
  async function enter(settings) {
    await ensurePlayer(valuesOf(choosing).name?.trim());
    await change(enterQueue(settings));
    scrollTo(0, 0);
  }

  /** @param {Promise<QueueOverview>} answer */
  async function change(answer) {
    const overview = await answer;
    presses += 1;
    show(overview);
  }

  async function leave() {
    if (await leaveQueue()) await change(fetchQueue());
  }

  async function reload() {
    const before = presses;
    const overview = await fetchQueue();
    if (presses === before) show(overview);
  }

  /** @param {QueueOverview} overview */
  function show({ place, others: pools }) {
    if (signal.aborted) return;
    if (place?.match) return navigate(`/m/${place.match.id}`, { replace: true });
    cards.update(place);
    choosing.hidden = hasPlace = !!place;
    patch(own, place && waitingCard(place, pools, leave));
    const rows = pools
      .filter((pool) => !isSame(pool.settings, place?.settings))
      .map((pool) => poolRow(pool, enter));
    patch(others, !!rows.length && section(t("queue.others"), h("ul", { class: "list" }, rows)));
  }

  fill(
    root,
    topBar(t("queue.title"), { back: "/lobby" }),
    h("main", { class: "page" }, own, cards.elements, others, choosing),
  );
  watchLobby(signal);
  const refresh = follow(reload, signal, ["lobby", "match"]);
  every(POLL_MS, () => hasPlace && refresh(), signal);
  show(first);
}

/** @param {QueueSettings} one @param {QueueSettings | undefined} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {QueuePlace} place @param {QueueOverview["others"]} pools @param {() => unknown} leave */
function waitingCard({ settings, entered_at }, pools, leave) {
  const here = 1 + (pools.find((pool) => isSame(pool.settings, settings))?.waiting ?? 0);
  const missing = 2 * settings.team_size - here;
  return h(
    "div",
    { class: "card searching", "data-key": "waiting" },
    h(
      "div",
      { class: "searching-stones" },
      h("span", { class: "stone black" }),
      h("span", { class: "stone white" }),
    ),
    h("h2", {}, missing > 0 ? t("queue.missing", { count: missing }) : t("queue.widening")),
    h("p", {}, settingsLine(settings)),
    h("p", { class: "hint", "aria-live": "off" }, t("queue.since", { when: ago(entered_at) })),
    h("p", { class: "muted" }, t(isLive(settings.clock) ? "queue.stay_close" : "queue.may_leave")),
    button(t("queue.leave"), leave),
  );
}

/** @param {QueueOverview["others"][number]} pool @param {(settings: object) => unknown} enter */
const poolRow = ({ settings, waiting }, enter) =>
  h(
    "li",
    { class: "row", "data-key": JSON.stringify(settings) },
    h(
      "div",
      { class: "grow" },
      h("p", {}, settingsLine(settings)),
      h("p", { class: "hint" }, t("queue.waiting", { count: waiting })),
    ),
    smallButton(t("queue.join"), () => enter(settings)),
  );

/** @param {(settings: object) => unknown} enter */
function settingsForm(enter) {
  /** @type {Record<string, string>} */
  const last = { team_size: "1", ...recall("queue_settings") };
  /** @type {[string, string][]} */
  const sizes = ["1", "2", "3"].map((size) => [size, t(`new.team_sizes.${size}`)]);
  const rated = me?.username
    ? toggle(t("terms.rated"), { name: "rated", checked: !!last.rated }, t("new.rated_hint"))
    : h("p", { class: "hint" }, h("a", { href: "/account?back" }, t("queue.rated_needs_account")));

  /** @param {Record<string, string>} values */
  async function submit({ name, ...values }) {
    const team_size = Number(values.team_size);
    await enter({ ...settingsFrom(values), team_size, rated: !!values.rated });
    remember("queue_settings", values);
    forgetChoices();
  }

  const element = form(
    submit,
    isNameless() && nameField(),
    settingsFields(last),
    segments(t("new.teams"), "team_size", sizes, last.team_size),
    rated,
    h("p", { class: "hint" }, t("queue.is_public")),
    h("div", { class: "dock" }, h("button", { class: "button primary" }, t("queue.enter"))),
  );
  preventConflicts(element);
  const forgetChoices = keepChoices(element);
  return element;
}
