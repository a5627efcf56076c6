"""A tournament is changed under the lock of its row. Only a match's own result is written without it."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import (
    ColumnElement,
    Select,
    Table,
    case,
    delete,
    exists,
    func,
    insert,
    select,
    tuple_,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.clubs import queries as club_queries
from gomoku_async.clubs.tables import clubs
from gomoku_async.matches.queries import formats
from gomoku_async.platform.database import Damaged
from gomoku_async.play.match import Status
from gomoku_async.play.terms import Terms, Visibility
from gomoku_async.players.queries.blocks import has_blocked
from gomoku_async.players.tables import players
from gomoku_async.tournaments.tables import entrants, fixtures, pairings, tournaments
from gomoku_async.tournaments.tournament import Entrant, Exit, Fixture, Pair, Round, Tournament

_FORMATS_OF_THE_FIRST_RELEASE = ("knockout", "round_robin")
_PLACE = fixtures.c.round, fixtures.c.pairing, fixtures.c.replay
_STATUS = case(
    (tournaments.c.ended_at.is_not(None), "finished"),
    (tournaments.c.started_at.is_not(None), "playing"),
    else_="waiting",
)
PLAYER_COUNT = select(func.count()).where(entrants.c.tournament_id == tournaments.c.id).scalar_subquery()
_HAS_NO_CLUB = ~exists().where(clubs.c.id == tournaments.c.club_id).correlate(tournaments)


class Summary(Struct, frozen=True):
    id: str
    name: str
    format: str
    status: Status
    cancelled: bool
    player_count: int
    created_at: datetime
    season: int


async def load(db: AsyncConnection, tournament_id: str, *, lock: bool = False) -> Tournament | None:
    query = select(tournaments).where(tournaments.c.id == tournament_id)
    row = (await db.execute(query.with_for_update(key_share=True) if lock else query)).first()
    if row is None:
        return None
    own = row._asdict()
    state_format = own.pop("state_format")
    if lock:
        formats.require_known("tournament", state_format)
    theirs = await db.execute(_parts(entrants, Entrant, tournament_id).order_by(entrants.c.seed))
    parts: dict[str, Any] = {
        "terms": _terms(row.terms, state_format),
        "club": await club_queries.load(db, row.club_id) if row.club_id else None,
        "entrants": tuple(Entrant(*entrant) for entrant in theirs),
        "rounds": await _load_rounds(db, tournament_id) if row.started_at else (),
        "fixtures": await load_fixtures(db, tournament_id) if row.started_at else (),
    }
    return Tournament(**own | parts)


async def _load_rounds(db: AsyncConnection, tournament_id: str) -> tuple[Round, ...]:
    query = _parts(pairings, Pair, tournament_id).add_columns(pairings.c.round).order_by("round", "number")
    rounds = groupby(await db.execute(query), lambda row: row.round)
    return tuple([Pair(*row[:-1]) for row in rows] for _, rows in rounds)


async def load_fixtures(db: AsyncConnection, tournament_id: str) -> tuple[Fixture, ...]:
    query = _parts(fixtures, Fixture, tournament_id).order_by("round", "pairing", "replay")
    return tuple(Fixture(*row) for row in await db.execute(query))


async def add(db: AsyncConnection, tournament: Tournament) -> None:
    await db.execute(insert(tournaments), _columns(tournament))


async def save(db: AsyncConnection, before: Tournament, after: Tournament) -> None:
    """All but its fixtures."""
    if _columns(before) != _columns(after):
        await db.execute(update(tournaments).where(tournaments.c.id == after.id).values(_columns(after)))
    if before.entrants != after.entrants:
        await db.execute(delete(entrants).where(entrants.c.tournament_id == after.id))
        rows = [asdict(entrant) | {"seed": seed} for seed, entrant in enumerate(after.entrants)]
        await _add_parts(db, entrants, after.id, rows)
    for round_, pairs in enumerate(after.rounds[len(before.rounds) :], len(before.rounds) + 1):
        rows = [asdict(pair) | {"round": round_, "number": number} for number, pair in enumerate(pairs)]
        await _add_parts(db, pairings, after.id, rows)


async def add_fixtures(db: AsyncConnection, tournament_id: str, new: Sequence[Fixture]) -> None:
    await _add_parts(db, fixtures, tournament_id, [asdict(fixture) for fixture in new])


async def record_score(db: AsyncConnection, match_id: str, score: float, *, on_time: bool = False) -> None:
    loser = fixtures.c.responder if score else fixtures.c.opener
    values = {"score": score, "timed_out": loser if on_time else None, "is_news": True}
    await db.execute(update(fixtures).where(fixtures.c.match_id == match_id).values(values))


async def correct_score(db: AsyncConnection, tournament_id: str, fixture: Fixture) -> None:
    values = {"score": fixture.score, "timed_out": fixture.timed_out, "corrected": True, "is_news": True}
    await db.execute(update(fixtures).where(_at(tournament_id, [fixture])).values(values))


async def take_new_results(db: AsyncConnection, tournament: Tournament) -> list[Fixture]:
    """Each is given once. One that was stored since the tournament was loaded is left for the next time."""
    if not tournament.fixtures:
        return []
    query = select(*_PLACE).where(fixtures.c.tournament_id == tournament.id, fixtures.c.is_news)
    places = {tuple(row) for row in await db.execute(query)}
    new = [each for each in tournament.fixtures if each.score is not None and each.place in places]
    if new:
        await db.execute(update(fixtures).where(_at(tournament.id, new)).values(is_news=False))
    return new


async def remove_fixtures(db: AsyncConnection, tournament_id: str, annulled: Sequence[Fixture]) -> None:
    await db.execute(delete(fixtures).where(_at(tournament_id, annulled)))


async def remove_fixture(db: AsyncConnection, match_id: str) -> None:
    await db.execute(delete(fixtures).where(fixtures.c.match_id == match_id))


async def of_player(
    db: AsyncConnection, player_id: str, status: Status | None, limit: int, offset: int
) -> list[Summary]:
    """Those that they organise or are in: the unfinished first, then the newest."""
    return await _summaries(db, limit, offset, is_of(player_id), *([_STATUS.in_([status])] if status else []))


async def of_club(
    db: AsyncConnection, club_id: str, only_public: bool, limit: int, offset: int
) -> list[Summary]:
    """Without those that were cancelled."""
    its = tournaments.c.club_id == club_id, ~tournaments.c.cancelled
    return await _summaries(db, limit, offset, *its, *([has_visibility("public")] if only_public else []))


async def in_the_lobby(db: AsyncConnection, player_id: str | None, limit: int, offset: int) -> list[Summary]:
    """The unfinished public ones, unless a ban or a block lies between their maker and the player."""
    maker, reader = players.alias(), players.alias()
    is_hidden: ColumnElement[bool] = maker.c.banned_at.is_not(None) & _HAS_NO_CLUB
    if player_id:
        is_hidden |= has_blocked(player_id, maker)
        is_hidden |= (
            exists().where(reader.c.id == player_id, has_blocked(maker.c.id, reader)).correlate(maker)
        )
    is_shown = ~exists().where(maker.c.id == tournaments.c.organiser_id, is_hidden)
    return await _summaries(
        db, limit, offset, tournaments.c.ended_at.is_(None), has_visibility("public"), is_shown
    )


async def makers_of(db: AsyncConnection, tournament_ids: list[str]) -> dict[str, str]:
    query = select(tournaments.c.id, tournaments.c.organiser_id).where(tournaments.c.id.in_(tournament_ids))
    return {row.id: row.organiser_id for row in await db.execute(query)}


def has_visibility(visibility: Visibility) -> ColumnElement[bool]:
    """Not read as JSON, since one damaged row would then fail the query. The terms hold no player's text."""
    return tournaments.c.terms.contains(f'"visibility":"{visibility}"')


