"""A round's last day: its players are told when it is set and a day before, and then its matches end."""

from collections.abc import Collection
from datetime import datetime, timedelta

from msgspec.structs import replace

from gomoku_async.desk import clocks, queries
from gomoku_async.desk.models import LastDay, Unfinished
from gomoku_async.desk.service import access, news, rulings
from gomoku_async.matches.queries import turns
from gomoku_async.matches.service import changes
from gomoku_async.platform.context import Services, Transaction
from gomoku_async.rules import Refusal
from gomoku_async.tournaments import roster
from gomoku_async.tournaments.formats import format_of
from gomoku_async.tournaments.rulings import left_over
from gomoku_async.tournaments.service import news as tournament_news
from gomoku_async.tournaments.service import running, schedule
from gomoku_async.tournaments.tournament import Fixture, Tournament

_WARNING = timedelta(days=1)
# So that one transaction holds the tournament only briefly.
_MATCHES_AT_ONCE = 20


async def of_tournament(services: Services, tournament_id: str, player_id: str) -> list[LastDay]:
    """Those of the rounds that still have a match under way."""
    tournament = (await access.for_member(services, tournament_id, player_id)).tournament
    rounds = {each.round for each in _under_way(tournament)}
    async with services.database.reading() as db:
        return [day for day in await queries.last_days_of(db, tournament_id) if day.round in rounds]


async def set_for(
    services: Services,
    tournament_id: str,
    player_id: str,
    round_: int | None,
    ends_at: datetime,
    unfinished: Unfinished | None,
) -> None:
    """Without a round, for every round that has a match under way."""

    async def work(tx: Transaction) -> None:
        tournament = await access.locked_for_organiser(tx, tournament_id, player_id)
        roster.require_unfinished(tournament)
        schedule.require_ahead(ends_at, tx.now)
        rounds = {each.round for each in _under_way(tournament) if round_ in (None, each.round)}
        if not rounds:
            raise Refusal("not_allowed", "desk.errors.round_not_under_way")
        replays_draws = format_of(tournament).losers_are_out
        if replays_draws and unfinished == "draw":
            raise Refusal("invalid_request", "desk.errors.draw_is_replayed")
        how: Unfinished = unfinished or ("slower_loses" if replays_draws else "draw")
        stored = [replace(day, has_warned=False) for day in await queries.last_days_of(tx.db, tournament_id)]
        days = [day for each in rounds if (day := LastDay(tournament_id, each, ends_at, how)) not in stored]
        is_soon = ends_at - _WARNING <= tx.now
        await queries.save_last_days(tx.db, tournament_id, [replace(day, has_warned=is_soon) for day in days])
        await _tell(tx, tournament, days, but=player_id)
        _arm(tx, tournament_id, ends_at if is_soon else ends_at - _WARNING)
        tournament_news.refresh_screens(tx, tournament)

    await services.transact(work)


async def lift(services: Services, tournament_id: str, player_id: str, only: list[int] | None) -> None:
    async def work(tx: Transaction) -> None:
        tournament = await access.locked_for_organiser(tx, tournament_id, player_id)
        days = await queries.last_days_of(tx.db, tournament_id)
        rounds = {day.round for day in days if not only or day.round in only}
        await queries.remove_last_days(tx.db, tournament_id, rounds)
        key, to = "last_day_lifted", _players_in(tournament, rounds) - {player_id}
        await news.tell(tx, tournament, to, key, topic=_topic(rounds))
        tournament_news.refresh_screens(tx, tournament)

    await services.transact(work)


async def apply_due(tx: Transaction, tournament_id: str) -> None:
    tournament = await running.lock_and_advance(tx, tournament_id)
    days = await queries.last_days_of(tx.db, tournament_id)
    near = [day for day in days if not day.has_warned and day.ends_at - _WARNING <= tx.now < day.ends_at]
    await queries.save_last_days(tx.db, tournament_id, [replace(day, has_warned=True) for day in near])
    await _tell(tx, tournament, near)
    if coming := [at for day in days for at in (day.ends_at - _WARNING, day.ends_at) if at > tx.now]:
        _arm(tx, tournament_id, min(coming))

    over = {day.round: day.unfinished for day in days if day.ends_at <= tx.now}
    forfeited = left_over(tournament)
    unfinished = [each for each in _under_way(tournament, over) if each not in forfeited]
    to_decide = [each for each in unfinished if over[each.round] != "organiser"]
    for fixture in to_decide[:_MATCHES_AT_ONCE]:
        await _decide(tx, tournament, fixture, over[fixture.round])
    if to_decide[_MATCHES_AT_ONCE:]:
        _arm(tx, tournament_id, tx.now)
        return
    if left := len(unfinished) - len(to_decide):
        await news.tell(tx, tournament, tournament.organiser_ids, "last_day_over", topic="desk", count=left)
    await queries.remove_last_days(tx.db, tournament_id, over.keys())


async def arm_all(services: Services) -> None:
    async with services.transaction() as tx:
        for tournament_id in await queries.with_last_days(tx.db):
            tx.enqueue("last_day", "chores", payload={"id": tournament_id}, key=f"last_day:{tournament_id}")


async def _decide(tx: Transaction, tournament: Tournament, fixture: Fixture, how: Unfinished) -> None:
    found = await changes.locked(tx, fixture.key)
    if found.match.outcome:
        return
    score = 0.5
    if how == "slower_loses":
        # The opener has seat 0, so the loser's seat is the opener's score.
        score = clocks.slower_seat(found.match, await turns.after(tx.db, fixture.key), found.time_context)
    await rulings.decide(tx, tournament, fixture, score, None, None)


async def _tell(tx: Transaction, tournament: Tournament, days: list[LastDay], but: str | None = None) -> None:
    for at, how in {(day.ends_at, day.unfinished) for day in days}:
        rounds = {day.round for day in days if (day.ends_at, day.unfinished) == (at, how)}
        to = _players_in(tournament, rounds) - {but}
        await news.tell(tx, tournament, to, f"last_day.{how}", topic=_topic(rounds), at=at, warns=True)


def _topic(rounds: Collection[int]) -> str:
    return f"last-day-{min(rounds, default=0)}"


def _arm(tx: Transaction, tournament_id: str, at: datetime) -> None:
    key = f"last_day:{tournament_id}:{at.timestamp()}"
    tx.enqueue("last_day", "chores", due_at=at, payload={"id": tournament_id}, key=key)


def _under_way(tournament: Tournament, rounds: Collection[int] | None = None) -> list[Fixture]:
    fixtures = (each for each in tournament.fixtures if each.score is None)
    return [each for each in fixtures if rounds is None or each.round in rounds]


def _players_in(tournament: Tournament, rounds: Collection[int]) -> set[str]:
    seeds = {seed for each in _under_way(tournament, rounds) for seed in each.seeds}
    return {tournament.entrants[seed].player_id for seed in seeds}
