import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { ensurePlayer, identified, me, setMe } from "../core/session.js";
import { t } from "../core/text.js";
import { form } from "../ui/fields.js";
import { toast, topBar } from "../ui/screen.js";
import { insteadLink, moveOn, passwordFields, usernameField } from "./credentials.js";

/** @param {HTMLElement} root @param {Visit} visit */
export default async function accountScreen(root, { query }) {
  await identified;
  const task = me?.username ? "change" : "create";

  /** @param {Record<string, string>} values */
  async function save({ username, password }) {
    await ensurePlayer();
    setMe(await api("PUT", "/me/account", { username, password }));
    toast(t(`account.${task}.done`));
    moveOn(query);
  }

  fill(
    root,
    topBar(t(`account.${task}.title`)),
    h(
      "main",
      { class: "page" },
      h("p", { class: "muted" }, t(`account.${task}.text`)),
      form(
        save,
        usernameField(me?.username),
        passwordFields(t(`account.${task}.password`), "new"),
        h("button", { class: "button primary" }, t(`account.${task}.go`)),
      ),
      h("p", { class: "hint" }, t("account.no_email")),
      task === "create" && insteadLink("/sign-in", t("account.have_one")),
    ),
  );
}
