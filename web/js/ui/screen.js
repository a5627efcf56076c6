import { ApiError } from "../core/api.js";
import { setTitle } from "../core/attention.js";
import { h, patch } from "../core/dom.js";
import { lazy, LoadError } from "../core/page.js";
import { me } from "../core/session.js";
import { t } from "../core/text.js";
import { icon } from "./icons.js";

/**
 * A screen's header, with its one `h1`. It also sets the tab's title. Its arrow leads to where the player
 * came from, and to `back` only if they came from outside the app.
 * @param {string} title @param {{back?: string, subtitle?: string, tools?: Child}} [options]
 */
export function topBar(title, { back = "/", subtitle, tools } = {}) {
  setTitle(title);
  return h(
    "header",
    { class: "top-bar" },
    h("a", { class: "icon-button", href: back, rel: "prev", "aria-label": t("common.back") }, icon("back")),
    h("div", { class: "titles" }, h("h1", { tabindex: -1 }, title), subtitle && h("p", {}, subtitle)),
    tools,
  );
}

/**
 * A button that waits for its action, ignores presses meanwhile, and shows a refusal as a toast.
 * @param {Child} label @param {() => unknown} action
 * @param {import("../core/dom.js").Props} [props] `class` adds `primary`, `danger`, `quiet` or `small`.
 */
export const button = (label, action, props = {}) =>
  h(
    "button",
    { type: "button", ...props, class: ["button", props.class].flat(), onclick: pressed(action) },
    label,
  );

/** @param {string} name @param {string} label @param {() => unknown} action @param {import("../core/dom.js").Props} [props] */
export const iconButton = (name, label, action, props = {}) =>
  h(
    "button",
    {
      type: "button",
      class: "icon-button",
      "aria-label": label,
      title: label,
      onclick: pressed(action),
      ...props,
    },
    icon(name),
  );

export const openLanguages = async () => (await lazy(import("../settings/language.js"))).default();

/** A picture, since whoever needs it can't read the page. */
export const languageButton = () => iconButton("globe", t("language.title"), openLanguages);

/** @param {string} label @param {() => unknown} action @param {string} [kind] */
export const smallButton = (label, action, kind) => button(label, action, { class: `small ${kind ?? ""}` });

/**
 * A line of news, with the buttons that answer it.
 * @param {string} key Tells it from the others, for `patch`. @param {Child} text
 * @param {string} [tone] `good`, `warn` or `bad`. @param {Child[]} answers
 */
export const notice = (key, text, tone, ...answers) =>
  h(
    "div",
    { class: ["notice", tone], "data-key": key },
    h("p", {}, text),
    // A yes and a no wrap together, or not at all.
    answers.filter(Boolean).length > 1 ? h("div", { class: "answers" }, answers) : answers,
  );

const NEW_CONTROL_DELAY_MS = 500;

/** @param {Element} element */
export const ignoreEarlyPresses = (element) =>
  element.animate({ pointerEvents: ["none", "none"] }, NEW_CONTROL_DELAY_MS);

/**
 * Like `patch`, but a keyed child that has just appeared ignores presses for a moment, since they were
 * meant for what stood there before. One that the player's own last press called up is `data-prompted`.
 * @param {Element} parent @param {Child[]} children
 */
export function patchControls(parent, ...children) {
  const before = new Set(parent.children);
  patch(parent, ...children);
  for (const child of parent.querySelectorAll(":scope > [data-key]:not([data-prompted])")) {
    if (!before.has(child)) ignoreEarlyPresses(child);
  }
}

/**
 * Covers the spot where a button or a link was pressed. The second half of a double tap would repeat the
 * act, undo it, or press whatever has come in its place. Icons and `data-repeats` are for quick presses.
 * @param {MouseEvent} event
 */
export function absorbDoubleTap({ target, detail, clientX, clientY }) {
  if (!detail || !(/** @type {Element} */ (target).closest("a, .row, .button:not([data-repeats])"))) return;
  for (const layer of document.querySelectorAll("body, dialog")) {
    const cover = layer.appendChild(h("div", { class: "tap-cover" }));
    cover.style.inset = `${clientY}px auto auto ${clientX}px`;
    setTimeout(() => cover.remove(), NEW_CONTROL_DELAY_MS);
  }
}

/** @param {() => unknown} action */
export const pressed = (action) => async (/** @type {Event} */ event) => {
  const control = /** @type {Element} */ (event.currentTarget);
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await action();
  } catch (error) {
    toast(explain(error));
  } finally {
    control.removeAttribute("aria-busy");
  }
};

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof ApiError) return error.message;
  if (error instanceof LoadError) return t("common.not_loaded");
  reportError(error);
  return t("common.failed");
}

/** @param {string} text @param {HTMLElement} [action] A button, for which the toast stays longer. */
export function toast(text, action) {
  const note = h("p", { class: "toast" }, text, action);
  // Everything behind an open sheet is inert, and would be neither seen nor read out.
  [...document.querySelectorAll("#toasts, dialog[open] .toasts")].at(-1)?.replaceChildren(note);
  setTimeout(() => note.remove(), action ? 10000 : 2500 + 50 * text.length);
}

/** Says something to screen readers only. @param {string} text */
export const announce = (text) => document.getElementById("announcer")?.replaceChildren(h("p", {}, text));

/** @param {Error} error */
export function failure(error) {
  const missing = error instanceof ApiError && error.status === 404;
  const matchPath = location.pathname.match(/^\/m\/\w+/)?.[0];
  const refused = error instanceof ApiError && error.status === 401;
  return [
    topBar(t(missing ? "common.not_found" : "common.cannot_open")),
    h(
      "main",
      { class: "page empty" },
      // The router's own errors are plain ones. The browser's, such as a TypeError, are not for players.
      h(
        "p",
        {},
        error.name === "Error" && !(error instanceof LoadError) ? error.message : t("common.failed"),
      ),
      !missing && button(t("common.try_again"), () => location.reload(), { class: "primary" }),
      // What is private looks missing to a device that isn't signed in.
      missing && matchPath
        ? h("a", { class: "button primary", href: `/link?next=${matchPath}` }, t("match.is_mine"))
        : (missing || refused) &&
            !me &&
            h("a", { class: "button primary", href: "/link?back" }, t("join.sign_in")),
      h("a", { class: "button", href: "/" }, t("common.my_matches")),
    ),
  ];
}
