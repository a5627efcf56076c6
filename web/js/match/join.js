import { createBoard } from "../board/board.js";
import { api, ignoreApiError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { on } from "../core/events.js";
import { act, matches } from "../core/matches.js";
import { lazy, useStyles } from "../core/page.js";
import { navigate, showScreen } from "../core/router.js";
import { ensurePlayer, identified, me } from "../core/session.js";
import { t } from "../core/text.js";
import { form, isNameless, nameField, segments } from "../ui/fields.js";
import { button, pressed, topBar } from "../ui/screen.js";
import { explanation } from "./explanation.js";
import { sides } from "./players.js";
import { seatName, sideOf } from "./words.js";

useStyles("join");

/**
 * What someone sees before they take a seat. Nothing happens until they press Join.
 * @param {HTMLElement} root @param {Match} match @param {string | undefined} invite
 * @param {() => Promise<Match>} look Fetches the match again. @param {AbortSignal} signal
 */
export async function showInvitation(root, match, invite, look, signal) {
  await identified;
  const name = seatName(match, 0);
  const board = createBoard({ size: match.size });
  board.show({ moves: match.moves });
  board.element.inert = true;
  const lacksAccount = match.rated && !me?.username;
  let joining = false;

  /** @param {Record<string, string>} values */
  async function join(values) {
    joining = true;
    try {
      await ensurePlayer(values.name?.trim());
      if (lacksAccount) return navigate("/account?back");
      await act(match.id, "join", { invite, seat: values.seat ? Number(values.seat) : undefined });
      navigate(`/m/${match.id}`, { replace: true });
    } finally {
      joining = false;
    }
  }

  async function decline() {
    if (!(await (await lazy(import("./decisions.js"))).confirmed("decline"))) return;
    await ensurePlayer();
    await api("POST", `/matches/${match.id}/decline`, { invite });
    matches.delete(match.id);
    navigate("/", { replace: true });
  }

  /** @param {Match} latest */
  function showIfTaken(latest) {
    if (!latest.actions.includes("join") && !joining && !signal.aborted) void showScreen();
  }

  on("refresh", () => look().then(showIfTaken, ignoreApiError), signal);
  const teach = async () => (await lazy(import("./how-to-play.js"))).default();
  const picture = { role: "img", "aria-label": t("join.position", { count: match.moves.length }) };
  fill(
    root,
    topBar(t("common.app")),
    h(
      "main",
      { class: "page invitation" },
      h(
        "div",
        { class: "invitation-head" },
        h("div", picture, board.element),
        h(
          "div",
          {},
          h(
            "h2",
            {},
            t(`join.title.${match.opponent === "anyone" || match.challenged ? match.opponent : "invite"}`, {
              name,
            }),
          ),
          (match.rated || !me) &&
            h("p", { class: "muted" }, t(match.rated ? "join.rated" : "join.no_account")),
          h("button", { class: "link", onclick: pressed(teach) }, t("join.new_to_it")),
        ),
      ),
      match.team_size > 1 && h("div", { class: "sides" }, sides(match, [])),
      form(
        join,
        match.team_size > 1 && teamChoice(match),
        explanation(match, yourPart(match)),
        isNameless() && nameField(),
        h(
          "div",
          { class: "dock" },
          match.actions.includes("decline") && button(t("join.decline"), decline, { class: "quiet" }),
          h("button", { class: "button primary" }, t(lacksAccount ? "join.make_account" : "join.join")),
        ),
      ),
    ),
  );
}

/** @param {Match} match */
function yourPart(match) {
  if (match.team_size > 1) return t("join.teams", { count: match.team_size });
  const seat = match.seats.findIndex(({ player }) => !player);
  const yours = seat === match.to_act;
  if (!match.colors_settled) return null;
  const color = t(`common.${match.seats[seat].color}`);
  return t(yours ? "join.you_move_next" : "join.they_move_next", { color, name: seatName(match, 0) });
}

/** @param {Match} match */
function teamChoice(match) {
  /** @type {[number, string][]} */
  const options = [0, 1].flatMap((side) => {
    const seat = sideOf(match, side).find((each) => !match.seats[each].player);
    return seat === undefined ? [] : [[seat, t(`common.${match.seats[side].color}`)]];
  });
  const first = Math.min(...options.map(([seat]) => seat));
  return segments(t("join.team"), "seat", options, first);
}
