// The cards that features add to a match. Each is loaded only when it is needed, so none adds to
// the weight of a first load. Other screens list their own, and screens are listed in routes.json.

import { isPermitted } from "./core/device.js";
import { lacksReady } from "./core/matches.js";
import { seatKey } from "./core/seat-key.js";
import { recall } from "./core/storage.js";
import { now } from "./core/time.js";

/**
 * A module whose default export returns a card, or null. It is called when `when` becomes true, and the
 * signal aborts when that stops being so or the screen is left.
 * @template Subject
 * @typedef {{when: (subject: Subject) => unknown,
 *   load: () => Promise<{default: (subject: Subject, signal: AbortSignal) => Child | Promise<Child>}>}} CardEntry
 */

export const mayAskForPush = () =>
  !seatKey && now() > recall("own.ask_for_push_at") && !(recall("own.push") && isPermitted());

/** @param {Match} match */
export const awaitsAPerson = ({ you, to_act, invite, opponent, outcome }) =>
  you !== null && !outcome && opponent !== "computer" && (invite || to_act !== you);

/** @param {Match} match */
const ownLacksReady = (match) => match.you !== null && lacksReady(match);

/** @param {Match} match */
const lostToComputer = ({ opponent, you, outcome }) =>
  opponent === "computer" && you !== null && outcome?.result === "win" && !outcome.winner_seats.includes(you);

/** Above the buttons of a match, where they are always in view. @type {CardEntry<Match>[]} */
export const pinnedMatchCards = [
  {
    when: (match) =>
      match.seat_requests?.length || match.own_seat_request || match.handovers?.some(({ yours }) => yours),
    load: () => import("./seats/cards.js").then(({ questions }) => ({ default: questions })),
  },
  {
    when: ({ id }) => recall(`own.unsent.plan.${id}`) || recall(`own.unsent.notes.${id}`),
    load: () => import("./study/unsent.js"),
  },
  { when: (match) => ownLacksReady(match) && !match.outcome, load: () => import("./meeting/ready-card.js") },
  {
    when: (match) => ownLacksReady(match) && match.outcome,
    load: () => import("./meeting/let-down-card.js"),
  },
  { when: lostToComputer, load: () => import("./new/take-back.js") },
  {
    when: (match) => match.tournament,
    load: () => import("./tournaments/match-card.js").then(({ newsCard }) => ({ default: newsCard })),
  },
  {
    when: (match) =>
      awaitsAPerson(match) && !match.offers.length && !match.seat_requests?.length && mayAskForPush(),
    load: () => import("./push/card.js"),
  },
];

/** Under the board. @type {CardEntry<Match>[]} */
export const matchCards = [
  {
    when: (match) => match.handovers?.length,
    load: () => import("./seats/cards.js").then(({ changedHands }) => ({ default: changedHands })),
  },
  {
    when: () => seatKey,
    load: () => import("./seats/cards.js").then(({ playingByKey }) => ({ default: playingByKey })),
  },
  { when: (match) => match.tournament, load: () => import("./tournaments/match-card.js") },
  {
    when: ({ you, series, score }) => you !== null && (series || score),
    load: () => import("./match/series.js"),
  },
  { when: (match) => match.rated && match.outcome, load: () => import("./meeting/rating-card.js") },
  {
    when: (match) => match.opponent === "computer" && match.you !== null && !match.outcome,
    load: () => import("./coach/hint.js"),
  },
  { when: (match) => match.outcome && match.moves.length > 4, load: () => import("./coach/invitation.js") },
  {
    when: (match) => match.outcome && match.you !== null && !seatKey && match.moves.length > 6,
    load: () => import("./practice/invitation.js"),
  },
];

/**
 * Run, if there is a player, once the first screen is up and whenever the app comes back into view.
 * @type {{when: () => unknown, load: () => Promise<{default: () => unknown}>}[]}
 */
export const atOpening = [{ when: isPermitted, load: () => import("./push/renewal.js") }];
