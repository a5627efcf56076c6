"""SQL for seats: a player's part in a match, and their private data in it."""

from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, delete, exists, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.matches.tables import former_seats, matches, messages, seats
from gomoku_async.platform.sql import Merge
from gomoku_async.play.match import Match
from gomoku_async.players.queries.blocks import has_blocked
from gomoku_async.players.tables import players

_FROM_THE_MATCH = ("number", "color", "result", "ended_at", "is_open")
_SYNC = Merge(seats, lambda new: {name: new[name] for name in _FROM_THE_MATCH})
_own, _other = seats.alias(), seats.alias()
_ALL_BLOCKS = (
    select(_own.c.player_id, _other.c.player_id)
    .select_from(_own.join(_other, _other.c.match_id == _own.c.match_id))
    .join(players, players.c.id == _other.c.player_id)
    .where(_other.c.player_id != _own.c.player_id, has_blocked(_own.c.player_id, players))
)
_BLOCKS = _ALL_BLOCKS.where(_own.c.match_id == bindparam("match_id"))
_UNFINISHED = (
    select(func.count())
    .select_from(seats.join(matches))
    .where(seats.c.player_id == bindparam("player_id"), seats.c.is_open, seats.c.ended_at.is_(None))
    .where(seats.c.number.is_not(None), matches.c.tournament_id.is_(None))
)


def rows_for(match: Match) -> list[dict[str, Any]]:
    return [_row_for(match, player_id) for player_id in match.player_ids]


async def sync(db: AsyncConnection, match: Match, before: Match | None) -> None:
    rows = rows_for(match)
    if before and rows == rows_for(before):
        return
    if before and (gone := set(before.player_ids) - set(match.player_ids)):
        await db.execute(delete(seats).where(seats.c.match_id == match.id, seats.c.player_id.in_(gone)))
    await _SYNC.run(db, rows)


async def add_imported(db: AsyncConnection, new: Iterable[Match]) -> None:
    await _SYNC.run(db, [row for match in new for row in rows_for(match)])


def open_match_ids(player_id: str | ColumnElement[str]) -> Select[str]:
    return select(seats.c.match_id).where(seats.c.player_id == player_id, seats.c.is_open)


def waiting_match_ids(player_id: str) -> Select[str]:
    return open_match_ids(player_id).join(matches).where(matches.c.status == "waiting")


def rated_or_tournament_in_play(player_id: str) -> Select[str]:
    counts = matches.c.rated | matches.c.tournament_id.is_not(None)
    return open_match_ids(player_id).join(matches).where(matches.c.status == "playing", counts)


def match_ids_starting_with(player_id: str, prefixes: Collection[str], length: int) -> Select[str]:
    prefix = func.substr(seats.c.match_id, 1, length)
    return select(seats.c.match_id).where(seats.c.player_id == player_id, prefix.in_(prefixes))


async def count_unfinished(db: AsyncConnection, player_id: str) -> int:
    """Not those of tournaments, nor challenges that the player has yet to accept."""
    return await db.scalar(_UNFINISHED, {"player_id": player_id}) or 0


async def change(db: AsyncConnection, match_id: str, player_id: str, **values: object) -> None:
    await db.execute(update(seats).where(_one(match_id, player_id)).values(values))


async def add_unread(db: AsyncConnection, match_id: str, player_ids: Collection[str], count: int = 1) -> None:
    theirs = (seats.c.match_id == match_id) & seats.c.player_id.in_(player_ids)
    await db.execute(update(seats).where(theirs).values(unread=seats.c.unread + count))


async def notes(db: AsyncConnection, match_id: str, player_id: str) -> tuple[str, list[list[str]]]:
    row = (await db.execute(select(seats.c.note, seats.c.variations).where(_one(match_id, player_id)))).one()
    return row.note, row.variations


def match_ids_of(player_id: str) -> Select[str]:
    return select(seats.c.match_id).where(seats.c.player_id == player_id)


def match_ids_among(player_id: str, match_ids: Collection[str]) -> Select[str]:
    return match_ids_of(player_id).where(seats.c.match_id.in_(match_ids))


def closed_match_ids(player_id: str) -> Select[str]:
    """The latest first."""
    return match_ids_of(player_id).where(~seats.c.is_open).order_by(seats.c.ended_at.desc())


def match_ids_that_cannot_wait(guest_id: str, target_id: str) -> Select[str]:
    """Those of the guest's that a merge changes in other ways too.

    They are the open ones of a tournament or with the target, and those with a seat that either once held."""
    lost = select(former_seats.c.match_id).where(former_seats.c.player_id.in_([guest_id, target_id]))
    in_tournament = exists().where(matches.c.id == seats.c.match_id, matches.c.tournament_id.is_not(None))
    is_shared = seats.c.match_id.in_(open_match_ids(target_id).correlate(None))
    return match_ids_of(guest_id).where(
        (seats.c.is_open & (in_tournament | is_shared)) | seats.c.match_id.in_(lost)
    )


async def erase_writing(db: AsyncConnection, player_id: str, match_ids: Collection[str]) -> None:
    theirs, among = (
        seats.c.player_id == player_id,
        seats.c.match_id.in_(match_ids_among(player_id, match_ids)),
    )
    said = exists().where(theirs, seats.c.match_id == messages.c.match_id, seats.c.number == messages.c.seat)
    own = said, messages.c.former_holder_id.is_(None)
    await db.execute(delete(messages).where(messages.c.match_id.in_(match_ids), *own))
    await db.execute(update(seats).where(among).values(unread=0))
    await db.execute(update(seats).where(among, theirs).values(note="", variations=[]))


async def blocks_between(db: AsyncConnection, match_id: str) -> set[tuple[str, str]]:
    """Each of the match's players who has blocked another, with that other."""
    return {(blocker, blocked) for blocker, blocked in await db.execute(_BLOCKS, {"match_id": match_id})}


async def blocks_in(db: AsyncConnection, match_ids: list[str] | Select[str]) -> set[tuple[str, str]]:
    rows = await db.execute(_ALL_BLOCKS.where(_own.c.match_id.in_(match_ids)))
    return {(blocker, blocked) for blocker, blocked in rows}


def match_ids_for_a_new_block(player_id: str, shut_out: Collection[str]) -> Select[str]:
    """Those in which a new block of the player's could change something."""
    other = seats.alias()
    is_shared = exists().where(other.c.match_id == seats.c.match_id, other.c.player_id.in_(shut_out))
    return match_ids_of(player_id).where(seats.c.is_open | (seats.c.unread > 0), is_shared)


def _one(match_id: str, player_id: str) -> ColumnElement[bool]:
    return (seats.c.match_id == match_id) & (seats.c.player_id == player_id)


def _row_for(match: Match, player_id: str) -> dict[str, Any]:
    number = match.seat_of(player_id)
    return {
        "match_id": match.id,
        "player_id": player_id,
        "number": number,
        "color": None if number is None else match.seats[number].color,
        "result": _result(match, number),
        "ended_at": match.ended_at,
        "is_open": match.outcome is None or bool(match.offers),
    }


def _result(match: Match, number: int | None) -> str | None:
    if match.outcome is None or number is None:
        return None
    if match.handovers:
        return "void"
    lost = match.outcome.result == "win" and not match.points_of(number)
    return "loss" if lost else match.outcome.result
