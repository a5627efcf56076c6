import { h, patch } from "../core/dom.js";
import { t } from "../core/text.js";
import { iconButton } from "../ui/screen.js";
import { allMoves, playOnAddress } from "./view.js";
import { moveName } from "./words.js";

/** The slider and the move list. @param {import("./view.js").View} view @param {AbortSignal} signal */
export function createReplay(view, signal) {
  const shownMoves = () => view.step ?? allMoves(view).length;
  const goTo = (/** @type {number} */ step) =>
    view.set({ step: step < allMoves(view).length ? Math.max(0, step) : null, aim: null });
  const slider = h("input", { type: "range", min: 0, "aria-label": t("match.replay") });
  slider.oninput = () => goTo(slider.valueAsNumber);
  const back = iconButton("previous", t("match.previous_move"), () => goTo(shownMoves() - 1));
  const forward = iconButton("next", t("match.next_move"), () => goTo(shownMoves() + 1));
  const list = h("ol", { class: "moves", "aria-label": t("match.moves") });
  const footer = h("p", { class: "replay-footer hint" });
  const element = h(
    "div",
    { class: "replay" },
    h("div", { class: "slider" }, back, slider, forward),
    list,
    footer,
  );

  /** @param {KeyboardEvent} event */
  function stepByKey({ key, target, altKey, metaKey }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const elsewhere = /** @type {Element} */ (target).closest("input, textarea, select, dialog");
    if (by && !elsewhere && !altKey && !metaKey) goTo(shownMoves() + by);
  }

  /** @param {string} move @param {number} index */
  function entry(move, index) {
    const current = index + 1 === shownMoves() ? "step" : null;
    const props = { "aria-current": current, tabindex: current ? 0 : -1, onclick: () => goTo(index + 1) };
    const number = h("small", {}, index + 1);
    return h("li", {}, h("button", props, number, " ", moveName(move)));
  }

  let drawn = "";

  function update() {
    const moves = allMoves(view);
    const spectators = view.presence?.spectators;
    element.hidden = !moves.length;
    patch(
      footer,
      playOnLink(view),
      !!spectators && h("span", {}, t("match.watching", { count: spectators })),
    );
    if (drawn === (drawn = `${shownMoves()} ${moves}`)) return;
    slider.max = String(moves.length);
    slider.valueAsNumber = shownMoves();
    slider.ariaValueText = t("match.move_of", { number: shownMoves(), count: moves.length });
    patch(list, moves.map(entry));
    if (!shownMoves()) list.querySelector("button")?.setAttribute("tabindex", "0");
    // Measuring now would lay out the whole board inside the task that built it.
    requestAnimationFrame(centreCurrent);
  }

  function centreCurrent() {
    const current = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
    // Only the list scrolls: scrollIntoView would move the board too.
    list.scrollTo(
      (current?.offsetLeft ?? 0) - list.clientWidth / 2,
      (current?.offsetTop ?? 0) - list.clientHeight / 2,
    );
  }

  addEventListener("keydown", stepByKey, { signal });
  return { element, update };
}

/** @param {import("./view.js").View} view */
const playOnLink = ({ match, step }) =>
  !!step && h("a", { href: playOnAddress(match, match.moves.slice(0, step)) }, t("match.play_on"));
