"""What the server holds at the end. It is read from each player's own lists, so what left them is lost."""

from contextlib import suppress

from gomoku_async.simulator.answers import Listed, Match, Page, Tournament, Turn
from gomoku_async.simulator.history import (
    History,
    StoredMatch,
    StoredTournament,
    StoredTurn,
    TournamentHistory,
)
from gomoku_async.simulator.player import Player
from gomoku_async.simulator.servers import Refused, Surprise


async def read_back(players: list[Player], history: History) -> None:
    for player in players:
        try:
            await _read_matches(player, history)
            await _read_tournaments(player, history)
        except Surprise as surprise:
            history.surprises.append(str(surprise))


async def _read_matches(player: Player, history: History) -> None:
    for match in await player.everything("/matches", Page[Match]):
        if history.of(match.id).stored is None:
            with suppress(Refused):
                turns = await player.everything(f"/matches/{match.id}/turns", Page[Turn])
                history.of(match.id).stored = _stored_match(match, turns)


async def _read_tournaments(player: Player, history: History) -> None:
    for listed in await player.everything("/tournaments", Page[Listed]):
        record = history.tournaments.setdefault(listed.id, TournamentHistory())
        if record.stored is None:
            record.stored = _stored_tournament(
                await player.ask("GET", f"/tournaments/{listed.id}", Tournament)
            )


def _stored_match(match: Match, turns: list[Turn]) -> StoredMatch:
    return StoredMatch(
        rule=match.rule,
        size=match.size,
        players=[seat.player.id if seat.player else None for seat in match.seats],
        computer_seat=match.computer_seat,
        turn=match.turn,
        moves=match.moves,
        cells=match.cells,
        outcome=match.outcome,
        turns=[_stored_turn(turn) for turn in turns],
        opening=match.opening,
        colors=[seat.color for seat in match.seats],
        score=match.score,
        rematch=match.rematch,
    )


def _stored_turn(turn: Turn) -> StoredTurn:
    answer = turn.point or turn.choice or turn.count or " ".join(turn.points)
    return StoredTurn(turn.number, turn.kind, turn.seat, str(answer) or None, "".join(turn.board))


def _stored_tournament(tournament: Tournament) -> StoredTournament:
    pairs = [pair for round_ in tournament.rounds for pair in round_.pairings]
    return StoredTournament(
        is_finished=tournament.status == "finished",
        rounds=[[pair.pairing for pair in round_.pairings] for round_ in tournament.rounds],
        scores={match.id or "": match.score for pair in pairs for match in pair.matches},
        points={standing.player.id: standing.points for standing in tournament.standings},
    )
