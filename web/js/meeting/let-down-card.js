import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { notice } from "../ui/screen.js";
import { fetchQueue } from "./place.js";

/** The way on from a ready check that failed. */
export default async function letDownCard() {
  const state = (await fetchQueue()).place ? "back" : "out";
  const onwards = h("a", { class: "button small primary", href: "/queue" }, t(`queue.${state}.go`));
  return notice("let-down", t(`queue.${state}.text`), "", onwards);
}
