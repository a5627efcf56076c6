"""SQL for messages."""

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, bindparam, case, delete, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.matches.models import Message
from gomoku_async.matches.tables import matches, messages, seats
from gomoku_async.players.queries import blocks
from gomoku_async.players.queries.personal_data import Rows, as_rows
from gomoku_async.players.tables import players

_ALL = select(*messages.c[Message.__struct_fields__])
_LAST_NUMBER = select(func.max(messages.c.number)).where(messages.c.match_id == bindparam("match_id"))


async def last_number(db: AsyncConnection, match_id: str) -> int:
    return await db.scalar(_LAST_NUMBER, {"match_id": match_id}) or 0


async def count_by(db: AsyncConnection, match_id: str, seat: int) -> int:
    theirs = messages.c.match_id == match_id, messages.c.seat == seat, messages.c.former_holder_id.is_(None)
    return await db.scalar(select(func.count()).where(*theirs)) or 0


async def add(db: AsyncConnection, match_id: str, version: int, message: Message) -> None:
    await db.execute(insert(messages), {"match_id": match_id, "version": version, **asdict(message)})


async def get(db: AsyncConnection, message_id: str) -> Message:
    return Message(*(await db.execute(_ALL.where(messages.c.id == message_id))).one())


async def in_games(
    db: AsyncConnection,
    match_ids: list[str],
    number: int = 0,
    limit: int | None = None,
    only_seat: int | None = None,
    reader: int | None = None,
) -> list[tuple[int, Message]]:
    """Game by game, from after that `number` of the first. Each comes with its game's index."""
    if not match_ids:
        return []
    game = case({match_id: index for index, match_id in enumerate(match_ids)}, value=messages.c.match_id)
    is_later = (messages.c.match_id != match_ids[0]) | (messages.c.number > number)
    query = _ALL.add_columns(game.label("game"))
    query = query.where(messages.c.match_id.in_(match_ids), is_later, _is_visible_to(reader))
    query = query.order_by("game", messages.c.number).limit(limit)
    if only_seat is not None:
        query = query.where(messages.c.seat == only_seat)
    return [(row.game, Message(*row[:-1])) for row in await db.execute(query)]


async def latest_to(db: AsyncConnection, match_id: str, seat: int) -> Message | None:
    """It may be from the game before, since a series carries unread messages on."""
    previous_id = select(matches.c.previous_id).filter_by(id=match_id).scalar_subquery()
    query = _ALL.where(
        messages.c.match_id.in_([match_id, previous_id]), messages.c.seat != seat, _is_visible_to(seat)
    )
    latest = (messages.c.match_id == match_id).desc(), messages.c.number.desc()
    row = (await db.execute(query.order_by(*latest).limit(1))).first()
    return Message(*row) if row else None


async def count_newer(db: AsyncConnection, match_id: str, seat: int | None, version: int) -> int:
    """What the other seats have said since that version of the match."""
    newer = messages.c.match_id == match_id, messages.c.seat != seat, messages.c.version > version
    return await db.scalar(select(func.count()).where(*newer, _is_visible_to(seat))) or 0


async def erase_by(db: AsyncConnection, match_id: str, seat: int) -> None:
    await db.execute(delete(messages).where(messages.c.match_id == match_id, messages.c.seat == seat))
    await recount_unread(db, match_id)


async def recount_unread(db: AsyncConnection, match_id: str) -> None:
    """After some messages have been erased or hidden."""
    unseen = select(func.count()).where(
        messages.c.match_id == match_id,
        messages.c.seat != seats.c.number,
        func.coalesce(messages.c.version, seats.c.seen_version + 1) > seats.c.seen_version,
        _is_visible_to(seats.c.number),
    )
    left = unseen.correlate(seats).scalar_subquery()
    await db.execute(
        update(seats).where(seats.c.match_id == match_id, seats.c.unread > left).values(unread=left)
    )


async def own_messages(db: AsyncConnection, player_id: str) -> Rows:
    said_from = (seats.c.match_id == messages.c.match_id) & (seats.c.number == messages.c.seat)
    query = select(messages.c.match_id, messages.c.text, messages.c.at).join(seats, said_from)
    query = query.where(messages.c.former_holder_id.is_(None))
    return await as_rows(db, query.where(seats.c.player_id == player_id).order_by(messages.c.at))


def _is_visible_to(seat: ColumnElement[int] | int | None) -> ColumnElement[bool]:
    """A message is hidden from a player who has blocked its author, or was given the seat after it."""
    reader, author = seats.alias(), seats.alias()
    is_blocked = exists().where(
        reader.c.match_id == messages.c.match_id,
        reader.c.number == seat,
        author.c.match_id == messages.c.match_id,
        author.c.number == messages.c.seat,
        players.c.id == author.c.player_id,
        blocks.has_blocked(reader.c.player_id, players),
    )
    came_later = exists().where(
        reader.c.match_id == messages.c.match_id,
        reader.c.number == seat,
        reader.c.reads_after >= messages.c.number,
    )
    return ~is_blocked.correlate_except(reader, author, players) & ~came_later.correlate_except(reader)
