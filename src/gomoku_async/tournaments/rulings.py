"""How a tournament ends a match that its players have not finished."""

from datetime import datetime

from gomoku_async.play import endings
from gomoku_async.play.change import Change
from gomoku_async.play.match import Match, Outcome
from gomoku_async.rules import Refusal
from gomoku_async.tournaments.tournament import Fixture, Tournament


def adjudicate(match: Match, winner_id: str | None, now: datetime) -> Change:
    """No winner is a draw. The same ruling again changes nothing."""
    outcome = Outcome("draw", "adjudication")
    if winner_id is not None:
        seat = match.seat_of(winner_id)
        if seat is None:
            raise Refusal("invalid_request", "errors.winner_not_in_match")
        outcome = Outcome("win", "adjudication", match.seats[seat].color)
    return Change(match if match.outcome == outcome else endings.finish(match, outcome, now))


def interrupted(before: Tournament, after: Tournament) -> list[Fixture]:
    """The matches under way that can't go on: one of their players has gone, or the whole tournament has."""

    def has_gone(seed: int) -> bool:
        entrant = after.entrants[seed]
        return after.cancelled or bool(entrant.exit) or entrant.player_id != before.player_ids[seed]

    return [each for each in before.fixtures if each.score is None and any(map(has_gone, each.seeds))]


def left_over(tournament: Tournament) -> list[Fixture]:
    """The interrupted matches that a later batch has yet to end."""
    return interrupted(tournament, tournament)


def cut_short(match: Match, tournament: Tournament, fixture: Fixture, now: datetime) -> Change:
    """Whoever has left loses. Otherwise the match is void, and a substitute plays it afresh."""
    if match.outcome:
        return Change(match)
    for seat, seed in enumerate(fixture.seeds):
        if tournament.entrants[seed].exit == "withdrew":
            return endings.lose(match, seat, "resignation", now)
        if tournament.entrants[seed].exit == "removed":
            return adjudicate(match, match.seats[1 - seat].player_id, now)
    return endings.void(match, "aborted", now)
