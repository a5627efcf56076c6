"""Loading a match with its players in one statement, and storing it under the guard of its revision.

No statement waits for a match's row. It raises `Locked` at once, and its caller tries again after giving its
connection back. So requests for one locked match can't use up the connections that all the others need.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, NoReturn

import msgspec
import structlog
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Select, bindparam, delete, func, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.matches.models import Participant, StoredMatch
from gomoku_async.matches.queries import formats
from gomoku_async.matches.queries.seats import open_match_ids
from gomoku_async.matches.tables import HAS_NO_TIMER, matches, seats
from gomoku_async.platform import features
from gomoku_async.platform.database import Damaged, Database, LostRace
from gomoku_async.platform.tables import outbox
from gomoku_async.play import repair
from gomoku_async.play.match import Match
from gomoku_async.players.queries.players import PLAYER_COLUMNS, player_from
from gomoku_async.players.tables import players

_MATCH_COLUMNS = matches.c["id", "state", "state_format", "version", "revision", "next_due_at"]
_PARTICIPANT_COLUMNS = (
    or_(*features.gather("tables", "REACHABLE_IF")).label("reachable"),
    seats.c.seen_version,
    seats.c.seen_turn,
    seats.c.unread,
    seats.c.mutes_notifications,
    seats.c.mutes_messages,
    or_(*features.gather("tables", "FOLLOWS_EVERY_MOVE_IF")).label("is_followed"),
    ((players.c.kind == "human") & players.c.owner_id.is_not(None)).label("is_merged"),
)
WITH_PLAYERS = select(*_MATCH_COLUMNS, *PLAYER_COLUMNS, *_PARTICIPANT_COLUMNS).select_from(
    matches.join(seats).join(players, players.c.id == seats.c.player_id)
)
BY_ID = WITH_PLAYERS.where(matches.c.id == bindparam("match_id"))
_BY_IDS = WITH_PLAYERS.where(matches.c.id.in_(bindparam("match_ids", expanding=True)))
_OPEN = WITH_PLAYERS.where(matches.c.id.in_(open_match_ids(bindparam("player_id")).correlate(None)))
_INSERT = insert(matches)
_UPDATE = update(matches).where(matches.c.id == bindparam("match_id"))
_RAISE = _UPDATE.values(version=matches.c.version + 1, revision=matches.c.revision + 1)


def _locking(which: ColumnElement[bool]) -> Select[str]:
    return select(matches.c.id).where(which).with_for_update(key_share=True, nowait=True).correlate(None)


GUARDED_UPDATE = update(matches).where(
    matches.c.id.in_(_locking(matches.c.id == bindparam("match_id"))),
    matches.c.revision == bindparam("loaded_revision"),
    matches.c.state_format <= formats.FORMAT,
)


async def load(db: AsyncConnection, match_id: str) -> StoredMatch | None:
    """Raises `Damaged` or `NewerFormat` if it can't be read. Those that load several leave it out."""
    rows = (await db.execute(BY_ID, {"match_id": match_id})).all()
    return from_rows(rows) if rows else None


async def fetch(database: Database, match_id: str) -> StoredMatch | None:
    """The same with less work, outside a transaction."""
    rows = await database.fetch(BY_ID, {"match_id": match_id})
    return from_rows(rows) if rows else None


async def load_many(db: AsyncConnection, match_ids: Collection[str]) -> list[StoredMatch]:
    """In the order asked for, without those that don't exist."""
    found = readable(await db.execute(_BY_IDS, {"match_ids": list(match_ids)}))
    return [found[match_id] for match_id in match_ids if match_id in found]


async def load_open(db: AsyncConnection, player_id: str) -> list[StoredMatch]:
    return list(readable(await db.execute(_OPEN, {"player_id": player_id})).values())


async def load_selected(db: AsyncConnection, match_ids: Select[str]) -> list[StoredMatch]:
    rows = await db.execute(WITH_PLAYERS.where(matches.c.id.in_(match_ids.correlate(None))))
    return list(readable(rows).values())


