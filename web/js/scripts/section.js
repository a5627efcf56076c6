// What tokens, bots and webhooks share: a list, a form that adds to it, and a secret shown once.

import { allItems } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { ensurePlayer, me } from "../core/session.js";
import { t } from "../core/text.js";
import { field, form } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { button } from "../ui/screen.js";
import { copy } from "../ui/share.js";
import { confirm, openSheet } from "../ui/sheet.js";

/**
 * @template Item
 * @param {string} noun Names the route under /me and the strings under `scripts`.
 * @param {{row: (item: Item, refresh: () => Promise<void>) => Child, fields: () => Child,
 *   add: (values: Record<string, string>) => Promise<unknown>}} parts
 */
export async function section(noun, { row, fields, add }) {
  const list = h("div", { class: "contents" });

  async function refresh() {
    const items = me ? await allItems(`/me/${noun}`) : [];
    const rows = items.map((item) => h("li", { class: "row" }, row(item, refresh)));
    fill(list, !!rows.length && h("ul", { class: "list" }, rows));
  }

  function openForm() {
    const submit = async (/** @type {Record<string, string>} */ values) => {
      await ensurePlayer();
      await add(values);
      sheet.close();
      await refresh();
    };
    const go = h("button", { class: "button primary" }, t("scripts.create"));
    const sheet = openSheet(t(`scripts.${noun}.new`), form(submit, fields(), go));
  }

  await refresh();
  return h(
    "section",
    { class: "stack" },
    h("h2", { class: "section-title" }, t(`scripts.${noun}.title`)),
    h("p", { class: "hint" }, t(`scripts.${noun}.hint`)),
    list,
    button([icon("plus"), t(`scripts.${noun}.new`)], openForm),
  );
}

/** @param {string} title @param {Child} detail */
export const caption = (title, detail) =>
  h(
    "div",
    { class: "grow" },
    h("p", { class: "clip" }, h("bdi", {}, title)),
    h("p", { class: "hint" }, detail),
  );

/** @param {string} key Has a `title`, a `text` and an `action` under it. @param {string} name */
export const agreed = (key, name) =>
  confirm({ title: t(`${key}.title`, { name }), text: t(`${key}.text`), action: t(`${key}.action`) });

/** @param {string} label @param {string} secret @param {string} use @param {string} [command] */
export function showSecret(label, secret, use, command) {
  const input = h("input", { value: secret, readonly: true, class: "code" });
  input.onfocus = () => input.select();
  openSheet(
    t("scripts.copy_now"),
    field(label, input, t("scripts.shown_once")),
    button([icon("copy"), t("scripts.copy")], () => copy(input), { class: "primary" }),
    h("p", { class: "hint" }, use),
    command && h("pre", { class: "code" }, command),
  );
}
