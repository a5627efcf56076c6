"""Shutting a player out, and letting them back in."""

from gomoku_async.matches.service import separations
from gomoku_async.matchmaking import service as matchmaking
from gomoku_async.moderation import queries
from gomoku_async.moderation.service import access, log, reports
from gomoku_async.platform.context import Services, Transaction
from gomoku_async.platform.events import CredentialsRevoked
from gomoku_async.players import signals
from gomoku_async.players.models import Player
from gomoku_async.players.queries import players
from gomoku_async.rules import Refusal


async def ban(services: Services, who: str, actor_id: str | None = None, reason: str | None = None) -> Player:
    """Banning again logs nothing, but completes a ban that an earlier release made."""
    reason = log.cleaned_reason(reason)

    async def work(tx: Transaction) -> Player:
        member = await access.subject(tx, who, actor_id)
        shut_out = await players.set_ban(tx.db, member.player.id, member.banned_at or tx.now)
        for player_id in shut_out:
            await matchmaking.leave_within(tx, player_id)
            await signals.banned.send(tx, player_id)
            await separations.after_a_ban(tx, player_id)
            tx.announce(CredentialsRevoked(player_id))
        if not member.banned_at:
            await log.record(tx, "ban", actor_id, member.player.id, reason=reason)
        for report in await queries.open_reports_about(tx.db, shut_out):
            await reports.close_within(tx, report, actor_id, None)
        return member.player

    return await services.transact(work)


async def unban(
    services: Services, who: str, actor_id: str | None = None, reason: str | None = None
) -> Player:
    reason = log.cleaned_reason(reason)

    async def work(tx: Transaction) -> Player:
        member = await access.subject(tx, who, actor_id)
        for owner in await queries.members(tx.db, [member.owner_id] if member.owner_id else []):
            if owner.banned_at:
                raise Refusal("not_allowed", "errors.unban_first", name=owner.player.name)
        if member.banned_at:
            await players.set_ban(tx.db, member.player.id, None)
            await log.record(tx, "unban", actor_id, member.player.id, reason=reason)
        return member.player

    return await services.transact(work)
