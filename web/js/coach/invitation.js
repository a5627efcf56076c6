import { h } from "../core/dom.js";
import { t } from "../core/text.js";

/** @param {Match} match */
export default (match) =>
  h("a", { class: "button small", href: `/m/${match.id}/review` }, t("coach.review_this"));
