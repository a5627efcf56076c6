"""Whether a notice is still worth sending, now that its moment has come."""

from gomoku_async.play import endings, timing
from gomoku_async.play.change import NoticeKind
from gomoku_async.service.inbox import is_turn_of
from gomoku_async.service.notices import MatchNews
from gomoku_async.service.situation import Situation

# Without these a player could lose unwarned, so neither muting nor a device's mode stops them.
WARNINGS: tuple[NoticeKind, ...] = ("reminder", "last_reminder", "overdue", "idle_warning", "ready_check")


def is_worth_sending(news: MatchNews, situation: Situation, player_id: str) -> bool:
    participant = situation.participants.get(player_id)
    if participant is None or (participant.mutes_notifications and news.kind not in WARNINGS):
        return False
    if news.kind == "message":
        rides_in_a_turn = situation.match.turn != news.turn and is_turn_of(situation, player_id)
        return participant.unread > 0 and not (rides_in_a_turn and participant.seen_version < news.version)
    is_a_reminder = news.kind in ("reminder", "last_reminder", "idle_warning", "nudged")
    has_seen = not is_a_reminder and participant.seen_version >= news.version
    return not has_seen and _is_true(news, situation, player_id)


def is_worth_summarizing(situation: Situation, player_id: str) -> bool:
    """The first move of an invite that nobody has joined keeps nobody waiting."""
    match = situation.match
    is_unjoined = bool(match.open_seats) and match.seat_of(player_id) is not None
    return not is_unjoined and not situation.participants[player_id].mutes_notifications


def _is_true(news: MatchNews, situation: Situation, player_id: str) -> bool:
    match, circumstances = situation.match, situation.circumstances
    seat, same_turn = match.seat_of(player_id), match.turn == news.turn and not match.outcome
    match news.kind:
        case "finished":
            return True
        case "started":
            # A tournament says so itself, once for all the matches that it starts together.
            return same_turn and not match.terms.tournament
        case "challenged":
            return match.status == "waiting" and seat is None
        case "ready_check":
            return match.status == "waiting" and seat is not None and not match.seats[seat].ready
        case "offer":
            return any(offer.id == news.about and seat not in offer.agreed for offer in match.offers)
        case "offer_declined":
            return match.turn == news.turn and (news.about == "rematch" or not match.outcome)
        case "claimable":
            return same_turn and seat is not None and not endings.against_claiming(match, seat, circumstances)
        case "overdue":
            return same_turn and timing.is_overdue(match, circumstances)
        case "reminder" | "last_reminder":
            return same_turn and not timing.is_overdue(match, circumstances)
        case _:
            return same_turn
