import pytest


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
