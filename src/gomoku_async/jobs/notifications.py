"""The jobs that tell a player something by push."""

from datetime import datetime

from msgspec import convert, to_builtins
from msgspec.structs import replace

from gomoku_async.catalogue import words
from gomoku_async.jobs import delivery
from gomoku_async.jobs.delivery import Hold
from gomoku_async.jobs.registry import JobContext, job_kind
from gomoku_async.notify import composing, holding, relevance
from gomoku_async.notify.notification import Notification
from gomoku_async.service import changes, inbox
from gomoku_async.service.context import Services
from gomoku_async.service.notices import Announcement, MatchNews
from gomoku_async.service.situation import Situation
from gomoku_async.service.talk import CARRY_A_MESSAGE
from gomoku_async.store import messages, players, turns
from gomoku_async.store.outbox import Job
from gomoku_async.store.subscriptions import Subscription


@job_kind("notify")
async def notify(context: JobContext, job: Job) -> None:
    services, player_id, news = context.services, job.player_id or "", convert(job.payload, MatchNews)
    is_warning = news.kind in relevance.WARNINGS
    devices = [
        each for each in await delivery.devices_for(context, job) if is_warning or each.mode != "deadlines"
    ]
    if not devices:
        return
    situation = await changes.current(services, job.match_id or "")
    if not relevance.is_worth_sending(news, situation, player_id):
        return
    facts = await _facts(services, news, situation, player_id)
    notification = composing.for_news(news, facts)
    player, now = situation.participants[player_id].player, situation.circumstances.now
    # A job for one device has already waited for that device's digest.
    minds_digest = not is_warning and news.subscription_id is None
    due, held = [], []
    for device in devices:
        until = holding.held_until(
            player, device.mode if minds_digest else "every_turn", now, notification.deadline
        )
        if until is None:
            due.append(device)
        elif news.kind != "your_turn":
            held.append(_news_at(job, news, device, until))
        else:
            held.append(_summary_at(device, until))
            # A summary has no room for the message that was riding in this turn.
            if facts.unread:
                held.append(_news_at(job, replace(news, kind="message"), device, until))
    await delivery.deliver(context, job, notification, due, held)


@job_kind("summarize")
async def summarize(context: JobContext, job: Job) -> None:
    """One notification for all the turns that were held. A digest comes daily while any still waits."""
    services, player_id = context.services, job.player_id or ""
    for device in await delivery.devices_for(context, job):
        waiting = await _waiting(services, player_id)
        wanted = [each for each in waiting if relevance.is_worth_summarizing(each, player_id)]
        unseen = any(each.participants[player_id].seen_version < each.match.version for each in wanted)
        if (device.mode == "digest" and wanted) or (device.mode == "every_turn" and unseen):
            player = wanted[0].participants[player_id].player
            again = [_summary_at(device, holding.next_digest(player, services.now()))]
            notification = composing.for_waiting(player_id, wanted, len(waiting))
            await delivery.deliver(
                context, job, notification, [device], again if device.mode == "digest" else []
            )


@job_kind("announce")
async def announce(context: JobContext, job: Job) -> None:
    services, news = context.services, convert(job.payload, Announcement)
    devices = [
        each for each in await delivery.devices_for(context, job) if news.urgent or each.mode != "deadlines"
    ]
    async with services.database.reading() as db:
        player = await players.find(db, job.player_id or "")
    if not devices or player is None:
        return
    title, body = (words(f"{news.text}.{part}", **news.values) for part in ("title", "body"))
    badge = len(await _waiting(services, player.id))
    notification = Notification(title, body, news.path, news.tag, badge, is_pressing=news.urgent)
    morning = None if news.urgent else holding.morning(player, services.now())
    held = [delivery.again_for(job, device, morning) for device in devices] if morning else []
    await delivery.deliver(context, job, notification, [] if morning else devices, held)


async def _facts(
    services: Services, news: MatchNews, situation: Situation, player_id: str
) -> composing.Facts:
    match, last_turns, unread = situation.match, [], None
    seat = match.seat_of(player_id)
    async with services.database.reading() as db:
        # At turn 0 this would find a turn that was played since the match was loaded.
        if news.kind == "your_turn" and match.turn:
            last_turns = await turns.after(db, match.id, match.turn - 1, limit=1)
        if (
            seat is not None
            and situation.participants[player_id].unread
            and news.kind in (*CARRY_A_MESSAGE, "message")
        ):
            unread = await messages.latest_to(db, match.id, seat)
    waiting = await _waiting(services, player_id)
    return composing.Facts(player_id, situation, waiting, next(iter(last_turns), None), unread)


async def _waiting(services: Services, player_id: str) -> list[Situation]:
    return await inbox.open_matches(services, inbox.Wanted(player_id, needs_me=True))


def _news_at(job: Job, news: MatchNews, device: Subscription, due_at: datetime) -> Hold:
    """The key makes one notification of a night's messages."""
    key = f"held:{device.id}:{job.match_id}:{news.kind}:{news.version}"
    return delivery.again_for(replace(job, payload=to_builtins(news)), device, due_at, key)


def _summary_at(device: Subscription, due_at: datetime) -> Hold:
    about = {
        "player_id": device.player_id,
        "payload": {"subscription_id": device.id},
        "key": f"summary:{device.id}",
    }
    return lambda tx: tx.enqueue("summarize", "push", due_at=due_at, **about)
