import { thumbnail } from "../board/thumbnail.js";
import { h } from "../core/dom.js";
import { isCurrent, isMine } from "../core/matches.js";
import { useStyles } from "../core/page.js";
import { pendingMove, queuedMove } from "../core/queue.js";
import { t } from "../core/text.js";
import { ago } from "../core/time.js";
import { isShortOfTime, timeLeft } from "../match/players.js";
import { allMoves } from "../match/view.js";
import { headline, moveName, opponentName, pairing, termsLine } from "../match/words.js";
import { icon } from "../ui/icons.js";

useStyles("inbox");

/** A match as an item of a `ul.list`, for its players and for anyone else. @param {Match} match */
export function matchRow(match) {
  const pending = pendingMove(match);
  const moves = allMoves({ match, pending });
  const seat = match.to_act;
  const time = seat !== null && match.deadline && !pending && timeLeft(match, seat);
  const stale = isMine(match) && !match.outcome && !isCurrent(match.id);
  const last = moves.at(-1);
  const [state, tone] = rowState(match, pending);
  return h(
    "li",
    { "data-key": match.id },
    h(
      "a",
      { class: ["row match-row", stale && "stale"], href: `/m/${match.id}` },
      thumbnail({ size: match.size, moves }),
      h(
        "div",
        { class: "grow" },
        h(
          "p",
          { class: "row-line" },
          match.you !== null &&
            !match.imported &&
            h("span", { class: ["stone", match.seats[(match.you + 1) % 2].color] }),
          h("b", { class: "clip" }, rowTitle(match)),
          !!match.unread && h("span", { class: "chip warn" }, t("inbox.unread", { count: match.unread })),
        ),
        h(
          "p",
          { class: "row-line" },
          h("span", { class: ["state clip", tone] }, state),
          time && h("span", { class: ["time", isShortOfTime(match, seat) && "bad"] }, icon("clock"), time),
        ),
        h(
          "p",
          { class: "hint clip" },
          last
            ? t("inbox.last_move", { point: moveName(last), when: ago(match.updated_at) })
            : termsLine(match),
        ),
      ),
    ),
  );
}

/** @param {Match} match */
function rowTitle(match) {
  if (match.imported || (match.you === null && !match.actions.includes("join"))) return pairing(match);
  const unanswered = match.you !== null && match.seats.filter((seat) => seat.player).length < 2;
  return unanswered && !match.challenged ? t("inbox.open_invite") : opponentName(match);
}

/** @param {Match} match @param {QueuedMove | null} pending @returns {[string, string?]} The words and their tone. */
function rowState(match, pending) {
  const queued = queuedMove(match.id)?.state;
  if (queued === "refused") return [t("inbox.not_played"), "bad"];
  if (queued === "plan_refused") return [t("inbox.plan_not_saved"), "bad"];
  if (pending) return pending.state === "unsent" ? [t("match.not_sent"), "bad"] : [t("match.sending")];
  const offer =
    match.actions.includes("answer_offer") &&
    match.offers.find(({ agreed }) => !agreed.includes(match.you ?? -1));
  if (offer) return [t(`inbox.offers.${offer.kind}`), "urgent"];
  if (match.actions.includes("claim")) return [t("inbox.claim"), "urgent"];
  if (match.actions.includes("join") && match.challenged) return [t("inbox.challenge"), "urgent"];
  if (match.needs_you) return [headline(match), "urgent"];
  return [match.status === "playing" && match.you !== null ? t("inbox.waiting_state") : headline(match)];
}
