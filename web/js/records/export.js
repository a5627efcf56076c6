import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";

export const RECORD_FORMATS = ["sgf", "psq", "text", "json"];

/** @param {string} path @param {string[]} formats */
export function downloads(path, formats) {
  const link = (/** @type {string} */ format) =>
    h(
      "a",
      { class: "row", href: `/api/v1${path}?format=${format}`, download: "" },
      icon("download"),
      h("div", {}, t(`records.formats.${format}`), h("p", { class: "hint" }, t(`records.uses.${format}`))),
    );
  return h("div", { class: "list" }, formats.map(link));
}

/** @param {Match} match */
export default ({ id }) =>
  openSheet(t("records.export"), downloads(`/matches/${id}/record`, [...RECORD_FORMATS, "png", "svg"]));
