import { t } from "../core/text.js";
import { openShareSheet } from "../ui/share.js";
import { pairing } from "./words.js";

/** @param {Match} match */
export function shareInvite({ invite, url, team_size }) {
  const hint = t("share.invite_hint", { count: 2 * team_size - 1 });
  openShareSheet({ title: t("share.invite"), url: invite?.url ?? url, text: t("share.invite_text"), hint });
}

/** @param {Match} match */
export function shareMatch(match) {
  openShareSheet({
    title: t("share.match"),
    url: match.url,
    text: pairing(match),
    hint: t("share.match_hint"),
  });
}

/** @param {Match} match */
export async function shareReminder({ url }) {
  const link = { url, text: t("share.reminder_text") };
  const showSheet = () =>
    openShareSheet({ ...link, title: t("share.reminder"), hint: t("share.reminder_hint") });
  if (!navigator.share) showSheet();
  else await navigator.share(link).catch((error) => error.name === "AbortError" || showSheet());
}
