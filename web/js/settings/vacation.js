import { api } from "../core/api.js";
import { h, patch } from "../core/dom.js";
import { emit } from "../core/events.js";
import { setMe } from "../core/session.js";
import { t } from "../core/text.js";
import { calendarDay, duration } from "../core/time.js";
import { button, notice, smallButton } from "../ui/screen.js";

/** @param {Me} player */
export function vacationSwitch(player) {
  const card = h("div", { class: "card" });

  /** @param {Me} latest */
  function render({ vacation: { until, remaining } }) {
    const change = async () => render(await switchVacation(!until));
    const state = until ? awayUntil(until) : t("settings.vacation.left", { time: duration(remaining) });
    patch(
      card,
      h("div", {}, t("settings.vacation.title"), h("p", { class: "hint" }, t("settings.vacation.hint"))),
      h("p", { class: until && "notice warn", role: "status" }, state),
      button(t(until ? "settings.vacation.end" : "settings.vacation.begin"), change),
    );
  }

  render(player);
  return card;
}

/** In the inbox, since a forgotten vacation uses up the year's allowance. @param {Me | null} player */
export default function vacationNotice(player) {
  const end = smallButton(t("settings.vacation.end"), () => switchVacation(false));
  return player?.vacation.until && notice("vacation", awayUntil(player.vacation.until), "warn", end);
}

/** @param {string} until */
const awayUntil = (until) => t("settings.vacation.until", { day: calendarDay(until) });

/** @param {boolean} away @returns {Promise<Me>} */
async function switchVacation(away) {
  const player = await api(away ? "POST" : "DELETE", "/me/vacation");
  setMe(player);
  emit("refresh");
  return player;
}
