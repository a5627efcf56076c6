from datetime import timedelta

from gomoku_async.jobs.registry import JobContext, chore
from gomoku_async.store import guesses, link_codes


@chore(every=timedelta(hours=1))
async def forget_expired_codes_and_guesses(context: JobContext) -> None:
    async with context.services.database.writing() as db:
        await link_codes.remove_expired(db, context.services.now())
        await guesses.remove_expired(db, context.services.now())
