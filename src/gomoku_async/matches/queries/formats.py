"""The format number of a stored match or tournament. See docs/contributors/compatibility.md."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from gomoku_async.play.match import Match
from gomoku_async.play.terms import Terms
from gomoku_async.rules import Refusal

Shape = TypeVar("Shape", Match, Terms)

FORMAT = 2
# By shape and format: turns its JSON into that of the next format. A new field with a default needs no step.
UPGRADES: dict[tuple[type, int], Callable[[dict[str, Any]], dict[str, Any]]] = {}

# What the first release knows. Never add to these: any other field makes a row newer as soon as it is set.
_FIRST_FIELDS = {
    "Match": "id terms seats opener cells created_at updated_at turn_started_at seed started_at ended_at"
    " challenged turn version moves choices undoable passed time_returned offers outcome rematch"
    " earlier_score lost_a_player",
    "Seat": "player_id color remaining ready has_acted plan nudged_at gave_time_on_turn next_offer_turn"
    " offers_refused label",
    "Terms": "rule opening size clock opponent level visibility rated team_size setup tournament"
    " vacation_stops_clocks imported",
    "Clock": "initial increment cap on_timeout",
    "Offer": "id kind seat agreed",
    "Ply": "seat spent gained",
    "Outcome": "result reason winner line caused_by",
    "Tournament": "id name organiser_id format double round_by_round terms created_at started_at ended_at"
    " cancelled entrants fixtures",
    "Entrant": "player_id exit replacement_id",
    "Fixture": "round pairing replay opener responder match_id score",
}
_FIRST_RULES = {"freestyle", "standard", "renju", "caro"}
_FIRST_OPENINGS = {"free", "pro", "long_pro", "swap", "swap2"}


class NewerFormat(Refusal):
    """A later release wrote the row. It is not damaged, and that release's processes can change it."""

    def __init__(self, noun: str) -> None:
        super().__init__("unavailable", f"errors.newer_format.{noun}", retry_after=5)


def require_known(noun: str, state_format: int | None) -> None:
    if state_format is not None and state_format > FORMAT:
        raise NewerFormat(noun)


def decode(text: str, shape: type[Shape], state_format: int) -> Shape:
    steps = [step for number in range(state_format, FORMAT) if (step := UPGRADES.get((shape, number)))]
    for step in steps:
        text = as_json(step(msgspec.json.decode(text)))
    return msgspec.json.decode(text, type=shape)


def match_columns(match: Match) -> dict[str, object]:
    """A newer state doesn't begin with its id, as all of the first release's do. A constraint checks that."""
    parts = match.terms, match.terms.clock, match.outcome, *match.seats, *match.offers, *match.undoable
    if fit_first_format(match, *parts):
        return {"state": as_json(match), "state_format": 1}
    return {"state": f'{{"state_format":{FORMAT},{as_json(match)[1:]}', "state_format": FORMAT}


def terms_text(terms: Terms) -> str:
    """Without the added fields that are not set, so that an older release can read all of it."""
    unset = {name for name, default in _added_fields(Terms) if getattr(terms, name) == default}
    return as_json({name: value for name, value in msgspec.to_builtins(terms).items() if name not in unset})


def fit_first_format(*parts: Struct | None) -> bool:
    for part in filter(None, parts):
        if type(part) is Terms and (part.rule not in _FIRST_RULES or part.opening not in _FIRST_OPENINGS):
            return False
        for name, default in _added_fields(type(part)):
            if getattr(part, name) != default:
                return False
    return not UPGRADES


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@cache
def _added_fields(shape: type[Struct]) -> list[tuple[str, object]]:
    return [
        (field.name, field.default_factory() if callable(field.default_factory) else field.default)
        for field in msgspec.structs.fields(shape)
        if field.name not in _FIRST_FIELDS.get(shape.__name__, "").split()
    ]
