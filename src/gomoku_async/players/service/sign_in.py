"""Becoming an existing player on one more device."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from gomoku_async.platform.context import Caller, Services, Transaction
from gomoku_async.platform.events import CredentialsRevoked, PlayerChanged
from gomoku_async.players import signals
from gomoku_async.players.models import Player
from gomoku_async.players.queries import accounts, players, tokens
from gomoku_async.players.service import merging
from gomoku_async.players.service import tokens as token_service
from gomoku_async.rules import Refusal


class Proof(Struct, frozen=True):
    """A secret has been checked, and is this player's. `spend` uses it up, with the sign-in or not at all."""

    player_id: str
    spend: Callable[[Transaction], Awaitable[None]] | None = None


async def owner_of(services: Services, proof: Proof) -> Player:
    async with services.database.reading() as db:
        return _unbanned(await players.find(db, proof.player_id))


class CallingDevice(Struct, frozen=True):
    """The device that is signing in, with the player and token that it has now."""

    user_agent: str | None
    caller: Caller | None
    token: str | None
    # Its token is a cookie, which the new one will overwrite.
    forgets_token: bool


async def sign_in(
    services: Services, proof: Proof, device: CallingDevice, *, merge: bool
) -> tuple[Player, str]:
    """With `merge`, all that the device's guest has becomes the player's, and its token is replaced."""
    caller = device.caller

    async def work(tx: Transaction) -> tuple[Player, str, str | None]:
        merged_id = None
        if merge and caller:
            # In one order, or two guests who merge into each other would each wait for the other.
            for player_id in sorted({caller.player_id, proof.player_id}):
                await players.find(tx.db, player_id, lock=True)
        if proof.spend:
            await proof.spend(tx)
        player = _unbanned(await players.find(tx.db, proof.player_id, lock=True))
        if caller and device.token and caller.token_id in await _device_ids(tx, player.id):
            return player, device.token, None
        minted = await tokens.mint(tx.db, player.id, tx.now, user_agent=device.user_agent)
        if caller and caller.player_id != player.id:
            if merge:
                await _require_a_guest(tx, caller)
                await signals.device_token_replaced.send(tx, caller.token_id, minted.id)
                await tokens.remove(tx.db, caller.player_id, caller.token_id)
                await merging.merge(tx, caller.player_id, player.id)
                merged_id = caller.player_id
            elif device.forgets_token and await _has_another_way_in(tx, caller):
                # The cookie is overwritten, so the old player's list must not show this device.
                await tokens.remove(tx.db, caller.player_id, caller.token_id)
                tx.announce(CredentialsRevoked(caller.player_id))
        tx.announce(PlayerChanged(player.id))
        return player, minted.token, merged_id

    player, token, merged_id = await services.transact(work)
    if merged_id:
        await signals.deleted.send(services, merged_id)
    return player, token


async def require_a_person(tx: Transaction, player_id: str) -> Player:
    """A bot has no way in but its token, so that its owner can always take it back."""
    player = await players.find(tx.db, player_id, lock=True)
    if player is None:
        raise token_service.unknown_token()
    if player.kind != "human":
        raise Refusal("not_allowed", "errors.bot_signs_in_by_token")
    return player


async def _device_ids(tx: Transaction, player_id: str) -> set[str]:
    return {device.id for device in await tokens.devices_of(tx.db, player_id)}


async def _has_another_way_in(tx: Transaction, caller: Caller) -> bool:
    player = await players.find(tx.db, caller.player_id, lock=True)
    return player is not None and bool(
        await accounts.can_sign_in(tx.db, player.id, tx.services.settings)
        or await _device_ids(tx, player.id) - {caller.token_id}
    )


async def _require_a_guest(tx: Transaction, caller: Caller) -> None:
    if caller.scope != "full":
        raise Refusal("forbidden", "errors.token_cannot_merge", scope=caller.scope)
    if (await require_a_person(tx, caller.player_id)).username:
        raise Refusal("not_allowed", "errors.only_guests_merge")


def _unbanned(player: Player | None) -> Player:
    """A deleted player has no secrets left, so one who isn't found is banned."""
    if player is None:
        raise token_service.banned()
    return player
