"""The jobs that tell a player something, on every channel that they have."""

import asyncio
from datetime import datetime, timedelta

from msgspec import convert, to_builtins
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.matches.models import MatchSnapshot
from gomoku_async.matches.queries import messages
from gomoku_async.matches.service import changes
from gomoku_async.matches.service.inbox import is_turn_of
from gomoku_async.matches.service.talk import QUOTE_A_MESSAGE
from gomoku_async.notifications import composing, delivery, queries, relevance, subscribers, telegram_links
from gomoku_async.notifications.channels.base import MOST_LISTED, Notification
from gomoku_async.notifications.facts import Facts, load_facts, unread_in, waiting_for
from gomoku_async.notifications.models import Subscription
from gomoku_async.notifications.pipeline import Hold
from gomoku_async.notifications.subscribers import TIME_TO_SEE, Announcement, MatchNews
from gomoku_async.platform.context import Services
from gomoku_async.platform.jobs.registry import JobContext, job_kind, periodic, sweep
from gomoku_async.platform.language import language_of
from gomoku_async.platform.outbox import Job
from gomoku_async.play import vacation
from gomoku_async.players.models import Player
from gomoku_async.players.queries import players


@job_kind("notify")
async def notify(context: JobContext, job: Job) -> None:
    services, player_id, news = context.services, job.player_id or "", convert(job.payload, MatchNews)
    snapshot = await changes.current(services, job.match_id or "")
    if not relevance.is_worth_sending(news, snapshot, player_id):
        await _send_message_separately(services, job, news, snapshot)
        return
    is_warning = news.kind in relevance.WARNINGS
    subscriptions = await delivery.subscriptions_for(context, job, is_urgent=is_warning)
    if not subscriptions:
        return
    facts = await load_facts(services, news, snapshot, player_id)
    player, now = snapshot.participants[player_id].player, snapshot.time_context.now
    notification = composing.for_news(news, facts, language_of(player.language))
    if facts.unread:
        notification = replace(notification, marks=(facts.unread.id,))
    due, held = [], []
    for subscription in subscriptions:
        channel = delivery.channel_of(subscription, services.settings)
        mode = "every_turn" if is_warning else delivery.mode_for(job, subscription, now)
        until = relevance.held_until(player, mode, now, notification.deadline)
        if not is_warning:
            happened = [(delivery.first_due(job), notification.deadline)]
            until = await delivery.fallback_until(context, subscription, happened) or until
        if channel.lists_matches and _goes_with_the_turn(news, facts, subscription):
            # The summary works out its own wait, from all the turns that it has to tell.
            held.append(
                _summary_at(job, subscription, now if subscription.mode == "fallback" else until or now)
            )
        elif channel.lists_matches and _was_listed(news, facts, subscription):
            continue
        elif until is None:
            due.append(subscription)
        elif news.kind != "your_turn":
            held.append(_news_at(job, news, subscription, until))
        else:
            held.append(_summary_at(job, subscription, until))
            # A summary has no room for the message that this turn's notification would have quoted.
            if facts.unread:
                held.append(_news_at(job, replace(news, kind="message"), subscription, until))
    if news.kind in relevance.REMINDERS and news.subscription_id and due:
        notification = _with_other_reminders(notification, facts, due[0], services)
    await delivery.deliver(context, job, notification, due, held)


@sweep("push")
async def drop_news_for_nobody(db: AsyncConnection, now: datetime) -> int:
    """A script has no subscription, and may make many moves. Looking ahead makes the batches larger."""
    return await queries.remove_news_for_nobody(db, now + TIME_TO_SEE / 4)


