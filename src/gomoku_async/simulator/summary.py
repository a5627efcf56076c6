"""A history in figures."""

from collections import Counter

from gomoku_async.simulator.history import History


def summarize(history: History) -> dict[str, str]:
    matches = history.matches.values()
    stored = [match.stored for match in matches if match.stored]
    turns = Counter(turn.kind for match in stored for turn in match.turns)
    acknowledged = sum(len({move for move in match.moves if not move.refusal}) for match in matches)
    answers = Counter(bool(move.refusal) for match in matches for move in match.moves)
    waits = [wait for match in matches for wait in match.waits]
    told = Counter(wait.told or "untold" for wait in waits)
    delays = [(wait.told_at - wait.since, wait.told_at) for wait in waits if wait.told_at]
    return {
        "Matches": f"{len(stored):,}, of which {sum(bool(match.outcome) for match in stored):,} finished",
        "Moves acknowledged": f"{acknowledged:,}, and {answers[False] - acknowledged:,} repeats of them",
        "Moves refused": f"{answers[True]:,}",
        "Turns stored": _listed(turns),
        "Plans saved": f"{sum(len(match.plans) for match in matches):,}",
        "Waits ended by": _listed(Counter({str(how): times for how, times in told.items()})),
        "Longest wait": f"{max((seconds for seconds, _ in delays), default=0):.1f} s",
        "Last told": f"{max([0, *(at - history.recovered_at for _, at in delays)]):.1f} s after recovery",
    }


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name.replace('_', ' ')} {times:,}" for name, times in counts.most_common()) or "none"