async def _summaries(
    db: AsyncConnection, limit: int, offset: int, *where: ColumnElement[bool]
) -> list[Summary]:
    own = tournaments.c
    query = select(
        own.id, own.name, own.format, _STATUS, own.cancelled, PLAYER_COUNT, own.created_at, own.season
    )
    query = query.where(*where).order_by(own.ended_at.is_not(None), own.created_at.desc(), own.id)
    return [Summary(*row) for row in await db.execute(query.limit(limit).offset(offset))]


async def unfinished_ids(db: AsyncConnection, player_id: str) -> list[str]:
    query = select(tournaments.c.id).where(is_of(player_id), tournaments.c.ended_at.is_(None))
    return list(await db.scalars(query.order_by(tournaments.c.id)))


async def lock_unfinished(
    db: AsyncConnection, player_id: str, known_formats: Collection[str]
) -> dict[str, Status]:
    """By id. One of an unknown format is left out, so that it can't stop a sign-in or a deletion."""
    query = select(
        tournaments.c.id, tournaments.c.state_format, tournaments.c.format, _STATUS.label("status")
    )
    query = query.where(is_of(player_id), tournaments.c.ended_at.is_(None)).order_by(tournaments.c.id)
    rows = (await db.execute(query.with_for_update(key_share=True))).all()
    for row in rows:
        formats.require_known("tournament", row.state_format)
    return {row.id: row.status for row in rows if row.format in known_formats}


async def with_new_results(db: AsyncConnection, tournament_ids: Collection[str]) -> list[str]:
    query = select(fixtures.c.tournament_id).where(
        fixtures.c.tournament_id.in_(tournament_ids), fixtures.c.is_news
    )
    return list(await db.scalars(query.distinct()))


