"""What only a tournament's organiser can do."""

from typing import Annotated

from litestar import delete, post
from litestar.params import FromPath, JSONBody
from msgspec import Meta

from gomoku_async.api.bodies import Body
from gomoku_async.api.call import Call
from gomoku_async.api.tournament_shapes import TournamentView
from gomoku_async.api.tournament_view import tournament_view
from gomoku_async.service.tournaments import organising
from gomoku_async.service.tournaments.running import Decide

_TOURNAMENT = "/tournaments/{tournament_id:str}"
_PLAYER = _TOURNAMENT + "/players/{player_id:str}"


class Ruling(Body):
    winner: Annotated[str | None, Meta(description="A player's id, or null for a draw.")]


@post(_TOURNAMENT + "/start", status_code=200, refuses=["match_over", "not_allowed"])
async def start_tournament(request: Call, tournament_id: FromPath[str]) -> TournamentView:
    """Close the entries, seed the players and begin the first matches. Starting twice is harmless."""
    return await _organise(request, tournament_id, organising.starting)


@post(_TOURNAMENT + "/cancel", status_code=200, refuses=["match_over"])
async def cancel_tournament(request: Call, tournament_id: FromPath[str]) -> TournamentView:
    """End it without a winner. The matches under way become void."""
    return await _organise(request, tournament_id, organising.cancelling)


@post(_PLAYER + "/remove", status_code=200, refuses=["match_over"])
async def remove_from_tournament(
    request: Call, tournament_id: FromPath[str], player_id: FromPath[str]
) -> TournamentView:
    """Take a player out. After the start they lose their matches and forfeit those to come."""
    return await _organise(request, tournament_id, organising.removing(player_id))


@post(_PLAYER + "/replacement", status_code=200, refuses=["match_over", "not_allowed"])
async def invite_replacement(
    request: Call, tournament_id: FromPath[str], player_id: FromPath[str]
) -> TournamentView:
    """Make an invite to a player's place. It appears as `replacement` in their line of the standings.

    The first to join with it takes over their seed and results, and plays their unfinished matches afresh."""
    return await _organise(request, tournament_id, organising.seeking_a_substitute(player_id, wanted=True))


@delete(_PLAYER + "/replacement", refuses=["match_over", "not_allowed"])
async def revoke_replacement_invite(
    request: Call, tournament_id: FromPath[str], player_id: FromPath[str]
) -> None:
    """Make the invite to a player's place stop working."""
    await _organise(request, tournament_id, organising.seeking_a_substitute(player_id, wanted=False))


@post(
    _TOURNAMENT + "/matches/{match_id:str}/adjudicate",
    status_code=200,
    refuses=["match_over"],
    example={"winner": None},
)
async def adjudicate_match(
    request: Call, tournament_id: FromPath[str], match_id: FromPath[str], data: JSONBody[Ruling]
) -> TournamentView:
    """Decide a match that is under way."""
    return await _organise(request, tournament_id, organising.adjudicating(match_id, data.winner))


async def _organise(request: Call, tournament_id: str, act: Decide) -> TournamentView:
    named = await organising.organise(request.services, tournament_id, request.player_id, act)
    return tournament_view(named, request.exchange)


ROUTES = [
    start_tournament,
    cancel_tournament,
    remove_from_tournament,
    invite_replacement,
    revoke_replacement_invite,
    adjudicate_match,
]
