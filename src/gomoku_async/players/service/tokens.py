"""Who a token belongs to, and a player's devices and named tokens."""

from datetime import timedelta

from gomoku_async.platform import context
from gomoku_async.platform.context import Caller, Services, Transaction
from gomoku_async.platform.events import CredentialsRevoked
from gomoku_async.players import signals
from gomoku_async.players.models import Device, NamedScope, NamedToken
from gomoku_async.players.queries import tokens
from gomoku_async.players.service import players
from gomoku_async.rules import Refusal

# Noting every use would make every read a write.
_USE_NOTED_EVERY = timedelta(hours=1)
# The lobby lists a bot by its last use.
_BOTS_USE_NOTED_EVERY = timedelta(seconds=30)
MOST_TOKENS = 50
LONGEST_NAME = 64
SEAT_KEY_PREFIX = "gms_"


async def identify(services: Services, token: str) -> Caller | None:
    return unless_banned(await tokens.find_caller(services.database, token))


async def identify_seat_key(services: Services, key: str) -> Caller:
    (caller,) = await signals.seat_key_shown.send(services, key)
    if found := unless_banned(caller):
        return found
    raise dead_seat_key()


async def note_use(services: Services, caller: Caller) -> bool:
    """Stores the time of this use, unless a recent one is stored. Says whether it did."""
    if services.now() - caller.last_used_at < (_BOTS_USE_NOTED_EVERY if caller.is_bot else _USE_NOTED_EVERY):
        return False
    async with services.database.writing() as db:
        await tokens.note_use(db, caller.token_id, services.now())
    return True


def banned() -> Refusal:
    return Refusal("banned", "errors.banned")


def unknown_token() -> Refusal:
    return Refusal("unauthenticated", "errors.unknown_token")


def dead_seat_key() -> Refusal:
    return Refusal("unauthenticated", "errors.dead_seat_key")


def beyond_seat_key() -> Refusal:
    return Refusal("forbidden", "errors.beyond_seat_key")


def unless_banned(caller: Caller | None) -> Caller | None:
    if caller and caller.banned_at:
        raise banned()
    return caller


async def devices_of(services: Services, player_id: str) -> list[Device]:
    async with services.database.reading() as db:
        return await tokens.devices_of(db, player_id)


async def sign_out(services: Services, caller: Caller) -> None:
    async with services.transaction() as tx:
        await _revoke(tx, caller.player_id, caller.token_id)


async def remove_device(services: Services, player_id: str, device_id: str) -> None:
    async with services.transaction() as tx:
        if device_id not in (device.id for device in await tokens.devices_of(tx.db, player_id)):
            raise Refusal("not_found", "errors.no_such_device")
        await _revoke(tx, player_id, device_id)


async def create_named(
    services: Services, player_id: str, name: str, scope: NamedScope
) -> tuple[NamedToken, str]:
    name = players.cleaned_name(name, LONGEST_NAME)
    async with services.transaction() as tx:
        context.require_room(
            tx, len(await tokens.named_of(tx.db, player_id)), MOST_TOKENS, "errors.quota.tokens"
        )
        minted = await tokens.mint(tx.db, player_id, tx.now, scope=scope, name=name)
        # A last use before its creation means "never", and is old enough for the first use to be noted.
        await tokens.note_use(tx.db, minted.id, tx.now - timedelta(days=1))
    return NamedToken(minted.id, name, scope, tx.now, None), minted.token


async def named_of(services: Services, player_id: str) -> list[NamedToken]:
    async with services.database.reading() as db:
        return await tokens.named_of(db, player_id)


async def revoke_named(services: Services, player_id: str, token_id: str) -> None:
    async with services.transaction() as tx:
        if token_id not in (token.id for token in await tokens.named_of(tx.db, player_id)):
            raise Refusal("not_found", "errors.no_such_token")
        await _revoke(tx, player_id, token_id)


async def _revoke(tx: Transaction, player_id: str, token_id: str) -> None:
    """Its push subscriptions and link codes go with the row."""
    await tokens.remove(tx.db, player_id, token_id)
    tx.announce(CredentialsRevoked(player_id))
