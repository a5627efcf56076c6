"""What a caller may do now, so that no client works it out again."""

from typing import Literal

from msgspec import Struct

from gomoku_async.tournaments import roster
from gomoku_async.tournaments.tournament import Tournament

TournamentAction = Literal["join", "withdraw", "start", "remove", "replace", "adjudicate", "cancel"]


class Invitation(Struct, frozen=True):
    """A good invite: to a place of one's own, or to take over that of the seed `replaces`."""

    replaces: int | None = None


def available(
    tournament: Tournament, player_id: str | None, invitation: Invitation | None
) -> list[TournamentAction]:
    if tournament.ended_at:
        return []
    seed, organises = tournament.seed_of(player_id), player_id == tournament.organiser_id
    substitutes = invitation is not None and invitation.replaces is not None
    has_a_place = substitutes or (roster.has_room(tournament) and (organises or invitation is not None))
    allowed: dict[TournamentAction, bool] = {
        "join": seed is None and has_a_place,
        "withdraw": seed is not None and not tournament.entrants[seed].exit,
        "start": organises and not tournament.started_at and not roster.against_starting(tournament),
        "remove": organises and bool(tournament.entrants),
        "replace": organises and bool(tournament.entrants),
        "adjudicate": organises and tournament.status == "playing",
        "cancel": organises,
    }
    return [action for action, is_allowed in allowed.items() if is_allowed]
