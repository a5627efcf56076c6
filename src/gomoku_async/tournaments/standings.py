"""Who stands where. Players whom nothing separates share a rank."""

from msgspec import Struct

from gomoku_async.tournaments import progress
from gomoku_async.tournaments.tournament import Fixture, Tournament


class Standing(Struct, frozen=True):
    rank: int
    seed: int
    points: float
    sonneborn_berger: float | None
    wins: int
    draws: int
    losses: int


# Points, and what breaks a tie in them.
Merit = tuple[float, float]


def standings(tournament: Tournament) -> list[Standing]:
    """Best first."""
    is_knockout = tournament.format == "knockout"
    merits = _knockout_merits(tournament) if is_knockout else _round_robin_merits(tournament)

    def standing(seed: int) -> Standing:
        scores = [fixture.points_of(seed) for fixture in _decided(tournament, seed)]
        rank = 1 + sum(merit > merits[seed] for merit in merits)
        points, tie_break = merits[seed]
        return Standing(
            rank, seed, points, None if is_knockout else tie_break, *map(scores.count, (1, 0.5, 0))
        )

    return sorted(map(standing, range(len(merits))), key=lambda each: each.rank)


def winners(tournament: Tournament) -> list[str]:
    if tournament.status != "finished" or tournament.cancelled:
        return []
    return [tournament.player_ids[each.seed] for each in standings(tournament) if each.rank == 1]


def _knockout_merits(tournament: Tournament) -> list[Merit]:
    """A point for each round survived, a bye included. Whoever is still in comes before whoever is out."""
    survivors = [pairing.winner for pairing in progress.pairings(tournament)]
    return [(survivors.count(seed), not entrant.exit) for seed, entrant in enumerate(tournament.entrants)]


def _round_robin_merits(tournament: Tournament) -> list[Merit]:
    """Sonneborn-Berger adds up the points of the opponents beaten, and half those of the ones drawn with."""
    seeds = range(len(tournament.entrants))
    points = [sum(fixture.points_of(seed) for fixture in _decided(tournament, seed)) for seed in seeds]

    def sonneborn_berger(seed: int) -> float:
        return sum(
            fixture.points_of(seed) * points[fixture.responder if seed == fixture.opener else fixture.opener]
            for fixture in _decided(tournament, seed)
        )

    return [(points[seed], sonneborn_berger(seed)) for seed in seeds]


def _decided(tournament: Tournament, seed: int) -> list[Fixture]:
    return [each for each in tournament.fixtures if each.score is not None and seed in each.seeds]
