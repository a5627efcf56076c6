import { h } from "../core/dom.js";
import { t } from "../core/text.js";

export default () => h("a", { class: "button quiet", href: "/link" }, t("link.played_before"));
