import { failure } from "../ui/screen.js";
import { fill, h } from "./dom.js";
import { emit } from "./events.js";
import { lazy, page } from "./page.js";
import { t } from "./text.js";
import { isOutdated, isReplaced } from "./updates.js";

let leaving = new AbortController();

/** @param {string} url @param {{replace?: boolean}} [options] */
export function navigate(url, { replace = false } = {}) {
  if (isOutdated()) return replace ? location.replace(url) : location.assign(url);
  history[replace ? "replaceState" : "pushState"](null, "", url);
  void showScreen();
}

export function startRouter() {
  addEventListener("popstate", () => showScreen());
  document.addEventListener("click", followLink);
  return showScreen(true);
}

/** Builds the screen for the present address afresh. @param {boolean} [first] The page came with all it needs. */
export async function showScreen(first = false) {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const root = h("div", { class: "screen" });
  const route = findRoute(location.pathname);
  try {
    if (!route) throw new Error(t("common.no_page"));
    const loading = import(`${page.assets}/js/${route.screen}`);
    const screen = await (first ? loading : lazy(loading)).catch(() => null);
    if (!screen && !first && (await isReplaced())) return location.reload();
    if (signal.aborted) return;
    if (!screen) throw new Error(t("common.unreachable"));
    mount(root);
    await screen.default(root, { params: route.params, query: new URLSearchParams(location.search), signal });
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof TypeError) reportError(error);
    mount(root);
    fill(root, failure(/** @type {Error} */ (error)));
  }
  if (signal.aborted) return;
  if (!first && document.activeElement === document.body)
    root.querySelector("h1")?.focus({ preventScroll: true });
  emit("screen");
}

/** @param {HTMLElement} root */
function mount(root) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.getElementById("app")?.replaceChildren(root);
  scrollTo(0, 0);
}

/** @param {string} path */
function findRoute(path) {
  for (const [pattern, screen] of Object.entries(page.routes)) {
    const found = path.match(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`);
    if (found) return { screen, params: { ...found.groups } };
  }
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.origin !== location.origin || link.target || link.download || !findRoute(link.pathname)) return;
  event.preventDefault();
  navigate(link.href);
}
