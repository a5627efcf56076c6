"""Reading a record, and keeping its games as matches."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count, cycle
from typing import Literal

import anyio.to_thread
import msgspec
from msgspec.structs import replace

from gomoku_async.matches.queries import formats, listings, matches, seats, turns
from gomoku_async.matches.service import archive as match_archive
from gomoku_async.matches.service import exports
from gomoku_async.platform import context
from gomoku_async.platform.context import Services, Transaction
from gomoku_async.platform.events import PlayerChanged
from gomoku_async.play import opening, repair
from gomoku_async.play.change import Act, Change, Turn
from gomoku_async.play.match import Match, Outcome, Record, Seat
from gomoku_async.play.terms import Terms
from gomoku_async.players.queries import players
from gomoku_async.records import archive, reading
from gomoku_async.records.game import Game, GameOutcome
from gomoku_async.records.notes import Note
from gomoku_async.records.reading import ReadGame, Reading
from gomoku_async.records.recognition import KeptGame, corrected, recognise
from gomoku_async.rules import PASS, Board, Choice, Color, Point, Refusal, Rule

MOST_IMPORTED = 5000

# A game or two are read in milliseconds. More would hold the interpreter's lock against other requests.
_BYTES_READ_IN_PLACE = 1000
_LARGE_BYTES = 32 * 1024
_ONE_READER = anyio.CapacityLimiter(1)
# Between two transactions, others get their turn to write. Smaller ones make an import much slower.
_TURNS_PER_TRANSACTION = 1800
_TURNS_A_MATCH_COSTS = 30
_ID_BYTES = 10
_NO_RESULT = GameOutcome("void", None, "abandoned")

_CORRECTIONS_PER_TRANSACTION = 5

Status = Literal["new", "updated", "unchanged"]


@dataclass(slots=True)
class Imported:
    """A game as it is now kept. Without a match, it was only read."""

    game: Game
    notes: list[Note]
    match_id: str | None = None
    status: Status | None = None


def is_large(file: bytes) -> bool:
    return len(file) > _LARGE_BYTES or archive.unpacked_size(file) > _LARGE_BYTES


async def read(file: bytes, rule: Rule | None) -> Reading:
    if len(file) <= _BYTES_READ_IN_PLACE and archive.unpacked_size(file) <= _BYTES_READ_IN_PLACE:
        return reading.read_record(file, rule)
    return await anyio.to_process.run_sync(reading.read_record, file, rule, limiter=_ONE_READER)


async def save(services: Services, player_id: str, games: list[ReadGame]) -> list[Imported]:
    """A record that is sent again adds only what is missing, and corrects what it says differently."""
    async with services.database.reading() as db:
        states = await listings.imported_states(db, player_id)
    planned = await anyio.to_thread.run_sync(_plan, services, player_id, games, states)
    new, updated = (
        {each.match_id: each.game for each in planned if each.match_id and each.status == status}
        for status in ("new", "updated")
    )
    async with services.transaction() as tx:
        if new:
            context.require_room(tx, len(states) + len(new) - 1, MOST_IMPORTED, "errors.quota.imports")
    stored_meanwhile = set()
    for batch in _batches(player_id, new, tx.now):
        stored_meanwhile |= await _store(services, player_id, batch, tx.now)
    corrections = list(updated.items())
    for start in range(0, len(corrections), _CORRECTIONS_PER_TRANSACTION):
        await _correct(services, player_id, dict(corrections[start : start + _CORRECTIONS_PER_TRANSACTION]))
    for each in planned:
        if each.match_id in stored_meanwhile:
            each.status = "unchanged"
    services.announcer.announce([PlayerChanged(player_id)])
    return planned


def _plan(
    services: Services, player_id: str, games: list[ReadGame], states: dict[str, tuple[str, int]]
) -> list[Imported]:
    planned, taken = [], set(states)
    unused_ids: dict[bytes, Iterator[str]] = {}
    for read, kept in zip(games, recognise(games, _kept_games(states)), strict=True):
        game = read.game
        if kept:
            game, notes = corrected(kept.game, _stated(game))
            status: Status = "unchanged" if game == kept.game else "updated"
            shown = replace(game, outcome=game.outcome or read.game.outcome)
            planned.append(Imported(shown, read.notes + notes, kept.match_id, status))
        else:
            # An id follows from the game, so that two requests at once store it only once.
            facts = player_id, game.rule, game.size, game.moves, game.black, game.white, game.played_at
            subject = msgspec.json.encode(facts)
            ids = unused_ids.setdefault(subject, _ids(services, subject.decode(), taken))
            planned.append(Imported(game, read.notes, next(ids), "new"))
    return planned


def _ids(services: Services, subject: str, taken: set[str]) -> Iterator[str]:
    ids = (services.keys.derive("import", f"{copy}:{subject}")[:_ID_BYTES].hex() for copy in count())
    return (match_id for match_id in ids if match_id not in taken)


def _kept_games(states: dict[str, tuple[str, int]]) -> Iterator[KeptGame]:
    for match_id, (state, state_format) in states.items():
        # A damaged match must not stop every import.
        with suppress(msgspec.DecodeError, UnicodeError):
            match = formats.decode(state, Match, state_format)
            if match.terms.imported and not repair.flaw(match) and match.outcome:
                game = exports.game_of(match, match.seats[0].label or "", match.seats[-1].label or "")
                yield KeptGame(match_id, _stated(game), is_from_first_release=match.record is None)


def _stated(game: Game) -> Game:
    """A game with no result is kept, and therefore exported, as abandoned."""
    return replace(game, outcome=None) if game.outcome == _NO_RESULT else game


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


async def _store(services: Services, player_id: str, batch: list[Change], imported_at: datetime) -> set[str]:
    """The ids of those that were there already.

    This bypasses the write path: nobody is to be told, rated or paired because of an old game."""
    async with services.transaction() as tx:
        await _require_present(tx, player_id)
        kept = await listings.existing(tx.db, [change.match.id for change in batch])
        if new := [change for change in batch if change.match.id not in kept]:
            await matches.add_imported(tx.db, [change.match for change in new], imported_at)
            await seats.add_imported(tx.db, [change.match for change in new])
            await turns.add_imported(tx.db, new)
    # Left to the backlog, thousands of games would hold up the player's next look at their archive.
    await services.transact(lambda tx: match_archive.add(tx, [change.match.id for change in new]))
    return kept


async def _correct(services: Services, player_id: str, games: dict[str, Game]) -> None:
    async with services.transaction() as tx:
        await _require_present(tx, player_id)
        for stored in await matches.load_many(tx.db, list(games)):
            match = _described(stored.match, games[stored.match.id])
            await matches.save(tx.db, replace(match, version=match.version + 1), stored.revision, None)
            await listings.replace_terms(tx.db, match.id, match.terms)
            await seats.sync(tx.db, match, stored.match)
            if match.choices != stored.match.choices:
                await turns.rewrite(tx.db, match.id, _turns(match))


async def _require_present(tx: Transaction, player_id: str) -> None:
    """Nothing would clear up a game that was stored after its player's deletion or merge."""
    if await players.find(tx.db, player_id, lock=True) is None:
        raise Refusal("unauthenticated", "errors.player_gone")