async def exits_of(
    db: AsyncConnection, player_id: str, tournament_ids: Collection[str]
) -> dict[str, Exit | None]:
    """For each of the tournaments that the player has entered."""
    query = select(entrants.c.tournament_id, entrants.c.exit).filter_by(player_id=player_id)
    rows = await db.execute(query.where(entrants.c.tournament_id.in_(tournament_ids)))
    return {row.tournament_id: row.exit for row in rows}


async def mark_withdrawn(db: AsyncConnection, player_id: str, tournament_ids: Collection[str]) -> list[str]:
    """They must have started. Gives the ids of those that the player was still in."""
    still_in = update(entrants).where(
        entrants.c.tournament_id.in_(tournament_ids),
        entrants.c.player_id == player_id,
        entrants.c.exit.is_(None),
    )
    marked = still_in.values(exit="withdrew", replacement_id=None)
    return list(await db.scalars(marked.returning(entrants.c.tournament_id)))


async def fellow_ids(db: AsyncConnection, player_id: str) -> set[str]:
    """The other players and organisers of the player's unfinished tournaments."""
    theirs = is_of(player_id), tournaments.c.ended_at.is_(None)
    playing = select(entrants.c.player_id).join_from(entrants, tournaments).where(*theirs)
    makers = select(tournaments.c.organiser_id).where(*theirs)
    of_clubs = club_queries.organisers_of(select(tournaments.c.club_id).where(*theirs))
    return set(await db.scalars(playing.union(makers, of_clubs))) - {player_id}


async def running_ids(db: AsyncConnection) -> list[str]:
    """With the cancelled ones that still have matches to void."""
    has_matches = exists().where(fixtures.c.tournament_id == tournaments.c.id, fixtures.c.score.is_(None))
    is_running = (_STATUS == "playing") | (tournaments.c.cancelled & has_matches)
    return list(await db.scalars(select(tournaments.c.id).where(is_running)))


async def waiting_ids(db: AsyncConnection) -> list[str]:
    return list(await db.scalars(select(tournaments.c.id).where(_STATUS == "waiting")))


async def damaged_ids(db: AsyncConnection) -> list[str]:
    damaged = []
    for row in await db.execute(select(tournaments).where(tournaments.c.state_format <= formats.FORMAT)):
        try:
            _terms(row.terms, row.state_format)
        except Damaged:
            damaged.append(row.id)
    return damaged


async def replace_terms(db: AsyncConnection, tournament_id: str, terms: Terms) -> None:
    values = newest_tournament_columns(terms)
    await db.execute(update(tournaments).where(tournaments.c.id == tournament_id).values(values))


def _terms(text: str, state_format: int) -> Terms:
    try:
        return formats.decode(text[1:-1] if text[:1] == "[" else text, Terms, state_format)
    except msgspec.DecodeError as error:
        formats.require_known("tournament", state_format)
        raise Damaged("tournament", f"its terms can't be read ({error})") from error


def _at(tournament_id: str, some: Sequence[Fixture]) -> ColumnElement[bool]:
    return (fixtures.c.tournament_id == tournament_id) & tuple_(*_PLACE).in_([each.place for each in some])


def is_of(player_id: str) -> ColumnElement[bool]:
    entered = select(entrants.c.tournament_id).where(entrants.c.player_id == player_id).correlate(None)
    ids = select(tournaments.c.id).correlate(None)
    organised = ids.where(tournaments.c.organiser_id == player_id, _HAS_NO_CLUB)
    of_clubs = ids.where(tournaments.c.club_id.in_(club_queries.organised_by(player_id)))
    return tournaments.c.id.in_(entered.union(organised, of_clubs))


def _columns(tournament: Tournament) -> dict[str, object]:
    values = asdict(tournament) | _terms_columns(tournament)
    return {column.name: values[column.name] for column in tournaments.c}


def _parts(table: Table, shape: type[Struct], tournament_id: str) -> Select[*tuple[Any, ...]]:
    return select(*table.c[shape.__struct_fields__]).where(table.c.tournament_id == tournament_id)


async def _add_parts(
    db: AsyncConnection, table: Table, tournament_id: str, rows: list[dict[str, Any]]
) -> None:
    if rows:
        await db.execute(insert(table), [row | {"tournament_id": tournament_id} for row in rows])


def _terms_columns(tournament: Tournament) -> dict[str, object]:
    terms = tournament.terms
    parts = tournament, terms, terms.clock, *tournament.entrants, *tournament.fixtures
    if tournament.format in _FORMATS_OF_THE_FIRST_RELEASE and formats.fit_first_format(*parts):
        return {"terms": formats.as_json(terms), "state_format": 1}
    return newest_tournament_columns(terms)


def newest_tournament_columns(terms: Terms) -> dict[str, object]:
    """The first release can't read terms in brackets, so it changes none of the tournament's tables."""
    return {"terms": f"[{formats.as_json(terms)}]", "state_format": formats.FORMAT}
