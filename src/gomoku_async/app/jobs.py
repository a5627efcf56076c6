"""Parked jobs: what the operator can do about them, and what workers do by themselves."""

from collections.abc import Collection
from datetime import timedelta
from typing import cast

from msgspec.structs import replace

from gomoku_async.matches.queries import matches
from gomoku_async.matches.service import computer
from gomoku_async.matchmaking import queries as matchmaking_queries
from gomoku_async.matchmaking import service as matchmaking
from gomoku_async.platform import outbox
from gomoku_async.platform.context import Lane, Services, Transaction
from gomoku_async.platform.jobs.registry import JobContext, periodic
from gomoku_async.platform.outbox import Job
from gomoku_async.play.change import Change, tell
from gomoku_async.study import queries as study_queries
from gomoku_async.tournaments import queries as tournament_queries
from gomoku_async.tournaments.service import running
from gomoku_async.webhooks import queries as webhook_queries

# Without one of these, a match, a tournament or the queue would wait for ever.
_NEEDED_FOR_PLAY = ("computer", "advance_tournament", "form_groups")
# Each finishes what a request began, and only its payload says what that was.
_NEVER_DROPPED = ("departure", "finish_block", "finish_ban", "next_season")


async def parked_jobs(services: Services, limit: int) -> list[Job]:
    async with services.database.reading() as db:
        return await outbox.latest_parked(db, limit)


async def retry(services: Services, job_ids: Collection[str] | None) -> list[str]:
    """None is every parked job. Gives the ids of those that were found."""
    async with services.database.writing() as db:
        return await outbox.retry_parked(db, job_ids, services.now())


async def retry_for_older_releases(services: Services) -> None:
    """An older worker parks the jobs that it can't read, and those whose match it may not write."""
    async with services.database.writing() as db:
        await outbox.retry_parked(db, await outbox.ids_parked_by_older_releases(db), services.now())


async def discard(services: Services, job_ids: Collection[str] | None) -> list[str]:
    """Whatever was waiting for one of them gets a new job, or stops waiting."""
    async with services.transaction() as tx:
        jobs = await outbox.discard_parked(tx.db, job_ids)
        for job in jobs:
            await _stop_waiting_for(tx, job)
        if any(job.kind in _NEEDED_FOR_PLAY for job in jobs):
            await _enqueue_what_play_needs(tx)
    return [job.id for job in jobs]


async def resume_play(services: Services) -> None:
    """Retries the parked jobs that players depend on, and replaces those that are missing."""
    async with services.transaction() as tx:
        parked = await outbox.parked_ids(tx.db, _NEEDED_FOR_PLAY + _NEVER_DROPPED)
        await outbox.retry_parked(tx.db, parked, tx.now)
        await _enqueue_what_play_needs(tx)


async def _enqueue_what_play_needs(tx: Transaction) -> None:
    """It looks at the present state, and not at the old job, which may itself be damaged."""
    for stored in await matches.load_selected(tx.db, matches.matches_without_a_computer_job()):
        if (seat := stored.match.to_act) is not None:
            computer.enqueue_for(tx, Change(stored.match, notices=tell(stored.match, "your_turn", [seat])))
    for each in await tournament_queries.running_ids(tx.db):
        running.enqueue_advance(tx, each)
    for terms in await matchmaking_queries.pools_of_several(tx.db):
        matchmaking.look_for_groups(tx, terms)


async def _stop_waiting_for(tx: Transaction, job: Job) -> None:
    """A hint or a review can then be asked for again, and a webhook's log says what became of the event."""
    if job.kind in _NEVER_DROPPED and isinstance(job.payload, dict) and "id" in job.payload:
        tx.enqueue(job.kind, cast(Lane, job.lane), payload=job.payload)
    elif job.kind == "hint":
        await study_queries.remove_unfinished_hint(tx.db, job.match_id or "")
    elif job.kind == "review":
        for stored in await matches.load_many(tx.db, [job.match_id or ""]):
            await study_queries.remove_review(
                tx.db, stored.match.id, of_fewer_than=len(stored.match.moves) + 1
            )
    elif job.kind == "webhook" and isinstance(job.payload, dict):
        delivery = await webhook_queries.find_delivery(tx.db, str(job.payload.get("delivery_id")))
        if delivery and delivery.status == "pending":
            await webhook_queries.save_delivery(
                tx.db, replace(delivery, status="dropped", next_attempt_at=None)
            )


@periodic(every=timedelta(hours=1))
async def keep_resuming_play(context: JobContext) -> None:
    await resume_play(context.services)


@periodic(every=timedelta(minutes=1))
async def keep_retrying_for_older_releases(context: JobContext) -> None:
    await retry_for_older_releases(context.services)
