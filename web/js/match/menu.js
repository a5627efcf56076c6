import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { accept, act } from "../core/matches.js";
import { navigate } from "../core/router.js";
import { t } from "../core/text.js";
import { matchMenu } from "../extensions.js";
import openDisplay from "../ui/display.js";
import { toast } from "../ui/screen.js";
import { menuItems, openMenu, openSheet } from "../ui/sheet.js";
import { confirmed, giveTime } from "./decisions.js";
import { explanation } from "./explanation.js";
import { lessons } from "./how-to-play.js";
import { playMove } from "./playing.js";
import { shareMatch } from "./sharing.js";
import { pairing } from "./words.js";

/** @param {import("./view.js").View} view */
export function openMatchMenu(view) {
  const { match } = view;
  const { id, muted } = match;
  const withPeople = match.opponent !== "computer" && !match.imported;

  /** @param {string} name @param {string} icon @param {() => unknown} run */
  const item = (name, icon, run, danger = false) => ({ label: t(`menu.${name}`), icon, run, danger });
  /** @type {(...row: Parameters<typeof item>) => import("../ui/sheet.js").MenuItem | false} */
  const action = (name, ...rest) => match.actions.includes(name) && item(name, ...rest);
  const ending = (/** @type {string} */ name) => async () => (await confirmed(name)) && act(id, name);

  async function pass() {
    const agreed = await confirmed("pass");
    if (view.match.turn !== match.turn) toast(t("match.moved_on"));
    else if (agreed) await playMove(view, { pass: true });
  }

  async function offerDraw() {
    // An offer that crosses theirs is an agreement, and the computer answers at once.
    if (await confirmed("offer_draw")) await act(id, "offers", { kind: "draw" });
  }

  async function nudge() {
    await act(id, "nudge");
    toast(t("menu.nudged"));
  }

  async function mute() {
    accept(await api("PUT", `/matches/${id}/mute`, { notifications: !muted?.notifications }));
    toast(t(muted?.notifications ? "menu.unmuted" : "menu.muted"));
  }

  const showRules = () =>
    openSheet(t("menu.rules"), explanation(match), h("h3", {}, t("menu.how_to_play")), lessons());

  openMenu(pairing(match), [
    withPeople && action("plan", "plan", () => navigate(`/m/${id}/plan`)),
    action("pass", "forward", pass),
    action("offer_takeback", "undo", () => act(id, "offers", { kind: "takeback" })),
    action("offer_draw", "equal", offerDraw),
    action("give_time", "clock", () => giveTime(match)),
    action("nudge", "bell", nudge),
    ...menuItems(matchMenu, match),
    match.visibility !== "private" && item("share", "share", () => shareMatch(match)),
    !!muted && !match.outcome && item(muted.notifications ? "unmute" : "mute", "mute", mute),
    item("rules", "help", showRules),
    item("display", "display", openDisplay),
    action("abort", "close", ending("abort"), true) || action("resign", "flag", ending("resign"), true),
  ]);
}
