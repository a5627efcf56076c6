"""A score is for the side to move. A win in n plies is WIN - n; the rest are log-odds times SCORE_UNIT."""

from math import exp

WIN = 30_000
DECIDED = WIN - 1000
SCORE_UNIT = 200


def chance(score: int) -> float:
    return 1 / (1 + exp(-score / SCORE_UNIT))
