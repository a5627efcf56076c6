"""Noticing that a match's state is damaged, and making a new one from what is stored beside it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gomoku_async.play.change import Turn
from gomoku_async.play.match import COMPUTER, Match, Outcome, Seat
from gomoku_async.play.moves import outcome_of
from gomoku_async.play.replay import REASONS_ON_THE_BOARD, choices_of, offered
from gomoku_async.play.terms import THREE_DAYS_A_MOVE, Terms
from gomoku_async.rules import FREE, OPENINGS, PASS, Color, Position
from gomoku_async.rules.board import EMPTY, MAX_SIZE, MIN_SIZE, POINTS_BY_NAME

# The fields that are worked out, or that start afresh. Any other is kept if it can still be read.
_DERIVED = {
    *("id", "terms", "seats", "opener", "cells", "moves", "choices", "turn", "version"),
    *("challenged", "outcome", "created_at", "started_at", "ended_at", "updated_at", "turn_started_at"),
    *("undoable", "passed", "time_returned", "offers", "closed_offers", "events"),
}
_MOVES = {PASS, *POINTS_BY_NAME}


class StoredSeat(Struct, frozen=True):
    """A player's row in a match. One who is challenged has no seat yet."""

    player_id: str
    seat: int | None
    color: Color | None
    result: str | None


class ReadableParts(Struct, frozen=True):
    """All that is known of a match without trusting its state."""

    id: str
    terms: Terms
    # Otherwise `terms` has only those that the match's row repeats in columns.
    has_all_terms: bool
    is_waiting: bool
    version: int
    revision: int
    created_at: datetime
    ended_at: datetime | None
    seats: list[StoredSeat]
    # Those of the state's fields that can still be read.
    readable: dict[str, Any]


def flaw(match: Match) -> str | None:
    """What is impossible about the state, if anything. It runs at every load, so it replays nothing."""
    size, numbers = match.terms.size, range(len(match.seats))
    if not _has_sound_seats(match.seats, match.terms) or match.opener not in (0, 1):
        return "its seats are not two sides"
    black, white, empty = map(match.cells.count, (Color.BLACK.stone, Color.WHITE.stone, EMPTY))
    if not (MIN_SIZE <= size <= MAX_SIZE and len(match.cells) == black + white + empty == size * size):
        return "its board is not a board of its size"
    if not _MOVES.issuperset(match.moves) or black + white != len(match.moves) - match.moves.count(PASS):
        return "its position is not what its moves give"
    named = {offer.seat for offer in match.offers} | {ply.seat for ply in match.undoable}
    if not named.issubset(numbers):
        return "it names a seat that it doesn't have"
    times = match.created_at, match.updated_at, match.turn_started_at, match.started_at, match.ended_at
    if any(time and time.tzinfo is None for time in times):
        return "one of its times has no zone"
    return None


def missing_turns(parts: ReadableParts, position: Position, count: int) -> str | None:
    """Rebuilding must not take back moves that the state still knows of."""
    moves = parts.readable.get("moves", ())
    if parts.readable.get("turn", 0) > count and len(moves) > len(position.moves):
        return f"the turns after turn {count} are missing"
    return None


def usual_tournament_terms(tournament_id: str) -> Terms:
    return Terms(
        clock=replace(THREE_DAYS_A_MOVE, on_timeout="forfeit"), visibility="private", tournament=tournament_id
    )


def guessed_terms(parts: ReadableParts, turns: Sequence[Turn]) -> Terms:
    """When no copy of the terms is left."""
    known, seats = parts.terms, parts.seats
    size = round(len(turns[0].cells) ** 0.5) if turns else known.size
    asked = [turn for turn in turns if turn.answer]
    fitting = (
        name
        for name, each in OPENINGS.items()
        if each.rule in (None, known.rule) and all(offered(each, turns, turn) for turn in asked)
    )
    return replace(
        known,
        size=size if MIN_SIZE <= size <= MAX_SIZE else known.size,
        opening=next(fitting, FREE),
        clock=None if known.opponent == "computer" else THREE_DAYS_A_MOVE,
        team_size=max((row.seat or 0 for row in seats), default=0) // 2 + 1,
        setup=tuple(turn.point or PASS for turn in turns if turn.kind == "setup"),
        # Only an imported game ends at the moment that it is made.
        imported=parts.ended_at == parts.created_at and len(seats) == 1,
    )