@job_kind("summarize")
async def summarize(context: JobContext, job: Job) -> None:
    """One notification for all the turns that were held. A digest comes daily while any still waits."""
    services, player_id = context.services, job.player_id or ""
    for subscription in await delivery.subscriptions_for(context, job):
        waiting = await waiting_for(services, player_id)
        wanted = [each for each in waiting if relevance.is_worth_summarizing(each, player_id)]
        lists_matches = delivery.channel_of(subscription, services.settings).lists_matches
        # Whatever else needs the player has a notification of its own.
        if subscription.mode == "fallback" or (lists_matches and subscription.mode != "digest"):
            wanted = [each for each in wanted if is_turn_of(each, player_id)]
        unseen = [each for each in wanted if not relevance.has_seen_turn(each, player_id)]
        fresh = [each for each in unseen if not subscription.was_told(relevance.turn_mark(each))]
        if subscription.mode == "deadlines" or not (wanted if subscription.mode == "digest" else fresh):
            continue
        shown = unseen if subscription.mode == "fallback" else wanted
        player, now = wanted[0].participants[player_id].player, services.now()
        notification = composing.for_waiting(player_id, shown, len(waiting), language_of(player.language))
        marks = [relevance.turn_mark(each) for each in shown]
        if lists_matches:
            marks += [
                each.id for each in (await unread_in(services, shown[:MOST_LISTED], player_id)).values()
            ]
        began = [(each.match.turn_started_at, composing.deadline_for(each, player_id)) for each in fresh]
        until = await delivery.fallback_until(context, subscription, began) or relevance.held_until(
            player, delivery.mode_for(job, subscription, now), now, notification.deadline
        )
        again = until or (relevance.next_digest(player, now) if subscription.mode == "digest" else None)
        held = [_summary_at(job, subscription, again)] if again else []
        notification = replace(notification, marks=tuple(marks))
        await delivery.deliver(context, job, notification, [] if until else [subscription], held)


@job_kind("announce")
async def announce(context: JobContext, job: Job) -> None:
    services, news = context.services, convert(job.payload, Announcement)
    subscriptions = await delivery.subscriptions_for(context, job, is_urgent=news.urgent or news.is_nudge)
    if not subscriptions:
        return
    async with services.database.reading() as db:
        player = await players.find(db, job.player_id or "")
    if player is None or not (notification := await _worded(services, player, news)):
        return
    morning = None if news.urgent else relevance.end_of_quiet_hours(player, services.now())
    due, held = [], []
    for each in subscriptions:
        unseen_until = await delivery.fallback_until(context, each, [(delivery.first_due(job), None)])
        if not news.urgent and (until := unseen_until or morning):
            held.append(delivery.held_for(job, each, until))
        else:
            due.append(each)
    await delivery.deliver(context, job, notification, due, held)


async def _worded(services: Services, player: Player, news: Announcement) -> Notification | None:
    named = [await changes.current(services, match_id) for match_id in news.match_ids]
    matches = tuple(each for each in named if not news.is_nudge or is_turn_of(each, player.id))
    if news.is_nudge and not matches:
        return None
    language, values = (
        language_of(player.language),
        news.values | ({"count": len(matches)} if matches else {}),
    )
    title, body = (language.words(f"{news.text}.{part}", **values) for part in ("title", "body"))
    path = f"/m/{matches[0].match.id}" if matches else news.path
    badge = len(await waiting_for(services, player.id))
    return Notification(
        title, body, path, news.tag, badge, is_pressing=news.urgent, language=language.code, matches=matches
    )


@job_kind("vacation")
async def tell_of_vacation(context: JobContext, job: Job) -> None:
    services, now = context.services, context.services.now()
    async with services.database.reading() as db:
        player = await players.find(db, job.player_id or "")
    ends_at, has_ended = datetime.fromisoformat(job.payload["ends_at"]), job.payload["has_ended"]
    # A player who switched it off knows.
    if player is None or ends_at not in [span.end for span in player.availability.vacations[-1:]]:
        return
    if now < ends_at - (timedelta() if has_ended else vacation.WARNING):
        async with services.transaction() as tx:
            subscribers.enqueue_for_vacation(tx, player.id, ends_at, has_ended=has_ended)
        return
    if not has_ended and now >= ends_at:
        return
    waiting = await waiting_for(services, player.id)
    notification = composing.for_vacation(player.id, ends_at, now, waiting, language_of(player.language))
    subscriptions = await delivery.subscriptions_for(context, job)
    # Like a warning about time, it goes to every subscription, whatever its mode.
    morning = relevance.held_until(player, "every_turn", now, notification.deadline)
    await delivery.deliver_or_hold(context, job, notification, subscriptions, morning)


