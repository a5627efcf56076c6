from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    """How hard one search tries. Without `seconds`, it repeats exactly."""

    nodes: int = 1 << 62
    seconds: float | None = None
    depth: int = 60
    # How many fours in a row it sees at the horizon, and whether it looks for longer runs before searching.
    vcf_length: int = 10
    solves_fours: bool = True
    # Each evaluation is off by up to this much, in a way that the seed decides.
    noise: int = 0
    seed: int = 0
    # Whether to search even when there is only one move.
    wants_score: bool = False
