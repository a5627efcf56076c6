"""Who has asked for puzzles, their mistakes, their progress, and the solver's verdicts."""

from datetime import datetime
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Row, Select, bindparam, case, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.matches.tables import seats
from gomoku_async.platform.sql import new_id, upsert
from gomoku_async.play.study.puzzles import Progress, Puzzle, Verdict
from gomoku_async.practice.models import Card, Filters, Origin, OwnCounts
from gomoku_async.practice.tables import learners, mined_games, mistakes, progress, verdicts
from gomoku_async.rules import Rule

_KINDS = {"win": "missed_win", "defend": "allowed_win"}
_WITH_PROGRESS = mistakes.outerjoin(
    progress, (progress.c.player_id == mistakes.c.player_id) & (progress.c.puzzle_id == mistakes.c.id)
)
_CARDS = select(mistakes, *progress.c["streak", "orientation", "due_at"]).select_from(_WITH_PROGRESS)
_LEARNERS_AMONG = select(learners.c.player_id).where(
    learners.c.player_id.in_(bindparam("player_ids", expanding=True))
)
_IS_NEW = progress.c.puzzle_id.is_(None)


async def add_learner(db: AsyncConnection, player_id: str, now: datetime) -> None:
    await db.execute(upsert(db, learners).values(player_id=player_id, asked_at=now).on_conflict_do_nothing())


async def learners_among(db: AsyncConnection, player_ids: list[str]) -> list[str]:
    return list(await db.scalars(_LEARNERS_AMONG, {"player_ids": player_ids}))


async def games_left(db: AsyncConnection, player_id: str, match_id: str | None = None) -> int:
    left = _unmined(player_id).where(seats.c.match_id == match_id) if match_id else _unmined(player_id)
    return await db.scalar(select(func.count()).select_from(left.subquery())) or 0


async def next_game(db: AsyncConnection, player_id: str) -> tuple[str, int] | None:
    """One that has been begun, or else the latest, and how many of its moves are done."""
    order = mined_games.c.reached.is_(None), seats.c.ended_at.desc()
    row = (await db.execute(_unmined(player_id).order_by(*order).limit(1))).first()
    return None if row is None else (row.match_id, row.reached or 0)


def _unmined(player_id: str) -> Select[str, int]:
    is_same = (mined_games.c.player_id == seats.c.player_id) & (mined_games.c.match_id == seats.c.match_id)
    return (
        select(seats.c.match_id, mined_games.c.reached)
        .outerjoin(mined_games, is_same)
        .where(seats.c.player_id == player_id, seats.c.ended_at.is_not(None), seats.c.number.is_not(None))
        .where(mined_games.c.match_id.is_(None) | mined_games.c.reached.is_not(None))
    )


async def set_reached(db: AsyncConnection, player_id: str, match_id: str, reached: int | None) -> None:
    """It never goes back, whichever of two workers is the later."""
    new = upsert(db, mined_games).values(player_id=player_id, match_id=match_id, reached=reached)
    is_further = mined_games.c.reached.is_not(None) if reached is None else mined_games.c.reached < reached
    await db.execute(
        new.on_conflict_do_update(mined_games.primary_key, set_={"reached": reached}, where=is_further)
    )


async def add_mistake(
    db: AsyncConnection, player_id: str, origin: Origin, puzzle: Puzzle, made_at: datetime
) -> None:
    texts = {"moves": " ".join(puzzle.moves), "solution": " ".join(puzzle.solution)}
    row = asdict(puzzle) | asdict(origin) | texts
    row["kind"] = _KINDS[row.pop("goal")]
    new = upsert(db, mistakes).values(id=new_id(), player_id=player_id, made_at=made_at, **row)
    await db.execute(new.on_conflict_do_nothing())


async def own_cards(
    db: AsyncConnection, player_id: str, filters: Filters, now: datetime, limit: int
) -> list[Card]:
    """In the order of `STAGES`. Among equals, the latest game comes first."""
    query = _CARDS.where(mistakes.c.player_id == player_id)
    for name in "rule", "grade", "match_id":
        if (wanted := getattr(filters, name)) is not None:
            query = query.where(mistakes.c[name] == wanted)
    stage = case((progress.c.due_at <= now, 0), (_IS_NEW, 1), (progress.c.due_at > now, 2), else_=3)
    order = stage, progress.c.due_at, mistakes.c.made_at.desc(), mistakes.c.match_id, mistakes.c.move
    return [_card(row) for row in await db.execute(query.order_by(*order).limit(limit))]


async def own_card(db: AsyncConnection, player_id: str, puzzle_id: str) -> Card | None:
    found = await db.execute(_CARDS.where(mistakes.c.player_id == player_id, mistakes.c.id == puzzle_id))
    return next(map(_card, found), None)


async def own_counts(db: AsyncConnection, player_id: str, now: datetime) -> OwnCounts:
    counts = select(
        func.count(),
        func.count().filter(_IS_NEW | (progress.c.due_at <= now)),
        func.count().filter(~_IS_NEW & progress.c.due_at.is_(None)),
    )
    found = await db.execute(counts.select_from(_WITH_PROGRESS).where(mistakes.c.player_id == player_id))
    return OwnCounts(*found.one())


def _card(row: Row[*tuple[Any, ...]]) -> Card:
    moves, solution = tuple(row.moves.split()), tuple(row.solution.split())
    is_win = row.kind == _KINDS["win"]
    puzzle = Puzzle(
        Rule(row.rule), row.size, moves, "win" if is_win else "defend", solution, row.pattern, row.grade
    )
    tried = None if row.streak is None else Progress(row.streak, row.orientation, row.due_at)
    return Card(row.id, puzzle, Origin(row.match_id, row.move, row.played), tried)


async def progress_in_collection(db: AsyncConnection, player_id: str) -> dict[str, Progress]:
    rows = await db.execute(
        select(progress).where(progress.c.player_id == player_id, progress.c.match_id.is_(None))
    )
    return {row.puzzle_id: Progress(row.streak, row.orientation, row.due_at) for row in rows}


async def save_progress(db: AsyncConnection, player_id: str, card: Card, reached: Progress) -> None:
    match_id = card.origin.match_id if card.origin else None
    new = upsert(db, progress).values(
        player_id=player_id, puzzle_id=card.id, match_id=match_id, **asdict(reached)
    )
    await db.execute(new.on_conflict_do_update(progress.primary_key, set_=asdict(reached)))


async def verdict(db: AsyncConnection, key: str) -> Verdict | None:
    row = (await db.execute(select(verdicts).where(verdicts.c.key == key))).first()
    return None if row is None else Verdict(row.status, tuple(row.line.split()))


async def add_verdict(db: AsyncConnection, key: str, given: Verdict, now: datetime) -> None:
    new = upsert(db, verdicts).values(key=key, status=given.status, line=" ".join(given.line), created_at=now)
    await db.execute(new.on_conflict_do_nothing())


async def remove_verdicts(db: AsyncConnection, before: datetime) -> None:
    await db.execute(delete(verdicts).where(verdicts.c.created_at < before))
