import { language } from "./page.js";
import { recall, remember } from "./storage.js";
import { t } from "./text.js";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86400;

/** @type {Record<string, number>} */
export const UNIT_LENGTHS = { days: DAY, hours: HOUR, minutes: MINUTE, seconds: 1 };
const UNITS = Object.entries(UNIT_LENGTHS);

// What fits under a player's name.
const LONGEST_COUNTDOWN = 16;

/** @type {number} */
let offset = recall("clock_offset") ?? 0;

/** The server's time in milliseconds, whatever the phone's clock says. */
export const now = () => Date.now() + offset;

/** @param {number} serverTime @param {number} precision A reading this close to ours changes nothing. */
export function setServerTime(serverTime, precision) {
  if (Math.abs(serverTime - now()) > precision) remember("clock_offset", (offset = serverTime - Date.now()));
}

/** @param {string} time */
export const secondsUntil = (time) => (Date.parse(time) - now()) / 1000;

/** They are slow to make, and an inbox has a clock in every row. @type {Record<string, Intl.NumberFormat>} */
const unitFormats = {};
/** @type {Intl.RelativeTimeFormat | undefined} */
let agoFormat;
/** @type {Intl.ListFormat | undefined} */
let partsFormat;

/** @param {string} unit A key of `UNIT_LENGTHS`. @param {number} count @param {"long" | "short"} [unitDisplay] */
function amountOf(unit, count, unitDisplay = "long") {
  const format = (unitFormats[unit + unitDisplay] ??= new Intl.NumberFormat(language, {
    style: "unit",
    unit: unit.slice(0, -1),
    unitDisplay,
  }));
  return format.format(count);
}

/** A page's first unit format takes longer than its board, so call this while waiting for the server. */
export const prepareDurations = () => void amountOf("days", 1);

/**
 * "2 days 5 hours". It rounds down, so it never promises time that isn't there.
 * @param {number} seconds @param {number} [units] How many units to name at most.
 * @param {"long" | "short"} [unitDisplay]
 */
export function duration(seconds, units = 2, unitDisplay = "long") {
  const largest = UNITS.findIndex(([, length]) => seconds >= length || length === 1);
  let rest = Math.max(0, seconds);
  const parts = UNITS.slice(largest, largest + units).flatMap(([unit, length], index) => {
    const count = Math.floor(rest / length);
    rest -= count * length;
    return count || !index ? amountOf(unit, count, unitDisplay) : [];
  });
  if (parts.length === 1) return parts[0];
  partsFormat ??= new Intl.ListFormat(language, { type: "unit", style: "narrow" });
  return partsFormat.format(parts);
}

/** Words for a slow clock, "9:41" in the last hour. @param {number} seconds */
export function countdown(seconds) {
  if (seconds >= DAY) {
    const text = duration(seconds);
    return text.length > LONGEST_COUNTDOWN ? duration(seconds, 2, "short") : text;
  }
  if (seconds >= 2 * HOUR) return duration(seconds, 1);
  // "1 hour" could hide half of the time that is left.
  if (seconds >= HOUR) return amountOf("minutes", Math.floor(seconds / MINUTE));
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / MINUTE)}:${String(whole % MINUTE).padStart(2, "0")}`;
}

/** @param {string} time */
export function ago(time) {
  const seconds = -secondsUntil(time);
  if (seconds < MINUTE) return t("common.just_now");
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? UNITS[0];
  agoFormat ??= new Intl.RelativeTimeFormat(language);
  return agoFormat.format(-Math.floor(seconds / length), /** @type {Intl.RelativeTimeFormatUnit} */ (unit));
}

/** A record's day is midnight UTC, which is the day before in the west. @param {string} time */
export const recordedDay = (time) =>
  new Date(time).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });

/** @param {string} time */
export const calendarDay = (time) =>
  new Date(time).toLocaleDateString(language, { day: "numeric", month: "long" });