@periodic(every=timedelta(days=1))
async def watch_running_vacations(context: JobContext) -> None:
    """Enqueues the jobs for vacations that began under an older release, which made none."""
    services = context.services
    async with services.database.reading() as db:
        found = await players.with_vacations(db)
    for player in found:
        if ends_at := vacation.until(player.availability.vacations, services.now()):
            async with services.transaction() as tx:
                # In its last day, the warning may have gone out already.
                if tx.now < ends_at - vacation.WARNING:
                    subscribers.enqueue_for_vacation(tx, player.id, ends_at, has_ended=False)
                subscribers.enqueue_for_vacation(tx, player.id, ends_at, has_ended=True)


@periodic(every=timedelta(seconds=5))
async def listen_to_telegram(context: JobContext) -> None:
    if context.services.settings.telegram_token:
        # Only a server with a bot needs this module, and aiohttp with it.
        from gomoku_async.notifications.telegram_listener import Listener

        while await context.tool(Listener).listen():
            # A Bot API server that never waits must not be asked without a pause.
            await asyncio.sleep(0.25)


@periodic(every=timedelta(minutes=10))
async def remove_expired_telegram_links(context: JobContext) -> None:
    await telegram_links.remove_expired(context.services)


async def _send_message_separately(
    services: Services, job: Job, news: MatchNews, snapshot: MatchSnapshot
) -> None:
    """A message that was to be quoted in a notification must not be dropped with it."""
    player_id, seat = job.player_id or "", snapshot.match.seat_of(job.player_id)
    if news.kind not in QUOTE_A_MESSAGE or seat is None or not snapshot.participants[player_id].unread:
        return
    async with services.transaction() as tx:
        message = await messages.latest_to(tx.db, snapshot.match.id, seat)
        # An earlier or later one has a job of its own.
        if message and timedelta() <= delivery.first_due(job) - message.at <= TIME_TO_SEE:
            alone = to_builtins(replace(news, kind="message", turn=snapshot.match.turn))
            tx.enqueue("notify", "push", player_id=player_id, match_id=job.match_id, payload=alone)


def _goes_with_the_turn(news: MatchNews, facts: Facts, to: Subscription) -> bool:
    """On a channel that lists matches, a message joins the news of a turn that has yet to be sent."""
    snapshot, player_id = facts.snapshot, facts.player_id
    if not is_turn_of(snapshot, player_id) or not relevance.is_worth_summarizing(snapshot, player_id):
        return False
    if relevance.has_seen_turn(snapshot, player_id):
        return False
    return news.kind == "your_turn" or (
        news.kind == "message" and not to.was_told(relevance.turn_mark(snapshot))
    )


def _was_listed(news: MatchNews, facts: Facts, to: Subscription) -> bool:
    if news.kind in relevance.REMINDERS:
        return to.was_told(relevance.reminder_mark(facts.snapshot))
    return news.kind == "message" and facts.unread is not None and to.was_told(facts.unread.id)


def _with_other_reminders(
    reminder: Notification, facts: Facts, to: Subscription, services: Services
) -> Notification:
    """Matches that began together run short of time together, and one list does for them all."""
    if not delivery.channel_of(to, services.settings).lists_matches:
        return reminder
    turns_due = (each for each in facts.waiting if is_turn_of(each, facts.player_id))
    others = [
        each
        for each in turns_due
        if each.match.id != facts.snapshot.match.id
        and each.match.passed == facts.snapshot.match.passed
        and not to.was_told(relevance.reminder_mark(each))
    ]
    matches = (facts.snapshot, *others)[:MOST_LISTED]
    return replace(reminder, matches=matches, marks=tuple(map(relevance.reminder_mark, matches)))


def _news_at(job: Job, news: MatchNews, subscription: Subscription, due_at: datetime) -> Hold:
    """A night's messages share a key, so they become one notification."""
    version = "" if news.kind == "message" else news.version
    key = f"held:{subscription.id}:{job.match_id}:{news.kind}:{version}"
    return delivery.held_for(replace(job, payload=to_builtins(news)), subscription, due_at, key)


def _summary_at(job: Job, subscription: Subscription, due_at: datetime) -> Hold:
    summary = replace(job, kind="summarize", match_id=None, payload={})
    return delivery.held_for(summary, subscription, due_at, f"summary:{subscription.id}")
