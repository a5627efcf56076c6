import { ignoreApiError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { lazy } from "../core/page.js";

/**
 * A place on a screen for the cards of extensions.js. Call `update` whenever the subject changes.
 * @template Subject
 * @param {import("../extensions.js").CardEntry<Subject>[]} entries @param {AbortSignal} signal
 */
export function cardSlot(entries, signal) {
  const places = entries.map((entry) => ({
    entry,
    element: h("div", { class: "contents" }),
    shown: /** @type {AbortController | null} */ (null),
  }));

  /** @param {(typeof places)[number]} place @param {Subject} subject */
  async function show(place, subject) {
    const shown = (place.shown = new AbortController());
    const module = await lazy(place.entry.load()).catch(() => null);
    const card = shown.signal.aborted ? null : await module?.default(subject, shown.signal);
    if (!shown.signal.aborted) fill(place.element, card);
  }

  /** @param {(typeof places)[number]} place */
  function hide(place) {
    place.shown?.abort();
    place.shown = null;
    fill(place.element);
  }

  signal.addEventListener("abort", () => places.forEach(hide));
  return {
    elements: places.map((place) => place.element),
    update(/** @type {Subject} */ subject) {
      for (const place of places) {
        if (!place.entry.when(subject)) hide(place);
        else if (!place.shown) show(place, subject).catch(ignoreApiError);
      }
    },
  };
}