async def participants(db: AsyncConnection, match_id: str) -> dict[str, Participant]:
    """They can be read even if the match's state can't."""
    rows = await db.execute(BY_ID, {"match_id": match_id})
    found = (_participant(row[len(_MATCH_COLUMNS) :]) for row in rows)
    return {each.player.id: each for each in found}


async def lock(db: AsyncConnection, match_id: str) -> None:
    await db.execute(_locking(matches.c.id == match_id))


async def lock_selected(db: AsyncConnection, match_ids: Select[str]) -> list[str]:
    return list(await db.scalars(_locking(matches.c.id.in_(match_ids.correlate(None)))))


async def add(db: AsyncConnection, match: Match, next_due_at: datetime | None) -> None:
    await db.execute(_INSERT, _new_row(match, next_due_at, None))


async def add_imported(db: AsyncConnection, games: Iterable[Match], imported_at: datetime) -> None:
    await db.execute(_INSERT, [_new_row(match, None, imported_at) for match in games])


async def save(db: AsyncConnection, match: Match, loaded_revision: int, next_due_at: datetime | None) -> None:
    result = await db.execute(GUARDED_UPDATE, guarded_values(match, loaded_revision, next_due_at))
    if result.rowcount == 0:
        await refuse_to_save(db, match.id)


async def save_locked(db: AsyncConnection, changed: Sequence[StoredMatch]) -> None:
    """Many at once. They need no guard, since this transaction locked them before it loaded them."""
    if not changed:
        return
    newest = select(func.max(matches.c.state_format)).where(
        matches.c.id.in_(each.match.id for each in changed)
    )
    formats.require_known("match", await db.scalar(newest))
    rows = [
        {"match_id": each.match.id} | _changing_columns(each.match, each.revision + 1, each.next_due_at)
        for each in changed
    ]
    await db.execute(_UPDATE, rows)


async def reset_timers(db: AsyncConnection, timers: Mapping[str, datetime | None]) -> None:
    """Of locked matches, by id, after a change to one of their players."""
    if timers:
        await db.execute(_RAISE, [{"match_id": key, "next_due_at": at} for key, at in timers.items()])


async def raise_revisions(db: AsyncConnection, match_ids: Select[str]) -> None:
    """A change that was decided before this loses its race, and is decided again."""
    locked = _locking(matches.c.id.in_(match_ids.correlate(None)))
    await db.execute(update(matches).where(matches.c.id.in_(locked)).values(revision=matches.c.revision + 1))


async def refuse_to_save(db: AsyncConnection, match_id: str) -> NoReturn:
    """Says why a guarded update found no row."""
    formats.require_known("match", await db.scalar(select(matches.c.state_format).filter_by(id=match_id)))
    raise LostRace


def guarded_values(match: Match, loaded_revision: int, next_due_at: datetime | None) -> dict[str, object]:
    guard = {"match_id": match.id, "loaded_revision": loaded_revision}
    return guard | _changing_columns(match, loaded_revision + 1, next_due_at)


async def touch(db: AsyncConnection, match_ids: Collection[str], now: datetime) -> None:
    """Raises their versions. Being due at once, they work out their timers anew."""
    await db.execute(
        update(matches)
        .where(matches.c.id.in_(_locking(matches.c.id.in_(match_ids))))
        .values(version=matches.c.version + 1, revision=matches.c.revision + 1, next_due_at=now)
    )


async def postpone(db: AsyncConnection, match_id: str, due_at: datetime, until: datetime) -> None:
    """Unless a change has given it another time than `due_at` meanwhile."""
    unchanged = (matches.c.id == match_id) & (matches.c.next_due_at == due_at)
    await db.execute(update(matches).where(matches.c.id.in_(_locking(unchanged))).values(next_due_at=until))


