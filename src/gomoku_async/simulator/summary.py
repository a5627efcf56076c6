"""A history in figures."""

from collections import Counter
from collections.abc import Iterable

from gomoku_async.simulator.history import History


def summarize(history: History) -> dict[str, str]:
    """By their labels."""
    matches = history.matches.values()
    stored = [match.stored for match in matches if match.stored]
    acknowledged = sum(len({move for move in match.moves if not move.refusal}) for match in matches)
    answers = Counter(bool(move.refusal) for match in matches for move in match.moves)
    waits = [wait for match in matches for wait in match.waits]
    delays = [(wait.told_at - wait.since, wait.told_at) for wait in waits if wait.told_at]
    swiss = [each.stored for each in history.tournaments.values() if each.stored]
    finished, rounds = sum(each.is_finished for each in swiss), sum(len(each.rounds) for each in swiss)
    return {
        "Matches": f"{len(stored):,}, of which {sum(bool(match.outcome) for match in stored):,} finished",
        "Matches by kind": _listed(kinds_of_match(history)),
        "Matches by opening": _listed(match.opening for match in stored),
        "Swiss tournaments": f"{len(swiss):,}, of which {finished:,} finished, with {rounds:,} rounds",
        "Moves acknowledged": f"{acknowledged:,}, and {answers[False] - acknowledged:,} repeats of them",
        "Moves refused": f"{answers[True]:,}",
        "Turns stored": _listed(turn.kind for match in stored for turn in match.turns),
        "Plans saved": f"{sum(len(match.plans) for match in matches):,}",
        "Waits ended by": _listed(wait.told or "untold" for wait in waits),
        "Longest wait": f"{max((seconds for seconds, _ in delays), default=0):.1f} s",
        "Last told": f"{max([0, *(at - history.recovered_at for _, at in delays)]):.1f} s after recovery",
    }


def kinds_of_match(history: History) -> list[str]:
    """One for each stored match. A series of teams or against the computer counts as a series."""
    in_swiss = {match for each in history.tournaments.values() if each.stored for match in each.stored.scores}
    kinds = []
    for match_id, match in history.matches.items():
        if match.stored:
            fits = {
                "Swiss": match_id in in_swiss,
                "series": match.series is not None,
                "teams": len(match.stored.players) > 2,
                "computer": match.stored.computer_seat is not None,
            }
            kinds.append(next(filter(fits.get, fits), "two players"))
    return kinds


def _listed(names: Iterable[str]) -> str:
    counts = Counter(names).most_common()
    return ", ".join(f"{name.replace('_', ' ')} {times:,}" for name, times in counts) or "none"
