"""Reading a record, and keeping its games as matches."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta

import anyio
import anyio.to_process
import msgspec

from gomoku_async.play.change import Change, Turn
from gomoku_async.play.match import Match, Outcome, Seat
from gomoku_async.play.terms import Terms
from gomoku_async.records import reading
from gomoku_async.records.game import Game, GameOutcome
from gomoku_async.rules import PASS, Board, Color, Point, Rule
from gomoku_async.service import quotas
from gomoku_async.service.context import Services
from gomoku_async.store import matches, players, records, seats, turns

MOST_IMPORTED = 5000

# A game or two are read in milliseconds. More would hold the interpreter's lock against other requests.
_BYTES_READ_IN_PLACE = 1000
_LARGE_BYTES = 32 * 1024
_ONE_READER = anyio.CapacityLimiter(1)
# Between two transactions, others get their turn to write.
_TURNS_PER_TRANSACTION = 600
_TURNS_A_MATCH_COSTS = 30
_ID_BYTES = 10
_NO_RESULT = GameOutcome("void", None, "abandoned")


def is_large(file: bytes) -> bool:
    return len(file) > _LARGE_BYTES


async def read(file: bytes, rule: Rule | None) -> list[Game]:
    if len(file) <= _BYTES_READ_IN_PLACE:
        return reading.read_games(file, rule)
    return await anyio.to_process.run_sync(reading.read_games, file, rule, limiter=_ONE_READER)


async def keep(services: Services, player_id: str, games: list[Game]) -> list[str]:
    """Their matches' ids, which follow from the games: a file sent again adds only what is missing."""
    ids = list(_ids(services, player_id, games))
    async with services.transaction() as tx:
        kept = await records.existing(tx.db, ids)
        missing = {match_id: game for match_id, game in zip(ids, games, strict=True) if match_id not in kept}
        others = await records.count_imported(tx.db, player_id) + len(missing) - 1
        quotas.require_room(tx, others, MOST_IMPORTED, "imported games")
    for batch in _batches(player_id, missing, tx.now):
        await _store(services, player_id, batch)
    return ids


def _ids(services: Services, player_id: str, games: list[Game]) -> Iterator[str]:
    copies: Counter[object] = Counter()
    for game in games:
        # By name, so that an id stays the same when `Game` gains a field.
        facts = game.rule, game.size, game.moves, game.black, game.white, game.outcome and game.outcome.winner
        copies[facts] += 1
        subject = msgspec.json.encode([player_id, copies[facts], facts]).decode()
        yield services.keys.derive("import", subject)[:_ID_BYTES].hex()


def _batches(player_id: str, games: dict[str, Game], now: datetime) -> Iterator[list[Change]]:
    batch: list[Change] = []
    for number, (match_id, game) in enumerate(games.items()):
        # Lists put the latest first, and should show a file's games in its order.
        batch.append(_as_match(match_id, player_id, game, now - timedelta(microseconds=number)))
        if sum(len(each.turns) + _TURNS_A_MATCH_COSTS for each in batch) >= _TURNS_PER_TRANSACTION:
            yield batch
            batch = []
    if batch:
        yield batch


async def _store(services: Services, player_id: str, batch: list[Change]) -> None:
    """Past the write path: nobody is to be told, rated or paired because of an old game."""
    async with services.transaction() as tx:
        await players.find(tx.db, player_id, lock=True)
        kept = await records.existing(tx.db, [change.match.id for change in batch])
        for change in batch:
            if change.match.id not in kept:
                await matches.add(tx.db, change.match, None)
                await seats.bring_in_step(tx.db, change.match, None)
                await turns.add(tx.db, change.match.id, change.turns)


def _as_match(match_id: str, player_id: str, game: Game, now: datetime) -> Change:
    board, played = Board.empty(game.size), []
    for ply, move in enumerate(game.moves):
        point = None if move == PASS else move
        if point:
            board = board.with_stone(Point.parse(point, game.size), Color.WHITE if ply % 2 else Color.BLACK)
        played.append(Turn(ply + 1, "move" if point else "pass", ply % 2, board.cells, now, point))
    outcome = game.outcome or _NO_RESULT
    match = Match(
        id=match_id,
        terms=Terms(game.rule, size=game.size, visibility="private", imported=True),
        seats=(Seat(player_id, Color.BLACK, label=game.black), Seat(None, Color.WHITE, label=game.white)),
        opener=0,
        cells=board.cells,
        moves=game.moves,
        turn=len(played),
        outcome=Outcome(outcome.result, outcome.reason, outcome.winner, outcome.line),
        created_at=now,
        started_at=now,
        turn_started_at=now,
        updated_at=now,
        ended_at=now,
    )
    return Change(match, tuple(played))
