"""What follows a match: a series' next game, or a rematch. A second such game is a `doubled_match`."""

from gomoku_async.simulator.checks.violations import Findings
from gomoku_async.simulator.history import History, MatchHistory


def findings(match: MatchHistory, history: History) -> Findings:
    if (stored := match.stored) is None:
        return
    if stored.rematch is None:
        if match.series == "goes_on" and stored.outcome:
            yield "broken_series", "This game of a series is over, and no other followed."
        return
    after = history.matches.get(stored.rematch, MatchHistory()).stored
    if match.series == "last" or not stored.outcome:
        yield "broken_series", f"Match {stored.rematch} followed this game, though none was due."
    elif after is None or after.players != stored.players:
        yield "broken_series", f"Its players don't have the next game, {stored.rematch}, in the same seats."
    elif after.score != [sum(pair) for pair in zip(stored.score or [], after.points, strict=False)]:
        yield "wrong_score", f"The score was {stored.score}, and the next game's is {after.score}."