async def due_soonest(
    db: AsyncConnection, until: datetime, limit: int, *, skip_locked: bool = False
) -> list[tuple[str, datetime]]:
    query = select(matches.c.id, matches.c.next_due_at).where(matches.c.next_due_at <= until)
    if skip_locked:
        query = query.with_for_update(key_share=True, skip_locked=True)
    return [(row.id, row.next_due_at) for row in await db.execute(query.order_by("next_due_at").limit(limit))]


async def ids_after(db: AsyncConnection, match_id: str, limit: int) -> list[str]:
    query = select(matches.c.id).where(matches.c.id > match_id).order_by(matches.c.id).limit(limit)
    return list(await db.scalars(query))


def group_by_match(rows: Iterable[Sequence[Any]]) -> dict[str, list[Sequence[Any]]]:
    """`WITH_PLAYERS` gives a row for each of a match's players."""
    grouped: dict[str, list[Sequence[Any]]] = {}
    for row in rows:
        grouped.setdefault(row[0], []).append(row)
    return grouped


def from_rows(rows: Sequence[Sequence[Any]]) -> StoredMatch:
    try:
        return _checked(rows)
    except Damaged:
        # In a format that this code doesn't know, anything may be right.
        formats.require_known("match", rows[0][2])
        raise


async def ids_due_after(db: AsyncConnection, now: datetime) -> list[str]:
    return list(await db.scalars(select(matches.c.id).where(matches.c.next_due_at > now)))


def matches_without_a_computer_job() -> Select[str]:
    """Those in which the computer is to act. It has no clock, so nothing else would ever move them on."""
    called = select(outbox.c.match_id).where(outbox.c.kind == "computer", outbox.c.match_id.is_not(None))
    return select(matches.c.id).where(
        HAS_NO_TIMER, matches.c.opponent == "computer", matches.c.id.not_in(called)
    )


async def remove(db: AsyncConnection, match_ids: list[str]) -> None:
    await db.execute(delete(matches).where(matches.c.id.in_(match_ids)))


def _new_row(match: Match, next_due_at: datetime | None, imported_at: datetime | None) -> dict[str, object]:
    terms = match.terms
    fixed = {
        "id": match.id,
        "terms": formats.as_json(terms),
        "rule": terms.rule,
        "opponent": terms.opponent,
        "visibility": terms.visibility,
        "rated": terms.rated,
        "tournament_id": terms.tournament,
        "created_at": match.created_at,
        "imported_at": imported_at,
    }
    return fixed | _changing_columns(match, 0, next_due_at)


def _changing_columns(match: Match, revision: int, next_due_at: datetime | None) -> dict[str, object]:
    return formats.match_columns(match) | {
        "version": match.version,
        "revision": revision,
        "status": match.status,
        "next_due_at": next_due_at,
        "ended_at": match.ended_at,
    }


def _checked(rows: Sequence[Sequence[Any]]) -> StoredMatch:
    match_id, state, state_format, version, revision, next_due_at, *_ = rows[0]
    try:
        match = replace(formats.decode(state, Match, state_format), version=version)
        participants = [_participant(row[len(_MATCH_COLUMNS) :]) for row in rows]
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Damaged("match", f"its state can't be read ({error})") from error
    by_id = {each.player.id: each for each in participants}
    if fault := repair.flaw(match):
        raise Damaged("match", fault)
    if match.id != match_id or set(match.player_ids) != set(by_id):
        raise Damaged("match", "its state has another id or other players")
    return StoredMatch(match, revision, next_due_at, by_id)


def _participant(columns: Sequence[Any]) -> Participant:
    return Participant(player_from(columns), *columns[len(PLAYER_COLUMNS) :])


def readable(rows: Iterable[Sequence[Any]]) -> dict[str, StoredMatch]:
    found = {}
    for match_id, its_rows in group_by_match(rows).items():
        try:
            found[match_id] = from_rows(its_rows)
        except Damaged as damage:
            structlog.get_logger().error("match is damaged", match=match_id, fault=damage.fault)
        except formats.NewerFormat:
            structlog.get_logger().warning("match has a newer format", match=match_id)
    return found
