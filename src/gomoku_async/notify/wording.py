"""The words of a notification, true of the match as it stands."""

from datetime import datetime

from gomoku_async.catalogue import words
from gomoku_async.play import grouping
from gomoku_async.play.match import Match
from gomoku_async.play.spans import DAY, HOUR
from gomoku_async.rules import PASS
from gomoku_async.service.situation import Situation

_UNITS = (("days", DAY), ("hours", HOUR), ("minutes", 60))


def name_of(situation: Situation, seat: int) -> str:
    if situation.match.is_computer(seat):
        return words("push.computer_name")
    participant = situation.participants.get(situation.match.seats[seat].player_id or "")
    return participant.player.name if participant else words("push.someone")


def opponents(situation: Situation, player_id: str) -> str:
    seat = situation.match.seat_of(player_id)
    seats = [0] if seat is None else situation.match.opponents_of(seat)
    return " & ".join(name_of(situation, each) for each in seats)


def time_left(deadline: datetime, now: datetime) -> str:
    """Never more than there is, apart from the seconds that a notification takes to go out."""
    seconds = (deadline - now).total_seconds() + 10
    unit, length = next((each for each in _UNITS[:-1] if seconds >= 2 * each[1]), _UNITS[-1])
    return words(f"push.{unit}", count=max(1, int(seconds // length)))


def last_move(match: Match, name: str) -> str:
    move = match.moves[-1]
    return words("push.passed", name=name) if move == PASS else words("push.played", name=name, point=move)


def ending(situation: Situation, player_id: str) -> tuple[str, str]:
    match, outcome = situation.match, situation.match.outcome
    assert outcome is not None
    seat, them = match.seat_of(player_id), opponents(situation, player_id)
    result = outcome.result if outcome.result != "win" else "won" if match.points_of(seat or 0) else "lost"
    culprit = outcome.caused_by
    if seat is not None and not all(each.ready for each in match.seats):
        body = words("push.back_in_queue" if grouping.goes_back(match, seat) else "push.out_of_queue")
    elif outcome.reason == "five":
        body = words(f"push.five_{result}", name=them, point=match.moves[-1])
    elif outcome.reason == "aborted" and culprit is None and not match.started_at:
        body = words("push.declined")
    elif culprit is not None and culprit == seat:
        body = words(f"push.you.{outcome.reason}")
    elif culprit is not None:
        body = words(f"push.they.{outcome.reason}", name=name_of(situation, culprit))
    else:
        body = words(f"push.reason.{outcome.reason}")
    return words(f"push.{result}" if match.started_at else "push.called_off", name=them), body
