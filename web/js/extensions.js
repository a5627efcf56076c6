// Where features attach to the shared screens. Each is loaded only when it is needed, so none adds to
// the weight of a first load. Screens themselves are listed in routes.json.

/**
 * A row of a menu: a link (`href`), or a module whose default export is called.
 * @template Subject
 * @typedef {{label: string, icon: string, when?: (subject: Subject) => unknown,
 *   href?: (subject: Subject) => string, load?: () => Promise<{default: (subject: Subject) => unknown}>}} MenuEntry
 */

/**
 * A module whose default export returns a card, or null. It is called when `when` becomes true, and the
 * signal aborts when that stops being so or the screen is left.
 * @template Subject
 * @typedef {{when: (subject: Subject) => unknown,
 *   load: () => Promise<{default: (subject: Subject, signal: AbortSignal) => Child | Promise<Child>}>}} CardEntry
 */

/** The inbox's menu. @type {MenuEntry<Me | null>[]} */
export const appMenu = [
  { label: "menu.display", icon: "display", load: () => import("./ui/display.js") },
  { label: "records.title", icon: "download", href: () => "/import" },
  { label: "menu.how_to_play", icon: "help", load: () => import("./match/how-to-play.js") },
];

/** Added to a match's menu. @type {MenuEntry<Match>[]} */
export const matchMenu = [
  { label: "records.export", icon: "download", load: () => import("./records/export.js") },
];

/** Under the board. @type {CardEntry<Match>[]} */
export const matchCards = [
  {
    when: (match) => match.opponent === "computer" && match.you !== null && !match.outcome,
    load: () => import("./coach/hint.js"),
  },
  { when: (match) => match.outcome && match.moves.length > 4, load: () => import("./coach/invitation.js") },
];

/** In the inbox, under the matches that need the player. @type {CardEntry<Me | null>[]} */
export const inboxCards = [];

/** Run once the first screen is up, if there is a player. @type {(() => Promise<{default: () => unknown}>)[]} */
export const atLaunch = [];
