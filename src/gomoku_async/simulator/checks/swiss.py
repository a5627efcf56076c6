"""A Swiss tournament in which nobody joins late or leaves."""

from collections import Counter

from gomoku_async.simulator.checks.violations import Findings
from gomoku_async.simulator.history import History, MatchHistory, StoredTournament, TournamentHistory


def findings(tournament: TournamentHistory, history: History) -> Findings:
    if (stored := tournament.stored) is None:
        yield "lost_tournament", "The server showed it and no longer has it."
        return
    if not tournament.round_count:
        yield "doubled_tournament", "An organiser has it, and no answer ever gave it to them."
        return
    yield from _entrants(tournament, stored)
    yield from _rounds(tournament, stored)
    yield from _scores(stored, history)


def _entrants(tournament: TournamentHistory, stored: StoredTournament) -> Findings:
    lists = {"the standings": Counter(list(stored.points))}
    for number, pairings in enumerate(stored.rounds, 1):
        lists[f"round {number}"] = Counter(player for pairing in pairings for player in pairing.players)
    joined = Counter(tournament.entrants)
    for name, listed in lists.items():
        for player in sorted(joined - listed):
            yield "lost_entrant", f"{player} joined, and is missing from {name}."
        for player in sorted(listed - joined):
            yield "doubled_entrant", f"{player} is in {name} more often than they joined."


def _rounds(tournament: TournamentHistory, stored: StoredTournament) -> Findings:
    paired = [(number, each) for number, pairings in enumerate(stored.rounds, 1) for each in pairings]
    for number in sorted({number for number, _ in tournament.sightings - set(paired)}):
        yield "paired_twice", f"A player was shown a pairing of round {number} that is not stored."
    for players, times in Counter(frozenset(pairing.players) for _, pairing in paired).items():
        if times > 1:
            yield "paired_twice", f"The pairing of {' and '.join(sorted(players))} is in {times} rounds."
    for number, pairing in paired:
        due = len(pairing.players) - 1
        if len(pairing.matches) != due:
            detail = f"A pairing of round {number} has {len(pairing.matches)} matches."
            yield "paired_twice" if len(pairing.matches) > due else "unpaired", detail
    left = tournament.round_count - len(stored.rounds)
    if left < 0:
        yield "paired_twice", f"It has {len(stored.rounds)} rounds instead of {tournament.round_count}."
    elif all(stored.scores.values()) and (left or not stored.is_finished):
        yield "unpaired", f"Round {len(stored.rounds)} is over, and what is due after it has not come."


def _scores(stored: StoredTournament, history: History) -> Findings:
    earned = dict.fromkeys(stored.points, 0.0)
    for pairing in (each for pairings in stored.rounds for each in pairings):
        won: dict[str | None, float] = {} if pairing.players[1:] else {pairing.players[0]: 1}
        for match_id in pairing.matches:
            match = history.matches.get(match_id or "", MatchHistory()).stored
            if match is None or set(match.players) != set(pairing.players):
                yield "lost_match", f"The players who were paired don't have match {match_id}."
                return
            won = dict(zip(match.players, match.points, strict=True))
            score = [won[player] for player in pairing.players] if match.outcome else None
            if (counted := stored.scores[match_id or ""]) != score:
                yield "wrong_score", f"Match {match_id} gives {score}, and counts as {counted}."
        earned = {player: points + won.get(player, 0) for player, points in earned.items()}
    if earned != stored.points:
        yield "wrong_score", f"The matches and byes give {earned}, and the standings have {stored.points}."
