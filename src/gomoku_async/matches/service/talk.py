"""Messages between the players of a match, what each has seen, and muting."""

from collections.abc import Iterable

from gomoku_async.matches import signals
from gomoku_async.matches.models import MatchSnapshot, Message
from gomoku_async.matches.queries import matches, messages, seats
from gomoku_async.matches.service import changes, rematches
from gomoku_async.platform import idempotency
from gomoku_async.platform.context import Services, Transaction
from gomoku_async.platform.events import Frame, MatchChanged
from gomoku_async.platform.idempotency import IdempotencyKey
from gomoku_async.platform.sql import new_id
from gomoku_async.play.actions import why_not_talk
from gomoku_async.play.change import Notice, refuse_if
from gomoku_async.rules import Refusal

LONGEST_MESSAGE = 500
# For each player, so that one can't use up another's.
MOST_MESSAGES = 500
# More than a game can have. A place in a series' conversation counts this many for each earlier game.
_PLACES_IN_A_GAME = 10_000
# The notifications that quote an unread message, which then needs none of its own.
QUOTE_A_MESSAGE = ("your_turn", "finished")


def cleaned_message(text: str) -> str:
    text = "\n".join(text.strip().splitlines())
    if not 1 <= len(text) <= LONGEST_MESSAGE:
        raise Refusal("invalid_request", "errors.message_length", count=LONGEST_MESSAGE)
    return text


async def send(
    services: Services, match_id: str, player_id: str, text: str, key: IdempotencyKey | None = None
) -> Message:
    text, message_id = cleaned_message(text), new_id()
    # So that it reaches a merged guest's heir.
    await changes.current(services, match_id)

    async def work(tx: Transaction) -> Message:
        if earlier := await idempotency.made_earlier(tx.db, key, message_id, tx.now):
            return await messages.get(tx.db, earlier)
        game_id = await _where_talk_goes_on(tx, match_id, player_id)
        # A new version, so that a `seen` that was sent before this message doesn't mark it read.
        await matches.touch(tx.db, [game_id], tx.now)
        return await store_message(
            tx, await changes.locked(tx, game_id), player_id, text, message_id=message_id
        )

    return await services.transact(work)


async def store_message(
    tx: Transaction,
    snapshot: MatchSnapshot,
    player_id: str,
    text: str,
    *,
    message_id: str | None = None,
    notices: Iterable[Notice] = (),
) -> Message:
    """The match's row must be locked, since messages are numbered, and its version just raised."""
    match, seat = snapshot.match, snapshot.require_seat(player_id)
    refuse_if(why_not_talk(match))
    if await messages.count_by(tx.db, match.id, seat) >= MOST_MESSAGES:
        raise Refusal("limit_reached", "errors.too_many_messages", count=MOST_MESSAGES)
    number = await messages.last_number(tx.db, match.id) + 1
    message = Message(message_id or new_id(), number, seat, text, tx.now)
    await messages.add(tx.db, match.id, match.version, message)
    recipients = _recipients(snapshot, player_id, await seats.blocks_between(tx.db, match.id))
    await seats.add_unread(tx.db, match.id, recipients)
    shown = {"id": message.id, "seat": seat, "text": text, "at": message.at}
    tx.announce(Frame({"type": "message", "match": match.id, "message": shown}, (player_id, *recipients)))
    tx.announce(MatchChanged(match.id, (player_id, *recipients), private=True))
    told_anyway = {notice.player_id for notice in notices if notice.kind in QUOTE_A_MESSAGE}
    for recipient in set(recipients) - told_anyway:
        await signals.message_sent.send(tx, match, Notice("message", recipient, by=seat))
    return message


async def mark_earlier_unread(tx: Transaction, match_id: str, newcomer: str) -> None:
    """What was said before a player sat down is new to them."""
    if said := await messages.last_number(tx.db, match_id):
        await seats.add_unread(tx.db, match_id, [newcomer], said)
        await messages.recount_unread(tx.db, match_id)


async def messages_after(
    services: Services, match_id: str, player_id: str, place: int, limit: int
) -> list[tuple[int, Message]]:
    """Each comes with its place in the conversation, which in a series runs through all the games."""
    snapshot = await changes.current(services, match_id)
    seat = snapshot.require_seat(player_id)
    only_seat = seat if snapshot.participants[player_id].mutes_messages else None
    async with services.database.reading() as db:
        match = snapshot.match
        games = await rematches.games_of(db, match, player_id) if match.series else [match_id]
        first, number = divmod(place, _PLACES_IN_A_GAME)
        said = await messages.in_games(db, games[first:], number, limit, only_seat, reader=seat)
    return [((first + game) * _PLACES_IN_A_GAME + message.number, message) for game, message in said]


async def mark_seen(
    services: Services, match_id: str, player_id: str, turn: int, version: int | None
) -> MatchSnapshot:
    """A join, an offer, a message or an ending leaves the turn as it was, so only `version` covers those."""
    snapshot = await changes.current(services, match_id)
    if player_id not in snapshot.participants:
        snapshot.require_seat(player_id)
    match = snapshot.match
    if turn > match.turn:
        raise Refusal("invalid_request", "errors.turn_not_reached", turn=match.turn)
    seen = -1 if version is None else min(version, match.version)
    known = snapshot.participants[player_id]
    is_nothing_new = known.seen_turn == turn and known.seen_version >= seen and not known.unread
    if turn < match.turn or is_nothing_new:
        return snapshot

    async def work(tx: Transaction) -> bool:
        # Locked, or a message that arrives just now would be lost from the count.
        own = (await changes.locked(tx, match_id)).participants.get(player_id, known)
        unread = own.unread
        if unread and version is not None:
            unread = min(unread, await messages.count_newer(tx.db, match_id, match.seat_of(player_id), seen))
        latest = {"seen_turn": max(turn, own.seen_turn or 0), "seen_version": max(seen, own.seen_version)}
        await seats.change(tx.db, match_id, player_id, unread=unread, **latest)
        if unread != own.unread:
            tx.announce(MatchChanged(match_id, (player_id,), private=True))
        return own.unread > 0

    had_unread = await services.transact(work)
    return await changes.current(services, match_id) if had_unread else snapshot


async def mute(
    services: Services, match_id: str, player_id: str, *, notifications: bool | None, messages: bool | None
) -> MatchSnapshot:
    """None leaves that one as it is."""
    (await changes.current(services, match_id)).require_seat(player_id)
    wishes = {
        "mutes_notifications": notifications,
        "mutes_messages": messages,
        "unread": 0 if messages else None,
    }
    if values := {name: value for name, value in wishes.items() if value is not None}:
        async with services.transaction() as tx:
            await seats.change(tx.db, match_id, player_id, **values)
            tx.announce(MatchChanged(match_id, (player_id,), private=True))
    return await changes.current(services, match_id)


async def _where_talk_goes_on(tx: Transaction, match_id: str, player_id: str) -> str:
    """What is said in an earlier game of a series belongs to the current one."""
    match = (await changes.locked(tx, match_id)).match
    return await rematches.current_id(tx.db, match, player_id) if match.series_goes_on else match_id


def _recipients(snapshot: MatchSnapshot, speaker: str, blocked: set[tuple[str, str]]) -> tuple[str, ...]:
    return tuple(
        player_id
        for player_id, participant in snapshot.participants.items()
        if player_id != speaker
        and snapshot.match.seat_of(player_id) is not None
        and not participant.mutes_messages
        and (player_id, speaker) not in blocked
    )
