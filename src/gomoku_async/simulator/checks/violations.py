"""The promises that can be broken."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

Kind = Literal[
    "lost_match",
    "doubled_match",
    "lost_seat",
    "lost_move",
    "doubled_move",
    "refused_move_stored",
    "lost_plan",
    "out_of_order",
    "bad_replay",
    "false_snapshot",
    "two_outcomes",
    "untold",
    "bad_answer",
    "broken_series",
    "wrong_score",
    "lost_tournament",
    "doubled_tournament",
    "lost_entrant",
    "doubled_entrant",
    "paired_twice",
    "unpaired",
]
Findings = Iterator[tuple[Kind, str]]


class Violation(NamedTuple):
    kind: Kind
    match: str | None
    detail: str
