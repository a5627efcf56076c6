"""What a process counts for the operator. Every figure is a sum, so those of several processes add up."""

from bisect import bisect_left
from collections import defaultdict
from typing import Literal

Counted = Literal["responses", "pushes"]
Timed = Literal["move"]

BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, float("inf"))


class Meters:
    def __init__(self) -> None:
        self.sums: defaultdict[str, float] = defaultdict(float)
        self.sockets = 0

    def count(self, what: Counted, label: str) -> None:
        self.sums[f"{what}:{label}"] += 1

    def time(self, what: Timed, seconds: float) -> None:
        self.sums[f"{what}:{BOUNDS[bisect_left(BOUNDS, seconds)]}"] += 1
        self.sums[f"{what}:seconds"] += seconds
