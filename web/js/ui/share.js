import { fill, h, svg } from "../core/dom.js";
import { useStyles } from "../core/page.js";
import { t } from "../core/text.js";
import { icon } from "./icons.js";
import { button, toast } from "./screen.js";
import { openSheet } from "./sheet.js";

useStyles("fields");

/** Offers a link by the phone's share sheet, the clipboard and a QR code. */
export function openShareSheet(
  /** @type {{title: string, url: string, text?: string, hint?: string}} */ link,
) {
  const { title, url, text, hint } = link;
  const address = h("input", { value: url, readonly: true, "aria-label": t("share.link") });
  address.onfocus = () => address.select();
  const canShare = "share" in navigator;
  // Closing the phone's own sheet rejects the promise, and is no failure.
  const share = () => navigator.share({ url, text }).catch(() => {});
  return openSheet(
    title,
    hint && h("p", { class: "muted" }, hint),
    qrCode(url),
    address,
    h(
      "div",
      { class: "buttons" },
      button([icon("copy"), t("share.copy")], () => copy(address), { class: !canShare && "primary" }),
      canShare && button([icon("share"), t("share.share")], share, { class: "primary" }),
    ),
  );
}

/** Copies a field's text, also on plain http, which has no clipboard API. @param {HTMLInputElement} input */
export async function copy(input) {
  input.select();
  const copied = await navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  toast(t(copied || document.execCommand("copy") ? "share.copied" : "share.copy_by_hand"));
}

/** The text travels in a POST, because an address that holds a secret would reach logs. @param {string} text */
export function qrCode(text) {
  const element = h("div", { class: "qr", role: "img", "aria-label": t("share.qr") });
  fetch("/qr", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ text }),
  })
    .then((response) => response.json())
    .then(({ rows }) => fill(element, drawCode(rows)))
    .catch(() => element.remove());
  return element;
}

/** @param {string[]} rows */
function drawCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
  );
  return svg(
    "svg",
    { viewBox: `-4 -4 ${rows.length + 8} ${rows.length + 8}` },
    svg("path", { d: runs.join("") }),
  );
}