def _as_match(match_id: str, player_id: str, game: Game, now: datetime) -> Change:
    match = Match(
        id=match_id,
        terms=Terms(game.rule, size=game.size, visibility="private", imported=True),
        seats=(Seat(player_id, Color.BLACK), Seat(None, Color.WHITE)),
        opener=0,
        cells=Board.empty(game.size).cells,
        moves=game.moves,
        created_at=now,
        started_at=now,
        turn_started_at=now,
        updated_at=now,
        ended_at=now,
    )
    match = _described(match, game)
    played = _turns(match)
    return Change(replace(match, cells=played[-1].cells) if played else match, played)


def _turns(match: Match) -> tuple[Turn, ...]:
    acts = [(each.seat, each.act) for each in opening.history(match)] if match.choices else []
    placed = len(acts) - len(match.choices)
    acts += [(ply % 2, Act("move", move)) for ply, move in enumerate(match.moves) if ply >= placed]
    board, colors, at, played = Board.empty(match.terms.size), cycle(Color), match.created_at, []
    for number, (seat, act) in enumerate(acts, 1):
        match act.value:
            case str(move) if act.kind != "choice":
                color = next(colors)
                if move == PASS:
                    turn = Turn(number, "pass", seat, board.cells, at)
                else:
                    board = board.with_stone(Point.from_name(move), color)
                    turn = Turn(number, act.kind, seat, board.cells, at, point=move)
            case str(choice):
                turn = Turn(number, act.kind, seat, board.cells, at, choice=Choice(choice))
            case int(declared):
                turn = Turn(number, act.kind, seat, board.cells, at, count=declared)
            case points:
                turn = Turn(number, act.kind, seat, board.cells, at, points=points)
        played.append(turn)
    return tuple(played)


def _described(match: Match, game: Game) -> Match:
    """With all that a record says besides the moves."""
    outcome = game.outcome or _NO_RESULT
    match = replace(
        match.with_seat(0, label=game.black).with_seat(1, label=game.white),
        terms=replace(match.terms, opening=game.opening),
        outcome=Outcome(outcome.result, outcome.reason, outcome.winner, outcome.line),
        record=Record(game.played_at, game.opening_stones),
        choices=game.opening_answers,
        turn=len(game.moves) + len(game.opening_answers),
    )
    # Seat 0 ended with black, so it opened unless the colours changed hands an odd number of times.
    return replace(match, opener=sum(each.swapped for each in opening.history(match)) % 2)
