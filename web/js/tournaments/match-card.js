import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { icon } from "../ui/icons.js";

/** @param {Match} match */
export default (match) =>
  h("a", { class: "button small", href: `/t/${match.tournament}` }, icon("trophy"), t("tournaments.open"));
