"""The job that makes one attempt at one delivery. It is here because it sends a match as the API shows it."""

from msgspec import Struct, json

from gomoku_async.api.match_shapes import MatchView
from gomoku_async.api.match_view import view_of
from gomoku_async.api.webhook_shapes import WebhookEvent
from gomoku_async.jobs.registry import JobContext
from gomoku_async.notify.webhook import WebhookSender
from gomoku_async.service import changes, deliveries
from gomoku_async.service.context import Services
from gomoku_async.service.keys import Keys
from gomoku_async.store.outbox import Job
from gomoku_async.store.tokens import Caller
from gomoku_async.store.webhooks import Delivery, Webhook


class _Owner(Struct, frozen=True):
    caller: Caller
    link_origin: str
    keys: Keys


async def deliver(context: JobContext, job: Job) -> None:
    services, turn = context.services, job.payload["turn"]
    due = await deliveries.due(services, job.payload["delivery_id"], job.payload["attempts"])
    if due is None:
        return
    delivery, webhook = due
    match = await _as_it_stands(services, webhook, delivery.match_id) if delivery.match_id else None
    attempt = None
    if not webhook.disabled_at and not _is_out_of_date(delivery, match, turn):
        body = json.encode(WebhookEvent(delivery.type, delivery.created_at, match))
        attempt = await context.tool(WebhookSender).send(webhook, delivery.id, body)
    await deliveries.record(services, delivery, attempt, turn)


async def _as_it_stands(services: Services, webhook: Webhook, match_id: str) -> MatchView:
    caller = Caller(webhook.player_id, webhook.id, "play", services.now())
    owner = _Owner(caller, services.settings.public_url or webhook.origin, services.keys)
    return view_of(await changes.current(services, match_id), owner)


def _is_out_of_date(delivery: Delivery, match: MatchView | None, turn: int) -> bool:
    """Every event is tried once. A receiver that comes back after a day is spared the turns long past."""
    if match is None or delivery.attempts == 0 or delivery.type == "match.finished":
        return False
    return not match.needs_you and (match.turn != turn or match.outcome is not None)
