import { allItems, api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { identified, me } from "../core/session.js";
import { t } from "../core/text.js";
import { button, toast, topBar } from "../ui/screen.js";

/** @returns {Promise<Player[]>} */
async function blockedPlayers() {
  await identified;
  return me ? allItems("/me/blocks") : [];
}

/** @param {Player} player @param {boolean} blocked @param {string} kind */
function blockSwitch({ id, name }, blocked, kind) {
  const label = () => t(blocked ? "blocks.unblock" : "blocks.block");

  async function flip() {
    await api(blocked ? "DELETE" : "PUT", `/me/blocks/${id}`);
    blocked = !blocked;
    element.textContent = label();
    toast(t(blocked ? "blocks.blocked" : "blocks.unblocked", { name }));
  }

  const element = button(label(), flip, { class: kind });
  return element;
}

/** For someone's profile. Null for a visitor, and on one's own. @param {Player} player */
export async function blockButton(player) {
  const blocked = (await blockedPlayers()).some(({ id }) => id === player.id);
  return me && me.id !== player.id ? blockSwitch(player, blocked, "quiet") : null;
}

/** @param {HTMLElement} root */
export default async function blockedScreen(root) {
  const rows = (await blockedPlayers()).map((player) =>
    h(
      "li",
      { class: "row" },
      h("a", { class: "grow clip", href: `/p/${player.id}` }, h("bdi", {}, player.name)),
      blockSwitch(player, true, "small"),
    ),
  );
  const list = rows.length ? h("ul", { class: "list" }, rows) : h("p", { class: "empty" }, t("blocks.none"));
  fill(
    root,
    topBar(t("blocks.title"), { back: "/settings" }),
    h("main", { class: "page" }, h("p", { class: "hint" }, t("blocks.hint")), list),
  );
}
