"""Every check of a history, and those that concern one match alone."""

from collections import Counter

from gomoku_async.simulator.checks import replay, series, swiss
from gomoku_async.simulator.checks.violations import Findings, Violation
from gomoku_async.simulator.history import History, MatchHistory, StoredMatch, fingerprint

SECONDS_TO_TELL = 60


def check(history: History) -> list[Violation]:
    violations = [Violation("bad_answer", None, surprise) for surprise in history.surprises]
    for match_id, match in history.matches.items():
        found = _findings(match, history.recovered_at)
        violations += [Violation(kind, match_id, detail) for kind, detail in found]
        violations += [Violation(kind, match_id, detail) for kind, detail in series.findings(match, history)]
    for tournament_id, tournament in history.tournaments.items():
        for kind, detail in swiss.findings(tournament, history):
            violations.append(Violation(kind, None, f"Tournament {tournament_id}: {detail}"))
    return violations


def _findings(match: MatchHistory, recovered_at: float) -> Findings:
    if match.stored is None:
        yield "lost_match", "The server showed this match and no longer has it."
        return
    if not match.seated:
        yield "doubled_match", "A player has this match, and no answer ever gave it to them."
        return
    yield from _seats(match, match.stored)
    yield from _order(match.stored)
    yield from _moves(match, match.stored)
    yield from _plans(match, match.stored)
    if fault := replay.fault_in(match.stored):
        yield "bad_replay", fault
    yield from _snapshots(match, match.stored)
    yield from _outcomes(match, match.stored)
    yield from _waits(match, match.stored, recovered_at)


def _seats(match: MatchHistory, stored: StoredMatch) -> Findings:
    for seat, player in sorted(match.seated):
        if stored.players[seat] != player:
            yield "lost_seat", f"Seat {seat} was given to {player} and is held by {stored.players[seat]}."


def _order(stored: StoredMatch) -> Findings:
    numbers = [turn.number for turn in stored.turns]
    if numbers != list(range(1, stored.turn + 1)):
        yield "out_of_order", f"The match is at turn {stored.turn}, and its turns are {numbers}."


def _moves(match: MatchHistory, stored: StoredMatch) -> Findings:
    """A move is known by its seat, the turn that it followed, its kind and its point."""
    moves = (turn for turn in stored.turns if turn.kind != "takeback")
    played = Counter((turn.seat, turn.number - 1, turn.kind, turn.point) for turn in moves)
    asked = {(plan.seat, plan.expected_turn + 1, "move", plan.reply) for plan in match.plans}
    for move in dict.fromkeys(match.moves):
        identity = move.seat, move.expected_turn, move.kind, move.point
        asked.add(identity)
        named = f"Seat {move.seat}'s {move.kind} {move.point} after turn {move.expected_turn}"
        if move.refusal and played[identity]:
            yield "refused_move_stored", f"{named} was refused with {move.refusal} and is stored."
        if not move.refusal and not played[identity]:
            yield "lost_move", f"{named} was acknowledged and is not stored there."
    for (seat, after, kind, point), times in played.items():
        if times > 1 or (seat != stored.computer_seat and (seat, after, kind, point) not in asked):
            yield "doubled_move", f"Seat {seat}'s {kind} {point} after turn {after} was never sent."


def _plans(match: MatchHistory, stored: StoredMatch) -> Findings:
    points = {turn.number: turn.point for turn in stored.turns}
    for plan in match.plans:
        trigger = plan.expected_turn + 1
        if points.get(trigger) == plan.their_move and points.get(trigger + 1) != plan.reply:
            yield (
                "lost_plan",
                f"Turn {trigger} was {plan.their_move}, and the planned {plan.reply} is missing.",
            )


def _snapshots(match: MatchHistory, stored: StoredMatch) -> Findings:
    boards = {turn.number: fingerprint(turn.cells) for turn in stored.turns}
    false = {seen.turn for seen in match.sightings if seen.turn and seen.board != boards.get(seen.turn)}
    for turn in sorted(false):
        yield "false_snapshot", f"A player was shown a board for turn {turn} that is not the stored one."


def _outcomes(match: MatchHistory, stored: StoredMatch) -> Findings:
    for seen in match.sightings:
        if seen.outcome and (seen.turn, seen.outcome) != (stored.turn, stored.outcome):
            yield (
                "two_outcomes",
                f"A player was shown {seen.outcome} at turn {seen.turn}; "
                f"stored is {stored.outcome} at turn {stored.turn}.",
            )


def _waits(match: MatchHistory, stored: StoredMatch, recovered_at: float) -> Findings:
    for wait in match.waits:
        if wait.told_at is None:
            if wait.turn == stored.turn and not stored.outcome:
                yield "untold", f"Turn {wait.turn} is still waiting, and nobody was told."
        elif (seconds := wait.told_at - max(wait.since, recovered_at)) > SECONDS_TO_TELL:
            yield "untold", f"Turn {wait.turn} was told only {seconds:.0f} s after recovery."
