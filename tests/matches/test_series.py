import asyncio

import pytest

from gomoku_async.matches.queries import matches
from gomoku_async.matches.service import changes
from gomoku_async.moderation.service import bans
from tests.support.app import DAY
from tests.support.clients import play
from tests.support.people import BLACK_WINS

STRICT = {"initial": DAY, "increment": DAY, "on_timeout": "forfeit"}


async def after(match, player):
    return await player.look({"id": (await player.look(match))["rematch"]})


async def said(player, match, **query):
    return [each["text"] for each in (await player.get(f"/matches/{match['id']}/messages", **query))["items"]]


async def test_a_series_goes_on_with_its_score_until_a_player_ends_it(app, ada, bo):
    first = await play(await ada.invite(bo, series=True), [ada, bo], BLACK_WINS)
    second = await after(first, bo)
    assert [seat["color"] for seat in second["seats"]] == ["white", "black"]
    assert (second["series"], second["score"], second["needs_you"]) == (True, [1, 0], True)
    assert [(event["kind"], event["seat"]) for event in second["events"]] == [("game_won", 0)]

    await ada.act(second, "offers", kind="draw")
    await bo.act(second, "offers", kind="draw")
    third = await bo.act(first, "end-series")
    assert (third["id"], third["status"], third["series"]) == (
        (await after(second, bo))["id"],
        "playing",
        False,
    )
    assert await bo.act(first, "end-series") == third
    assert [event["kind"] for event in (await ada.look(third))["events"]] == ["game_drawn", "series_ended"]

    third = await ada.act(third, "resign")
    assert (third["rematch"], third["score"]) == (None, [1.5, 1.5])
    assert (await ada.get(f"/matches/{first['id']}/current"))["id"] == third["id"]
    assert (await app.anonymous.get(f"/matches/{first['id']}/current"))["id"] == first["id"]
    page = await ada.get(f"/matches/{second['id']}/games", limit=2)
    rest = await ada.get(f"/matches/{second['id']}/games", limit=2, cursor=page["next"])
    assert [game["id"] for game in page["items"] + rest["items"]] == [third["id"], second["id"], first["id"]]
    assert rest["next"] is None


async def test_the_next_game_begins_once_and_only_with_the_move_that_ends_this_one(app, ada, bo, monkeypatch):
    match = await play(await ada.invite(bo, series=True), [ada, bo], BLACK_WINS[:-1])
    move = {"point": BLACK_WINS[-1], "expected_turn": match["turn"]}

    async def crash(*_):
        raise RuntimeError

    with monkeypatch.context() as patch:
        patch.setattr(matches, "add", crash)
        assert (await ada.request("POST", f"/matches/{match['id']}/moves", **move)).status_code == 500
    assert (await ada.look(match))["status"] == "playing"

    answers = await asyncio.gather(*(ada.act(match, "moves", **move) for _ in range(3)))
    [rematch] = {answer["rematch"] for answer in answers}
    assert {row.id for row in await app.sql("SELECT id FROM matches")} == {match["id"], rematch}
    # The first release can't write these, so it can't end a game and forget the series.
    assert await app.sql("SELECT DISTINCT state_format FROM matches") == [(2,)]


async def test_ending_a_series_as_its_game_ends_makes_the_next_game_the_last(ada, bo, monkeypatch):
    first, change_match = await ada.invite(bo, series=True), changes.change_match

    async def after_a_resignation(*arguments):
        monkeypatch.undo()
        await bo.act(first, "resign")
        return await change_match(*arguments)

    monkeypatch.setattr(changes, "change_match", after_a_resignation)
    last = await ada.act(first, "end-series")

    assert (last["id"], last["series"]) == ((await ada.look(first))["rematch"], False)


