import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { me } from "../core/session.js";
import { remember } from "../core/storage.js";
import { t } from "../core/text.js";
import { DAY, now } from "../core/time.js";
import { download } from "../settings/parts.js";
import { icon } from "../ui/icons.js";
import { button } from "../ui/screen.js";
import { copy } from "../ui/share.js";
import { confirm, openSheet } from "../ui/sheet.js";

const OFFER_AGAIN_MS = 30 * DAY * 1000;

const hasKey = async () => (await api("GET", "/me/recovery-key")).exists;
const stopOffering = () => remember("own.offer_key_at", now() + OFFER_AGAIN_MS);

/** On the devices screen. */
export async function recoveryPanel() {
  const panel = h("div", { class: "card" });

  /** @param {boolean} exists */
  function render(exists) {
    async function make() {
      const question = {
        title: t("recovery.replace"),
        text: t("recovery.replace_text"),
        action: t("recovery.replace"),
      };
      if (exists && !(await confirm(question))) return;
      await makeKey();
      render(true);
    }
    fill(
      panel,
      h("p", { class: "muted" }, t(exists ? "recovery.exists" : "recovery.pitch")),
      button(t(exists ? "recovery.replace" : "recovery.make"), make),
    );
  }

  render(await hasKey());
  return panel;
}

/** In the inbox, once there are matches worth keeping. */
export default async function recoveryCard() {
  if (await hasKey()) return void stopOffering();
  const close = () => {
    stopOffering();
    card.remove();
  };
  const card = h(
    "section",
    { class: "card", "aria-label": t("recovery.title") },
    h("p", {}, t("recovery.pitch")),
    h(
      "div",
      { class: "buttons" },
      button(t("recovery.make"), () => makeKey().then(close), { class: "small primary" }),
      button(t("recovery.later"), close, { class: "small quiet" }),
    ),
  );
  return card;
}

async function makeKey() {
  const { recovery_key: key } = await api("POST", "/me/recovery-key");
  const shown = h("input", {
    class: "typed key",
    value: key,
    readonly: true,
    "aria-label": t("recovery.title"),
  });
  const note = t("recovery.file", { name: me?.name ?? "", address: `${location.origin}/link`, key });
  const file = URL.createObjectURL(new Blob([note], { type: "text/plain;charset=utf-8" }));
  const sheet = openSheet(
    t("recovery.yours"),
    h("p", {}, t("recovery.keep_it")),
    shown,
    h(
      "div",
      { class: "buttons" },
      button([icon("copy"), t("recovery.copy")], () => copy(shown)),
      button([icon("download"), t("recovery.save")], () => download(file, "gomoku-recovery-key.txt")),
    ),
    h("p", { class: "hint" }, t("recovery.secret")),
    button(t("recovery.done"), () => sheet.close(), { class: "primary" }),
  );
  sheet.signal.addEventListener("abort", () => URL.revokeObjectURL(file));
}
