from datetime import timedelta

import pytest

from gomoku_async.app import jobs as app_jobs
from gomoku_async.moderation.service import bans
from gomoku_async.players.service import personal_data
from gomoku_async.tournaments.service import running as tournament_service
from tests.tournaments.cups import new_cup, running, started_cup, table


async def merge(guest, target):
    await guest.post("/sign-in", code=(await target.post("/me/link-codes"))["code"], merge=True)


async def test_a_guest_who_signs_in_keeps_their_place_and_what_they_organise(app):
    cup, (ada, _bo) = await started_cup(app, 2)
    zed, yan = await app.player("Zed"), await app.player("Yan")
    await merge(ada, zed)
    await merge(cup.organiser, yan)
    cup.organiser = yan
    assert table(await cup.adjudicate(await cup.match_of(zed), zed), "exit") == [
        ("Zed", None),
        ("Bo", "eliminated"),
    ]


async def test_two_players_who_turn_out_to_be_one_keep_one_place(app):
    cup, (ada, bo, cy) = await started_cup(app, 3, format="round_robin")
    await merge(ada, bo)
    await app.run_jobs()
    after = await cup.look()
    assert [set(seated) for seated in running(after).values()] == [{bo.id, cy.id}]
    assert table(after, "exit")[-1] == ("Former player", "withdrew")


async def test_a_guest_who_is_still_in_keeps_the_place_although_the_heir_is_out(app):
    cup, (ada, bo, cy) = await started_cup(app, 3, format="round_robin")
    await cup.act("withdraw", bo)
    await merge(ada, bo)
    await app.run_jobs()
    after = await cup.look()
    assert [set(seated) for seated in running(after).values()] == [{bo.id, cy.id}]
    assert sorted(table(after, "exit")) == [("Bo", None), ("Cy", None), ("Former player", "withdrew")]
    assert (await cup.match_of(bo))["you"] is not None


async def test_a_deleted_player_forfeits_and_an_unstarted_tournament_ends_with_its_organiser(app):
    cup, (ada, bo) = await started_cup(app, 2)
    unstarted = await new_cup(app, 1)
    for leaver in ada, unstarted.organiser:
        await leaver.delete("/me")
    await app.run_jobs()
    assert (await cup.look())["winners"] == [bo.id]
    assert (await unstarted.look(bo))["cancelled"]


@pytest.fixture
def one_match_a_batch(monkeypatch):
    monkeypatch.setattr(tournament_service, "_BATCH", 1)


def matches_of(player, tournament):
    return [each for each, seated in running(tournament).items() if player.id in seated]


@pytest.mark.parametrize("how", ["deleted", "banned"])
async def test_a_player_is_out_at_once_and_a_job_ends_their_matches(app, one_match_a_batch, how):
    cup, (ada, *_) = await started_cup(app, 4, format="round_robin")
    if how == "banned":
        await bans.ban(app.services, ada.id)
    else:
        await app.services.transact(lambda tx: personal_data.delete_within(tx, ada.id))
    meanwhile = await cup.look()
    assert (table(meanwhile, "exit")[-1][1], len(matches_of(ada, meanwhile))) == ("withdrew", 3)

    await app.run_jobs()

    after = await cup.look()
    assert [points for _, points in table(after, "points")] == [1, 1, 1, 0]
    assert len(running(after)) == 3


@pytest.mark.parametrize("request_seconds", [0, 60])
async def test_a_withdrawal_in_batches_tells_only_the_opponents(
    app, push_service, one_match_a_batch, monkeypatch, request_seconds
):
    cup, players = await started_cup(app, 4, format="round_robin")
    await app.pass_time()
    phones = [await each.subscribe(push_service) for each in players]
    monkeypatch.setattr(tournament_service, "_REQUEST_SECONDS", request_seconds)

    answer = await cup.act("withdraw", players[0])
    assert len(matches_of(players[0], answer)) == (0 if request_seconds else 2)

    await app.pass_time()
    assert matches_of(players[0], await cup.look()) == []
    assert [len(each.notifications) for each in phones] == [0, 1, 1, 1]


async def test_no_match_is_left_over_for_a_substitute(app, one_match_a_batch):
    cup, (ada, *_) = await started_cup(app, 4, format="round_robin")
    await cup.act("join", await app.player("Zed"), invite=await cup.substitute_invite(ada))
    assert (await ada.get("/matches", status="playing"))["items"] == []


async def test_an_heir_keeps_none_of_the_matches_from_which_the_guest_withdrew(app, one_match_a_batch):
    cup, (ada, bo, *_) = await started_cup(app, 4, format="round_robin")
    await merge(ada, bo)
    await app.run_jobs()
    assert len((await bo.get("/matches", status="playing"))["items"]) == 2
    assert [points for _, points in table(await cup.look(), "points")] == [1, 1, 1, 0]


@pytest.mark.parametrize("format_", ["knockout", "round_robin", "swiss", "league"])
async def test_a_tournament_that_is_won_stays_won_although_its_job_is_late(app, format_):
    settings = {"round_count": 1} if format_ == "swiss" else {}
    cup, (ada, bo) = await started_cup(app, 2, format=format_, **settings)
    await bo.act(await cup.match_of(bo), "resign")
    await bans.ban(app.services, ada.id)
    await app.run_jobs()
    assert (await cup.look())["winners"] == [ada.id]


async def test_a_last_day_draws_none_of_a_banned_players_matches(app, one_match_a_batch):
    cup, (ada, *_) = await started_cup(app, 6, format="round_robin")
    ends_at = app.now() + timedelta(hours=1)
    await cup.organiser.put(f"{cup.path}/last-days", ends_at=ends_at.isoformat(), round=5)
    await app.run_jobs()
    await bans.ban(app.services, ada.id)
    await app.pass_time(3601)
    assert table(await cup.look(), "points", "exit")[-1] == ("Ada", 0, "withdrew")


async def test_a_cancellation_whose_job_was_lost_is_finished(app, one_match_a_batch, monkeypatch):
    cup, _ = await started_cup(app, 3, format="round_robin")
    monkeypatch.setattr(tournament_service, "_REQUEST_SECONDS", 0)
    assert running(await cup.act("cancel"))
    await app.sql("DELETE FROM outbox")
    await app_jobs.resume_play(app.services)
    await app.run_jobs()
    assert await app.sql("SELECT DISTINCT status FROM matches") == [("finished",)]
