import { fill, h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { ensurePlayer, identified, me } from "../core/session.js";
import { t } from "../core/text.js";
import { form, nameField } from "../ui/fields.js";
import { topBar } from "../ui/screen.js";

/** Where the link from `gomoku invite` leads. @param {HTMLElement} root */
export default async function welcomeScreen(root) {
  const goHome = () => navigate("/", { replace: true });
  await identified;
  if (me) return goHome();
  fill(
    root,
    topBar(t("account.welcome.title")),
    h(
      "main",
      { class: "page" },
      h("p", { class: "muted" }, t("account.welcome.text")),
      form(
        ({ name }) => ensurePlayer(name.trim()).then(goHome),
        nameField(),
        h("button", { class: "button primary" }, t("account.welcome.go")),
      ),
    ),
  );
}
