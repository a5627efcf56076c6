import { h, patch } from "../core/dom.js";
import { isCurrent } from "../core/matches.js";
import { queuedMove } from "../core/queue.js";
import { t } from "../core/text.js";
import { matchRow } from "./row.js";

/** How often the times in a row are brought up to date. */
export const REDRAW_MS = 20000;

/** A titled list that redraws only the rows that have changed, since there may be hundreds. @param {string} name */
export function createSection(name, { counted = true } = {}) {
  const count = h("span", { class: "count" });
  const list = h("ul", { class: "list" });
  const element = h(
    "section",
    { class: ["stack", name], "aria-label": t(`inbox.${name}`) },
    h("h2", { class: "section-title" }, t(`inbox.${name}`), counted && count),
    list,
  );

  /** @param {Match[]} listed */
  function show(listed) {
    const drawn = new Map([...list.children].map((row) => [row.getAttribute("data-state"), row]));
    const rows = listed.map((match) => {
      const state = stateOf(match);
      const row = drawn.get(state) ?? matchRow(match);
      row.setAttribute("data-state", state);
      return row;
    });
    element.hidden = !listed.length;
    count.textContent = String(listed.length);
    patch(list, rows);
  }

  return { element, show };
}

/** @param {Match} match */
function stateOf({ id, version, you, unread, needs_you, deadline }) {
  const period = Math.floor(Date.now() / REDRAW_MS);
  return [id, version, you, unread, needs_you, deadline, queuedMove(id)?.state, isCurrent(id), period].join();
}
