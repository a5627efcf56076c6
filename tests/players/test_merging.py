import asyncio
from datetime import datetime

import pytest

from gomoku_async.app.operations import verification
from tests.support.app import DAY
from tests.support.clients import play
from tests.support.people import BLACK_WINS


@pytest.fixture
async def guest(app):
    return await app.player("Ada's laptop")


async def merge(guest, target):
    """The guest's device, as it is afterwards."""
    code = (await target.post("/me/link-codes"))["code"]
    return guest.app.client((await guest.post("/sign-in", code=code, merge=True))["token"])


async def match_ids(player, **query):
    return {match["id"] for match in (await player.get("/matches", **query))["items"]}


async def test_without_merge_the_guest_keeps_its_matches(ada, bo, guest):
    match = await guest.invite(bo)
    await guest.post("/sign-in", code=(await ada.post("/me/link-codes"))["code"])
    assert (await match_ids(guest), await match_ids(ada)) == ({match["id"]}, set())


async def test_a_merge_moves_every_kind_of_seat_with_its_notes_and_plans(app, ada, bo, guest):
    won = await play(await guest.invite(bo, color="black"), [guest, bo], BLACK_WINS)
    playing = await play(await guest.invite(bo, color="black"), [guest, bo], ["h8"])
    waiting = await guest.post("/matches")
    challenge = await bo.post("/matches", opponent="player", player=guest.id)
    await guest.put(f"/matches/{playing['id']}/notes", note="Watch the left")
    await guest.put(f"/matches/{playing['id']}/plan", expected_turn=1, lines=[["i9", "j10"]])

    await merge(guest, ada)

    assert await match_ids(ada) == {each["id"] for each in (won, playing, waiting, challenge)}
    assert (await ada.get(f"/matches/{playing['id']}/notes"))["note"] == "Watch the left"
    answered = await bo.move(playing, "i9")
    assert (answered["moves"][-1], answered["seats"][0]["player"]["name"]) == ("j10", "Ada")
    assert (await ada.look(won))["version"] > won["version"]
    assert (await ada.look(waiting))["invite"] == waiting["invite"]
    assert (await ada.act(challenge, "join"))["status"] == "playing"
    assert [mismatch async for _, mismatch in verification.all_matches(app.services) if mismatch] == []


async def test_an_unfinished_match_between_the_two_is_voided_and_a_finished_one_stands(ada, guest):
    finished = await play(await ada.invite(guest, color="black"), [ada, guest], BLACK_WINS)
    unfinished = await play(await guest.invite(ada), [guest, ada], ["h8", "i9"])
    challenge = await guest.post("/matches", opponent="player", player=ada.id)
    await guest.act(finished, "offers", kind="rematch")
    await merge(guest, ada)
    outcomes = [(await ada.look(match))["outcome"]["result"] for match in (finished, unfinished, challenge)]
    assert outcomes == ["win", "void", "void"]
    assert await match_ids(ada, needs="me") == set()


async def test_the_guests_devices_push_key_and_bots_follow(app, ada, bo, guest, push_service):
    key = (await guest.post("/me/recovery-key"))["recovery_key"]
    tablet = app.client((await app.client().post("/sign-in", recovery_key=key))["token"])
    phone = await guest.subscribe(push_service)
    await guest.post("/me/bots", name="Robo")
    match = await bo.invite(guest, color="black")
    await app.pass_time()
    await bo.move(match, "h8")
    async with tablet.socket() as socket:
        await socket.send("ping")
        await socket.until("pong")
        laptop = await merge(guest, ada)
        assert await socket.close_code() == 4401

    await app.pass_time()
    assert "Bo played h8" in phone.notifications[-1]["body"]
    assert (await tablet.get("/me"))["id"] == ada.id
    assert len((await ada.get("/me/devices"))["items"]) == 3
    assert (await laptop.get("/me/push-subscriptions"))["items"][0]["this_device"]
    assert [bot["name"] for bot in (await ada.get("/me/bots"))["items"]] == ["Robo"]
    assert (await app.client().post("/sign-in", recovery_key=key))["player"]["id"] == ada.id


async def test_blocks_follow_without_doubling_or_blocking_oneself(app, ada, bo, guest):
    cy = await app.player("Cy")
    for player, blocked in (ada, bo), (guest, bo), (guest, ada), (ada, guest), (cy, guest):
        await player.put(f"/me/blocks/{blocked.id}")
    await merge(guest, ada)
    blocks = await app.sql("SELECT player_id, blocked_id FROM blocks")
    assert set(map(tuple, blocks)) == {(ada.id, bo.id), (cy.id, ada.id)}


async def test_only_a_guests_own_device_can_merge_and_a_refusal_keeps_the_code(app, ada, guest):
    code = (await ada.post("/me/link-codes"))["code"]
    script = app.client((await guest.post("/me/tokens", name="cron"))["token"])
    bot = app.client((await guest.post("/me/bots", name="Robo"))["token"])
    await guest.put("/me/account", username="lovelace", password="analytical engine")
    for caller, status in (script, 403), (bot, 409), (guest, 409):
        assert (await caller.refusal("POST", "/sign-in", code=code, merge=True))[0] == status
    assert (await ada.post("/sign-in", code=code, merge=True))["player"]["id"] == ada.id
    assert len((await ada.get("/me/devices"))["items"]) == 1