async def test_a_rematch_can_begin_a_series_whose_games_share_one_conversation(app, ada, bo):
    first = await ada.invite(bo)
    assert await ada.refused(first, "end-series") == (409, "not_allowed")
    assert await ada.refused(first, "offers", kind="draw", series=True) == (400, "invalid_request")
    await ada.act(first, "messages", text="one")
    await bo.act(first, "resign")
    [offer] = (await ada.act(first, "offers", kind="rematch", series=True))["offers"]
    assert offer["series"]
    second = await after(await bo.act(first, f"offers/{offer['id']}/accept"), bo)

    await ada.put(f"/matches/{second['id']}/mute", notifications=True)
    await play(second, [ada, bo], BLACK_WINS[:-1])
    await bo.move(second, BLACK_WINS[-1], message="two")
    await ada.act(second, "messages", text="three")
    third = await after(second, ada)

    assert await said(ada, third) == await said(bo, second) == ["one", "two", "three"]
    cursor = (await ada.get(f"/matches/{third['id']}/messages", limit=2))["next"]
    assert await said(ada, third, cursor=cursor) == ["three"]
    assert [(await bo.look(game))["unread"] for game in (first, second, third)] == [0, 0, 2]
    assert third["muted"] == {"notifications": True, "messages": False}

    mailed = await ada.with_key(third)
    assert await said(mailed, third) == ["one", "two", "three"]
    assert [game["id"] for game in (await mailed.get(f"/matches/{third['id']}/games"))["items"]] == [
        third["id"]
    ]


async def test_crossing_offers_begin_no_series_that_one_player_did_not_ask_for(app, ada, bo):
    first = await ada.act(await ada.invite(bo), "resign")
    await ada.act(first, "offers", kind="rematch", series=True)
    second = await after(await bo.act(first, "offers", kind="rematch"), bo)
    assert not second["series"]

    # As the first release leaves a rematch that it makes during a deploy.
    await app.sql("UPDATE matches SET previous_id = NULL")
    assert (await ada.get(f"/matches/{first['id']}/current"))["id"] == second["id"]


async def test_a_player_who_has_gone_loses_one_rated_game_and_no_more(app, ada, bo):
    for name, player in ("ada", ada), ("bo", bo):
        await player.put("/me/account", username=name, password="five stones in a row")
    first = await ada.move(await ada.invite(bo, series=True, rated=True, clock=STRICT), "h8")
    await ada.move(await bo.move(first, "a1"), "h9")

    await app.pass_time(DAY + 60)
    await app.pass_time(DAY + 60)

    second = await after(first, ada)
    assert (second["outcome"]["result"], second["outcome"]["reason"]) == ("void", "abandoned")
    assert (second["rated"], second["series"], second["rematch"], second["score"]) == (
        True,
        False,
        None,
        [1, 0],
    )


@pytest.mark.parametrize("parting", ["block", "ban", "deletion"])
async def test_no_game_begins_between_players_who_have_parted(app, ada, bo, parting):
    match = await play(await ada.invite(bo, series=True), [ada, bo], ["h8", "a1"])
    if parting == "block":
        await bo.put(f"/me/blocks/{ada.id}")
        assert not (await ada.look(match))["series"]
    elif parting == "ban":
        await bans.ban(app.services, bo.id)
    await (bo.delete("/me") if parting == "deletion" else ada.act(match, "resign"))

    match = await ada.look(match)
    assert (match["status"], match["series"], match["rematch"]) == ("finished", False, None)


async def test_teams_play_on_until_a_member_never_comes(app, ada, bo):
    team = [ada, bo, await app.player("Cy"), await app.player("Di")]
    first = await ada.post("/matches", series=True, team_size=2, clock=STRICT)
    for player in team[1:]:
        await player.act(first, "join", invite=first["invite"]["token"])
    second = await play(await after(await ada.act(first, "resign"), ada), team, ["h8", "a1"])

    await app.pass_time(DAY + 60)

    second = await ada.look(second)
    assert (second["outcome"]["reason"], second["rematch"]) == ("timeout", None)


async def test_the_computer_opens_the_next_game(app, ada):
    first = await ada.post("/matches", opponent="computer", level="beginner", series=True)
    await ada.act(first, "resign")
    await app.pass_time()
    second = await after(first, ada)
    assert (second["turn"], second["to_act"]) == (1, 0)
