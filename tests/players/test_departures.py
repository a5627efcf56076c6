"""A player with more matches than a request clears up. Here the request clears up none, as after a crash."""

import pytest

from gomoku_async.app.operations import verification
from gomoku_async.matches.service import departures, imports, moves
from gomoku_async.play.change import Act
from gomoku_async.players.service import merging
from gomoku_async.records.reading import read_record
from gomoku_async.rules import Refusal
from tests.players.test_leaving import everything_stored
from tests.players.test_merging import days_left, match_ids, merge
from tests.support.app import DAY
from tests.support.clients import play
from tests.support.people import BLACK_WINS

RECORD = "(;PB[Lovelace]RE[B+R];B[hh];W[ii])(;PB[Lovelace]RE[W+R];B[hh];W[ih])"


@pytest.fixture(autouse=True)
def only_the_job_works(monkeypatch):
    monkeypatch.setattr(departures, "_BEFORE_THE_ANSWER", 0)
    monkeypatch.setattr(departures, "_FINISHED_AT_ONCE", 1)


@pytest.fixture
async def guest(app, bo):
    guest = await app.player("Lovelace")
    guest.won = await play(await guest.invite(bo, color="black"), [guest, bo], BLACK_WINS)
    await guest.act(guest.won, "messages", text="Lovelace wins")
    guest.playing = await play(await guest.invite(bo, color="black"), [guest, bo], ["h8", "i9"])
    await guest.http.post("/api/v1/records?save=true", content=RECORD)
    return guest


async def moves_explored(app, player):
    totals = "SELECT sum(black_wins + draws + white_wins) FROM explorer_moves WHERE player_id = :id"
    return (await app.sql(totals, id=player.id))[0][0]


async def test_open_matches_move_at_once_and_the_rest_follow_two_merges_and_a_crash(app, ada, bo, guest):
    theirs, cy = await match_ids(guest), await app.player("Cy")
    await merge(guest, ada)
    assert await match_ids(ada) == {guest.playing["id"]}
    await ada.move(guest.playing, "j10")
    await departures._clear_up(app.services, guest.id, 1)
    await merge(ada, cy)

    await app.pass_time()
    await departures.finish(app.services, guest.id)

    assert await match_ids(cy) == theirs
    assert [each["games"] for each in (await cy.get("/me/imports"))["items"]] == [2]
    assert [await moves_explored(app, each) for each in (guest, ada, cy)] == [None, None, len(BLACK_WINS) + 4]
    assert [each["text"] for each in (await cy.get(f"/matches/{guest.won['id']}/messages"))["items"]] == [
        "Lovelace wins"
    ]
    assert await app.sql("SELECT * FROM players WHERE owner_id IS NOT NULL") == []
    assert [mismatch async for _, mismatch in verification.all_matches(app.services) if mismatch] == []


async def test_no_seat_or_time_is_lost_if_the_process_dies_before_the_open_matches_move(app, ada, bo, guest):
    clock = {"initial": 3 * DAY, "on_timeout": "forfeit"}
    untouched = await guest.invite(bo, color="black", clock=clock)
    for player, days in (guest, 5), (ada, 1):
        await player.post("/me/vacation")
        await app.advance(days * DAY)
        await player.delete("/me/vacation")
    await app.services.transact(lambda tx: merging.merge(tx, guest.id, ada.id))
    assert await match_ids(ada) == set()

    await ada.move(guest.playing, "j10")
    await app.pass_time()

    assert untouched["id"] in await match_ids(ada, status="playing")
    assert await days_left(ada, untouched) == 2


@pytest.mark.parametrize(
    "action, fields", [("offers", {"kind": "rematch"}), ("messages", {"text": "Again?"})]
)
async def test_the_heir_is_told_of_a_match_that_had_yet_to_move(
    app, push_service, ada, bo, guest, action, fields
):
    await app.pass_time()
    phone = await ada.subscribe(push_service)
    await merge(guest, ada)
    await bo.act(guest.won, action, **fields)
    await app.pass_time()
    assert any(guest.won["id"] in str(each) for each in phone.notifications)


async def test_a_move_that_was_decided_before_a_merge_tells_the_heir(app, ada, bo, guest):
    await guest.move(guest.playing, "j10")
    _, loaded = await moves.load_with_caller(app.services, bo.token, guest.playing["id"])
    await app.services.transact(lambda tx: merging.merge(tx, guest.id, ada.id))
    await moves.take_turns(app.services, guest.playing["id"], bo.id, [Act("move", "a1")], 3, loaded=loaded)
    assert await app.sql("SELECT * FROM outbox WHERE player_id = :id", id=guest.id) == []


async def test_what_had_not_followed_is_erased_with_the_heir(app, ada, bo, guest):
    await merge(guest, ada)
    await ada.delete("/me")
    assert await ada.refusal("GET", "/me") == (401, "unauthenticated")

    await app.pass_time()

    assert "lovelace" not in (await everything_stored(app)).lower()
    assert await moves_explored(app, guest) is None
    assert (await bo.look(guest.playing))["outcome"]["reason"] == "resignation"
    assert "offer_rematch" not in (await bo.look(guest.won))["actions"]
    assert await app.sql("SELECT * FROM outbox") == []


async def test_a_deleted_players_rated_match_counts_against_the_rating_that_they_had(app, ada, bo):
    for player, name in (ada, "lovelace"), (bo, "babbage"):
        await player.put("/me/account", username=name, password="analytical engine")
    await play(await ada.invite(bo, color="black", rated=True), [ada, bo], BLACK_WINS)
    await play(await ada.invite(bo, color="black", rated=True), [ada, bo], ["h8", "i9"])
    await ada.delete("/me")
    await app.pass_time()
    # Beating the stronger player wins back more than the first loss cost.
    [(player_id, rating)] = await app.sql("SELECT player_id, rating FROM ratings")
    assert (player_id, rating > 1550) == (bo.id, True)
    assert len(await app.sql("SELECT * FROM rating_changes")) == 2


async def test_two_deleted_players_both_leave_a_team_match_that_is_filling_up(app, ada, bo):
    match, cy = await ada.post("/matches", team_size=2), await app.player("Cy")
    for player in bo, cy:
        await player.act(match, "join", invite=match["invite"]["token"])
    for player in bo, cy:
        await player.delete("/me")
    await app.pass_time()
    assert [seat["player"]["id"] for seat in (await ada.look(match))["seats"] if seat["player"]] == [ada.id]


async def test_an_import_that_is_under_way_stops_at_a_deletion(app, ada):
    await ada.delete("/me")
    with pytest.raises(Refusal):
        await imports.save(app.services, ada.id, read_record(RECORD.encode(), None).games)
    assert await app.sql("SELECT * FROM matches") == []
