"""What a player prepares in private: planned replies, a note and variations."""

from typing import Annotated

from litestar import delete, get, put
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from gomoku_async.api.bodies import Body
from gomoku_async.api.call import Call
from gomoku_async.api.match_settings import Moves
from gomoku_async.api.match_shapes import MatchView
from gomoku_async.api.routes.moves import ILLEGAL, ExpectedTurn, Lines
from gomoku_async.service import acts, changes, notes

_PLAN = "/matches/{match_id:str}/plan"
_NOTES = "/matches/{match_id:str}/notes"


class NewPlan(Body):
    lines: Lines
    expected_turn: ExpectedTurn = None


class PlanView(Struct):
    expected_turn: int
    lines: Lines


class Variation(Body):
    moves: Annotated[Moves, Meta(description="The whole line, from the empty board.")]


class Notes(Body):
    note: Annotated[str, Meta(max_length=notes.LONGEST_NOTE)] = ""
    variations: Annotated[tuple[Variation, ...], Meta(max_length=notes.MOST_VARIATIONS)] = ()


@put(
    _PLAN,
    refuses=["not_seated", "match_over", "stale_turn", *ILLEGAL],
    example={"expected_turn": 1, "lines": [["i9", "j10", "k11", "g7"]]},
)
async def save_plan(request: Call, match_id: FromPath[str], data: JSONBody[NewPlan]) -> MatchView:
    """Plan replies to the opponent's next moves. Nobody else can tell that there is a plan."""
    planning = acts.planning(data.lines, data.expected_turn)
    return request.view(await acts.perform(request.services, match_id, request.player_id, planning))


@get(_PLAN, refuses=["not_seated"])
async def get_plan(request: Call, match_id: FromPath[str]) -> PlanView:
    """What is left of the caller's plan."""
    situation = await changes.current(request.services, match_id)
    return PlanView(
        situation.match.turn, situation.match.seats[situation.require_seat(request.player_id)].plan
    )


@delete(_PLAN, status_code=200, refuses=["not_seated"])
async def clear_plan(request: Call, match_id: FromPath[str]) -> MatchView:
    """Drop the caller's plan."""
    return request.view(
        await acts.perform(request.services, match_id, request.player_id, acts.clearing_the_plan)
    )


@get(_NOTES, refuses=["not_seated"])
async def get_notes(request: Call, match_id: FromPath[str]) -> Notes:
    """The caller's private note and saved variations."""
    return _notes(*await notes.read(request.services, match_id, request.player_id))


@put(
    _NOTES,
    refuses=["not_seated", *ILLEGAL],
    example={"note": "Watch the g file.", "variations": [{"moves": ["h8", "i9"]}]},
)
async def save_notes(request: Call, match_id: FromPath[str], data: JSONBody[Notes]) -> Notes:
    """Replace the caller's private note and saved variations."""
    lines = [variation.moves for variation in data.variations]
    return _notes(
        data.note, await notes.write(request.services, match_id, request.player_id, data.note, lines)
    )


def _notes(note: str, lines: list[list[str]]) -> Notes:
    return Notes(note=note, variations=tuple(Variation(moves=tuple(moves)) for moves in lines))


ROUTES = [save_plan, get_plan, clear_plan, get_notes, save_notes]
