import { language, page } from "./page.js";

const plurals = new Intl.PluralRules(language);
const GIVEN_NAME = /^(?:Guest ([A-Z2-7][2-9][A-Z2-7]{2})|Former player)\b/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/;

/**
 * The string `AREA.NAME` from `locales/LANGUAGE/AREA.json`, with each `{{value}}` filled in.
 * Of plural forms (`NAME_one`, `NAME_other` and so on), `count` chooses one. `NAME_single` is for exactly 1.
 * @param {string} key @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const { strings } = page;
  const count = Number(values.count);
  const text =
    strings[key] ??
    (count === 1 ? strings[`${key}_single`] : null) ??
    strings[`${key}_${plurals.select(count)}`] ??
    strings[`${key}_other`];
  if (text === undefined) {
    reportError(new Error(`The catalogue has no ${key}`));
    return key;
  }
  return text.replace(/{{(\w+)(, number)?}}/g, (_, name, asNumber) =>
    asNumber ? Number(values[name]).toLocaleString(language) : isolated(String(values[name])),
  );
}

/**
 * Reads the server's JSON, with the names that the server gives to players in the page's language.
 * @param {string} json
 */
export function fromServer(json) {
  const answer = JSON.parse(json);
  translateNames(answer);
  return answer;
}

/** As a reviver for JSON.parse, this would take several times as long. @param {any} value */
function translateNames(value) {
  if (!value || typeof value !== "object") return;
  Object.values(value).forEach(translateNames);
  if (!value.name) return;
  if (value.kind === "computer") value.name = t("terms.computer");
  else if (value.kind === "human" || value.kind === "bot")
    value.name = value.name.replace(GIVEN_NAME, (/** @type {string} */ _, /** @type {string} */ tag) =>
      tag ? t("common.guest", { tag }) : t("common.former_player"),
    );
}

/** A right-to-left name must not reorder the sentence around it. @param {string} value */
const isolated = (value) => (RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value);

/**
 * "a, b and c", or narrowly "a, b, c". The first ListFormat is slow to make, and most pages list one name.
 * @param {string[]} items @param {"long" | "narrow"} [style]
 */
export const listed = (items, style = "long") =>
  items.length === 1
    ? isolated(items[0])
    : new Intl.ListFormat(language, { style }).format(items.map(isolated));
