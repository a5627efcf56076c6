import pytest

from gomoku_async.app import jobs as app_jobs
from gomoku_async.players.service import personal_data
from tests.tournaments.cups import started_cup

PARK_ALL = "UPDATE outbox SET due_at = NULL, key = NULL, attempts = 8"


@pytest.fixture
async def parked(app, ada, bo, push_service):
    """Bo's phone, and the id of the parked job that should have told him."""
    match = await ada.invite(bo, color="black")
    await app.pass_time()
    phone = await bo.subscribe(push_service)
    await ada.move(match, "h8")
    await app.sql("UPDATE outbox SET due_at = NULL, attempts = 150, error = :error", error="HTTP 500\x1b[2J")
    return phone, (await app.sql("SELECT id FROM outbox"))[0].id


async def test_a_parked_job_is_listed_and_once_retried_tells_the_player(app, parked, beside, push_service):
    phone, job_id = parked
    listed = await beside(app, "jobs")
    assert job_id in listed.text
    assert "HTTP 500 [2J" in listed.text

    assert await beside(app, "jobs", "retry", job_id, "other") == (
        1,
        "Jobs queued again: 1.\nNot parked: other\n",
    )
    await app.pass_time()
    assert len(phone.notifications) == 1
    assert "No job is parked" in (await beside(app, "jobs")).text


async def test_discarding_all_leaves_the_jobs_that_are_not_parked(app, ada, bo, parked, beside, push_service):
    await ada.invite(bo)
    waiting = await app.sql("SELECT id FROM outbox WHERE due_at IS NOT NULL ORDER BY id")
    assert (await beside(app, "jobs", "discard")).status == 2
    assert await beside(app, "jobs", "discard", "--all") == (0, "Jobs discarded: 1.\n")
    assert await app.sql("SELECT id FROM outbox ORDER BY id") == waiting != []


@pytest.mark.parametrize("fate", ["discarded", "parked", "lost"])
async def test_play_goes_on_whatever_became_of_its_jobs(app, ada, bo, beside, fate):
    match = await ada.post("/matches", opponent="computer", level="beginner", color="white")
    cup, (first, _) = await started_cup(app, 2, format="knockout")
    await first.act(await cup.match_of(first), "resign")
    await ada.post("/queue", rule="renju")
    await bo.post("/queue", rule="standard")
    await app.sql("UPDATE queue SET pool = (SELECT min(pool) FROM queue)")
    await app.sql("DELETE FROM outbox" if fate == "lost" else PARK_ALL)
    if fate == "discarded":
        await beside(app, "jobs", "discard", "--all")
    else:
        await app_jobs.keep_resuming_play(app.jobs.context)
    await app.pass_time()
    assert len((await ada.look(match))["moves"]) == 1
    assert (await cup.look())["status"] == "finished"
    assert (await bo.get("/queue"))["place"]["match"]


@pytest.mark.parametrize("fate", ["discarded", "parked"])
async def test_a_deletion_is_finished_whatever_became_of_its_job(app, ada, bo, beside, fate):
    match = await ada.move(await ada.invite(bo, color="black"), "h8")
    await app.services.transact(lambda tx: personal_data.delete_within(tx, ada.id))
    await app.sql(PARK_ALL)
    if fate == "discarded":
        await beside(app, "jobs", "discard", "--all")
    else:
        await app_jobs.keep_resuming_play(app.jobs.context)
    await app.pass_time()
    assert (await bo.look(match))["outcome"]["reason"] == "resignation"


async def test_nothing_stays_pending_after_its_job_is_discarded(app, ada, bo, beside, push_service):
    match = await ada.post("/matches", opponent="computer", level="beginner", color="black")
    await ada.act(match, "hint")
    ended = await ada.act(await ada.move(await ada.invite(bo, color="black"), "h8"), "resign")
    await ada.act(ended, "review")
    webhook = f"/me/webhooks/{(await ada.post('/me/webhooks', url=push_service.origin))['id']}"
    await ada.post(f"{webhook}/test")
    await app.sql(PARK_ALL)
    await beside(app, "jobs", "discard", "--all")
    assert await ada.refusal("GET", f"/matches/{match['id']}/hint") == (404, "not_found")
    assert await ada.refusal("GET", f"/matches/{ended['id']}/review") == (404, "not_found")
    assert [each["status"] for each in (await ada.get(f"{webhook}/deliveries"))["items"]] == ["dropped"]
