import pytest

from gomoku_async.matches.service import separations, talk
from gomoku_async.moderation.service import bans
from gomoku_async.players.queries import blocks
from tests.matches.test_teams import by_link
from tests.support.accounts import beat, found_for, guests, member, seated_ids


async def block(player, other):
    await player.put(f"/me/blocks/{other.id}")


async def heard(player, match):
    return [each["text"] for each in (await player.get(f"/matches/{match['id']}/messages"))["items"]]


async def test_a_block_ends_a_rematch_offer_and_refuses_new_ones_until_it_is_lifted(ada, bo):
    match = await beat(ada, bo)
    await bo.act(match, "offers", kind="rematch")

    await block(ada, bo)

    assert (await ada.get("/matches", needs="me"))["items"] == []
    for player in ada, bo:
        assert await player.refused(match, "offers", kind="rematch") == (409, "not_allowed")
    await ada.delete(f"/me/blocks/{bo.id}")
    assert (await bo.act(match, "offers", kind="rematch"))["offers"]


async def test_a_blocked_player_plays_on_but_cannot_reach_the_blocker_otherwise(app, ada, bo, push_service):
    match, ended = await ada.invite(bo), await beat(ada, bo)
    await app.pass_time()
    phone = await ada.subscribe(push_service)
    await bo.act(ended, "messages", text="Before")

    await block(ada, bo)
    for each in match, ended:
        await bo.act(each, "messages", text="After")
    await bo.act(match, "time", seconds=60)
    assert await bo.refused(match, "nudge") == (409, "not_allowed")
    await app.pass_time()
    await ada.move(match, "h8")
    await bo.act(match, "moves", point="i9", message="With a move")
    await app.pass_time()

    assert [each["body"] for each in phone.notifications] == ["Bo played i9."]
    for each in match, ended:
        assert ((await ada.look(each))["unread"], await heard(ada, each)) == (0, [])
    record = await ada.request("GET", f"/matches/{match['id']}/record", format="json")
    assert "i9" in record.text and "With a move" not in record.text
    assert await heard(bo, match) == ["After", "With a move"]


async def test_in_a_team_only_the_blocker_misses_a_message_and_only_the_blocked_players(app, push_service):
    ada, bo, cy, _ = four = await guests(app, 4)
    match = await by_link(four)
    await app.pass_time()
    phone = await ada.subscribe(push_service)
    await cy.act(match, "messages", text="Kind")
    await bo.act(match, "messages", text="Rude")

    await block(ada, bo)
    await app.pass_time()

    assert ((await ada.look(match))["unread"], await heard(ada, match)) == (1, ["Kind"])
    assert ((await cy.look(match))["unread"], await heard(cy, match)) == (1, ["Kind", "Rude"])
    assert [each["body"] for each in phone.notifications] == ["Kind"]


@pytest.mark.parametrize("unnoticed", [False, True])
async def test_a_block_during_a_ready_check_sends_both_back_to_meet_others(app, ada, bo, unnoticed):
    for player in ada, bo:
        await player.post("/queue")
    match = await found_for(ada)
    await ada.act(match, "ready")

    if unnoticed:
        async with app.services.transaction() as tx:
            await blocks.add(tx.db, ada.id, bo.id, tx.now)
        await bo.act(match, "ready")
    else:
        await block(ada, bo)
    await app.pass_time()

    assert (await bo.look(match))["outcome"]["result"] == "void"
    assert [(await each.get("/queue"))["place"]["match"] for each in (ada, bo)] == [None, None]
    await ada.delete(f"/me/blocks/{bo.id}")
    await app.pass_time()
    assert set(seated_ids(await found_for(ada))) == {ada.id, bo.id}


async def test_a_block_parts_two_players_who_wait_in_a_team_match(app):
    host, bo, cy, di = await guests(app, 4)
    match = await host.post("/matches", team_size=3)
    invite = match["invite"]["token"]
    for player in bo, cy, di:
        await player.act(match, "join", invite=invite)

    await block(host, bo)
    await block(cy, di)

    assert [(await each.look(match))["you"] for each in (host, bo, cy, di)] == [0, None, None, 3]
    assert await bo.refused(match, "join", invite=invite) == (409, "not_allowed")


async def test_the_queue_shows_only_players_whom_one_may_meet(app, ada, bo):
    async def shown(player):
        return sorted(pool["settings"]["size"] for pool in (await player.get("/queue"))["others"])

    cy, di = await member(app, "Cy"), await member(app, "Di")
    bot = app.client((await bo.post("/me/bots", name="Bot"))["token"])
    for size, player in enumerate([ada, bo, bot, cy], 9):
        await player.post("/queue", size=size, rated=player is cy)

    assert await shown(ada) == [10, 11]
    await block(ada, bo)

    assert [await shown(each) for each in (ada, bo, bot, di)] == [[], [], [], [9, 10, 11, 12]]


async def test_each_player_may_send_only_so_many_messages_in_a_match(ada, bo, monkeypatch):
    monkeypatch.setattr(talk, "MOST_MESSAGES", 2)
    match = await ada.invite(bo)
    for text in "One", "Two":
        await ada.act(match, "messages", text=text)

    assert await ada.refused(match, "messages", text="Three") == (409, "limit_reached")
    assert await ada.refused(match, "moves", point="h8", message="Three") == (409, "limit_reached")
    await bo.act(match, "messages", text="Mine")
    assert (await ada.move(match, "h8"))["moves"] == ["h8"]
    assert await heard(bo, match) == ["One", "Two", "Mine"]


async def test_a_blocked_players_no_thanks_to_a_link_is_not_passed_on(app, ada, bo, push_service):
    phone, match = await ada.subscribe(push_service), await ada.post("/matches")
    await block(ada, bo)

    await bo.act(match, "decline", invite=match["invite"]["token"])
    await app.pass_time()

    assert (phone.notifications, (await ada.look(match))["events"]) == ([], [])


@pytest.mark.parametrize("guest_is", ["the blocker", "the blocked player"])
async def test_a_merge_brings_no_blocked_players_challenge_along(app, ada, bo, guest_is):
    guest = await app.player("Laptop")
    challenger, challenged, target = (bo, guest, ada) if guest_is == "the blocker" else (guest, ada, bo)
    await block(ada, bo)
    await challenger.post("/matches", opponent="player", player=challenged.id)

    await guest.post("/sign-in", code=(await target.post("/me/link-codes"))["code"], merge=True)

    assert (await ada.get("/matches", needs="me"))["items"] == []


@pytest.mark.parametrize("is_lifted", [False, True])
@pytest.mark.parametrize("parting", ["block", "ban"])
async def test_a_job_calls_off_the_rest_of_many_challenges(app, ada, bo, monkeypatch, parting, is_lifted):
    monkeypatch.setattr(separations, "_AT_ONCE", 1)
    for _ in range(3):
        await bo.post("/matches", opponent="player", player=ada.id)

    await (block(ada, bo) if parting == "block" else bans.ban(app.services, bo.id))
    if is_lifted:
        await (ada.delete(f"/me/blocks/{bo.id}") if parting == "block" else bans.unban(app.services, bo.id))
    await app.pass_time()

    assert len((await ada.get("/matches", status="waiting"))["items"]) == (2 if is_lifted else 0)