async def test_no_move_or_seat_is_lost_to_a_merge_that_races_it(ada, bo, guest):
    matches = [await bo.invite(guest, color="black") for _ in range(4)]
    moves = [bo.move(match, "h8") for match in matches]
    creations = [guest.request("POST", "/matches") for _ in range(8)]
    _, *answers = await asyncio.gather(merge(guest, ada), *moves, *creations)
    created = [answer.json() for answer in answers[len(moves) :] if answer.is_success]
    assert await match_ids(ada) == {match["id"] for match in matches + created}
    assert [(await ada.look(match))["moves"] for match in matches] == [["h8"]] * 4


async def test_two_guests_who_merge_into_each_other_at_once_leave_one_with_everything(app, ada, bo, guest):
    theirs = {(await player.invite(bo))["id"] for player in (ada, guest)}
    codes = [(await player.post("/me/link-codes"))["code"] for player in (ada, guest)]
    answers = await asyncio.gather(
        guest.request("POST", "/sign-in", code=codes[0], merge=True),
        ada.request("POST", "/sign-in", code=codes[1], merge=True),
    )
    assert sorted(answer.status_code for answer in answers) == [200, 401]
    token = next(answer.json()["token"] for answer in answers if answer.is_success)
    assert await match_ids(app.client(token)) == theirs


async def test_a_guest_who_merges_during_a_vacation_keeps_the_time_that_it_saved(app, ada, bo, guest):
    match = await guest.invite(bo, clock={"initial": 3 * DAY, "on_timeout": "forfeit"})
    await app.pass_time(DAY)
    await guest.post("/me/vacation")
    await app.pass_time(10 * DAY)

    await merge(guest, ada)

    assert await days_left(ada, match) == 2


async def days_left(player, match):
    """On the player's running clock, once any vacation is switched off."""
    await player.delete("/me/vacation")
    deadline = datetime.fromisoformat((await player.look(match))["deadline"])
    return round((deadline - player.app.now()).total_seconds() / DAY, 2)


async def test_the_guests_vacation_goes_on(app, ada, bo, guest):
    match = await guest.invite(bo, clock={"initial": 3 * DAY, "on_timeout": "forfeit"})
    until = (await guest.post("/me/vacation"))["vacation"]["until"]
    await app.pass_time(DAY)
    await merge(guest, ada)
    await app.pass_time(10 * DAY)
    assert (await ada.get("/me"))["vacation"]["until"] == until
    assert await days_left(ada, match) == 3


async def test_the_end_of_a_merged_vacation_is_warned_of_once(app, ada, guest, push_service):
    phone = await guest.subscribe(push_service)
    await guest.post("/me/vacation")
    await merge(guest, ada)
    await app.pass_time(29.5 * DAY)
    assert len(phone.notifications) == 1


async def test_the_two_share_one_allowance_and_no_clock_gains_by_it(app, ada, bo, guest):
    matches = [await player.invite(bo, clock={"initial": 20 * DAY}) for player in (ada, guest)]
    await ada.post("/me/vacation")
    await app.advance(2 * DAY)
    await guest.post("/me/vacation")
    await app.advance(DAY)
    await ada.delete("/me/vacation")
    await app.advance(4 * DAY)
    await merge(guest, ada)
    assert round((await ada.get("/me"))["vacation"]["remaining"] / DAY) == 23
    await app.advance(DAY)
    assert [await days_left(ada, match) for match in matches] == [16, 18]


async def test_a_merge_that_would_end_a_vacation_says_so(app, ada, guest):
    await ada.post("/me/vacation")
    await app.advance(31 * DAY)
    await guest.post("/me/vacation")
    code = (await ada.post("/me/link-codes"))["code"]
    assert await guest.refusal("POST", "/sign-in", code=code, merge=True) == (409, "not_allowed")
    await guest.delete("/me/vacation")
    await guest.post("/sign-in", code=code, merge=True)


async def test_the_guests_choices_fill_in_what_the_heir_has_not_chosen(app, bo, guest):
    nameless = app.client((await app.client().post("/players"))["token"])
    await nameless.patch("/me", timezone="UTC")
    chosen = {"timezone": "Asia/Tokyo", "quiet_hours": {"start": "22:00", "end": "07:00"}}
    await guest.patch("/me", **chosen)
    await bo.patch("/me", timezone="Europe/Paris", quiet_hours={"start": "01:00", "end": "02:00"})
    await guest.post("/queue", rule="renju")
    for each in guest, bo:
        await merge(each, nameless)
        assert (await nameless.get("/me")).items() >= (chosen | {"name": "Ada's laptop"}).items()
    assert len(await app.sql("SELECT * FROM queue")) == 1


async def test_every_merged_players_recovery_key_works_until_a_new_one_is_made(app, ada, bo, guest):
    keys = [await player.post("/me/recovery-key") for player in (ada, bo, guest)]
    await merge(guest, bo)
    await merge(bo, ada)
    for key in keys:
        assert (await app.client().post("/sign-in", **key))["player"]["id"] == ada.id
    await ada.post("/me/recovery-key")
    for key in keys:
        assert (await app.client().refusal("POST", "/sign-in", **key))[0] == 401
