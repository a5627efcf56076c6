import { h } from "../core/dom.js";
import { act } from "../core/matches.js";
import { t } from "../core/text.js";
import { DAY, duration, HOUR, MINUTE } from "../core/time.js";
import { button, toast } from "../ui/screen.js";
import { confirm, openSheet } from "../ui/sheet.js";
import { isLive, opponentName } from "./words.js";

/** Asks before an action that a slip of the thumb must not take. @param {string} name */
export const confirmed = (name) =>
  confirm({
    title: t(`decisions.${name}.title`),
    text: t(`decisions.${name}.text`),
    action: t(`decisions.${name}.action`),
    danger: ["resign", "abort", "decline"].includes(name),
  });

/** @param {Match} match */
export function giveTime(match) {
  const name = opponentName(match);
  const gifts = isLive(match.clock) ? [15, MINUTE, 5 * MINUTE, HOUR] : [12 * HOUR, DAY, 3 * DAY, 7 * DAY];
  const give = (/** @type {number} */ seconds) => async () => {
    await act(match.id, "time", { seconds });
    sheet.close();
    toast(t("decisions.time_given", { name, time: duration(seconds) }));
  };
  const choices = gifts.map((seconds) => button(`+ ${duration(seconds)}`, give(seconds)));
  const sheet = openSheet(t("decisions.give_time", { name }), h("div", { class: "pairs" }, choices));
}