def rebuilt(parts: ReadableParts, turns: Sequence[Turn], position: Position, now: datetime) -> Match:
    """`turns` lead to `position`. The present turn starts again, and offers and plans are gone."""
    seats, chosen = _seats(parts, turns), [turn for turn in turns if turn.choice]
    has_started = not parts.is_waiting and (parts.terms.imported or all(seat.player_id for seat in seats))
    opener = int(seats[0].color is Color.WHITE)
    if chosen:
        # The opener holds black until the first choice.
        _, first = OPENINGS[parts.terms.opening].choice_steps()[0]
        opener = ((chosen[0].seat or 0) + (first.by is Color.WHITE)) % 2
    kept = {name: value for name, value in parts.readable.items() if name not in _DERIVED}
    derived = Match(
        id=parts.id,
        terms=parts.terms,
        seats=seats,
        opener=opener,
        cells=position.board.cells,
        moves=position.moves,
        choices=choices_of(turns),
        turn=len(turns),
        version=parts.version + 1,
        challenged=next((row.player_id for row in parts.seats if row.seat is None), None),
        outcome=_outcome(parts, position) if parts.ended_at else None,
        created_at=parts.created_at,
        started_at=(turns[0].at if turns else parts.created_at) if has_started else None,
        ended_at=parts.ended_at,
        updated_at=now,
        turn_started_at=now,
    )
    return replace(derived, **kept)


def _has_sound_seats(seats: Sequence[Seat], terms: Terms) -> bool:
    return len(seats) == 2 * terms.team_size > 0 and all(
        (seat.color is seats[0].color) == (number % 2 == 0) for number, seat in enumerate(seats)
    )


def _seats(parts: ReadableParts, turns: Sequence[Turn]) -> tuple[Seat, ...]:
    terms = parts.terms
    seated = {row.seat: row for row in parts.seats if row.seat is not None}
    earlier = parts.readable.get("seats", ())
    earlier = earlier if _has_sound_seats(earlier, terms) else ()
    black_side = next(((number + (each.color != Color.BLACK)) % 2 for number, each in seated.items()), 0)
    nobody = COMPUTER if terms.opponent == "computer" else None
    # A full match that hasn't started is in its ready check.
    is_ready = not (parts.is_waiting and len(seated) == 2 * terms.team_size)
    seats = []
    for number in range(2 * terms.team_size):
        player_id = seated[number].player_id if number in seated else nobody
        remaining = terms.clock.initial if terms.clock and player_id != COMPUTER else None
        seats.append(
            Seat(
                player_id,
                Color.BLACK if number % 2 == black_side else Color.WHITE,
                remaining=(earlier and earlier[number].remaining) or remaining,
                ready=is_ready,
                has_acted=any(turn.seat == number for turn in turns),
                label=earlier[number].label if earlier else None,
            )
        )
    return tuple(seats)


def _outcome(parts: ReadableParts, position: Position) -> Outcome:
    """The players' rows have the result, but not its reason."""
    outcome: Outcome | None = parts.readable.get("outcome")
    # The rows say void once a seat has changed hands, and taking it back voids even a five.
    was_voided = any(row.result == "void" for row in parts.seats) and (
        not outcome or outcome.result == "void"
    )
    if position.ending and not was_voided:
        return outcome_of(position.ending)
    if outcome and outcome.reason not in REASONS_ON_THE_BOARD:
        return outcome
    for row in parts.seats:
        if row.color and row.result in ("win", "loss"):
            return Outcome("win", "adjudication", row.color if row.result == "win" else row.color.other)
        if row.result == "draw":
            return Outcome("draw", "adjudication")
    return Outcome("void", "aborted")
