import { ignoreApiError, reachable } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { lazy, LoadError } from "../core/page.js";

/**
 * A place on a screen for the cards of extensions.js. Call `update` whenever the subject changes or the
 * connection returns: that is also when a card that failed to load is tried again.
 * @template Subject
 * @param {import("../extensions.js").CardEntry<Subject>[]} entries @param {AbortSignal} signal
 */
export function cardSlot(entries, signal) {
  const places = entries.map((entry) => ({
    entry,
    element: h("div", { class: "contents" }),
    shown: /** @type {AbortController | null} */ (null),
    failed: false,
  }));

  /** @param {(typeof places)[number]} place @param {Subject} subject */
  async function show(place, subject) {
    const shown = (place.shown = new AbortController());
    place.failed = false;
    try {
      const module = await lazy(place.entry.load());
      const card = shown.signal.aborted ? null : await module.default(subject, shown.signal);
      if (!shown.signal.aborted) fill(place.element, card);
    } catch (error) {
      if (!(error instanceof LoadError)) ignoreApiError(error);
      if (shown.signal.aborted) return;
      hide(place);
      place.failed = true;
    }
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
        // Losing the connection is an update too, and no reason to try again.
        else if (!place.shown && (reachable || !place.failed)) void show(place, subject);
      }
    },
  };
}
