"""The previous release's own code, taken from git, on today's schema and beside today's code."""

import asyncio
import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from gomoku_async.app import jobs as app_jobs
from gomoku_async.platform.settings import DATABASE_FILE
from gomoku_async.tournaments import queries as tournament_queries
from tests.releases import dumps, previous
from tests.releases.previous import GOMOKU
from tests.support.app import DAY, running_app
from tests.support.clients import Client, play
from tests.support.databases import migrate
from tests.support.people import BLACK_WINS, play_to_a_win
from tests.support.processes import free_port
from tests.support.servers import NO_SEARCH, Web, Worker, environment

SECRET = "a secret that only these tests use"


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """The variables under which Python imports that release."""
    if not previous.is_in_history():
        pytest.skip(previous.MISSING)
    return previous.unpack(tmp_path_factory.mktemp("release"))


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    """Of an empty database."""
    if request.param == "sqlite":
        return f"sqlite+aiosqlite:///{tmp_path / DATABASE_FILE}"
    postgres = request.getfixturevalue("postgres")
    return postgres.url(postgres.create_database())


@pytest.fixture
def old_processes(release, url, push_service, tmp_path, request):
    variables = release | NO_SEARCH | {"GOMOKU_RATE_LIMITS": "off", "GOMOKU_CONTACT": "op@example.org"}
    variables |= {"GOMOKU_SECRET": SECRET, "GOMOKU_TRUSTED_ORIGINS": push_service.origin}
    variables["GOMOKU_DATA_DIR"], workers = tmp_path, []
    if url.startswith("postgres"):
        variables |= {"DATABASE_URL": url, "REDIS_URL": request.getfixturevalue("redis_url")}
        subprocess.run([*GOMOKU, "migrate"], env=environment(**variables), check=True)
        workers = [Worker(tmp_path / "worker.log", variables, (*GOMOKU, "worker"))]
    processes = [Web(tmp_path, variables, (*GOMOKU, "serve")), *workers]
    with ExitStack() as running:
        for process in processes:
            process.launch()
            running.callback(process.kill)
        yield [process.wait_until_ready() for process in processes]


async def test_it_serves_beside_this_one_and_damages_no_newer_row(url, old_processes, push_service, tmp_path):
    """One test, since starting the processes takes longer than all the rest."""
    old_web = old_processes[0]
    # So that it has prepared its statements before the schema changes.
    await asyncio.to_thread(play_to_a_win, old_web.url)
    migrate(url, tmp_path)

    async with (
        running_app(url, secret=SECRET, trusted_origins=push_service.origin) as app,
        httpx.AsyncClient(base_url=old_web.url, trust_env=False, timeout=60) as first,
        httpx.AsyncClient(base_url=old_web.url, trust_env=False, timeout=60) as second,
    ):
        ada, bo = await app.player("Ada"), await app.player("Bo")
        old_ada, old_bo = Client(None, first, ada.token), Client(None, second, bo.token)
        await both_play_in_rows_of_the_first_format(ada, bo, old_ada, old_bo)
        await it_cannot_write_a_newer_match(app, ada, bo, old_ada, old_bo)
        await it_leaves_a_newer_rule_alone(app, ada, bo, old_bo)
        await it_cannot_change_a_newer_tournament(app, ada, old_bo)
        await its_worker_passes_over_a_newer_deadline(app, ada, bo)
        await what_its_worker_cannot_do_is_done_later(app, ada, bo, push_service, old_processes)


def test_it_does_not_start_on_a_newer_sqlite_file(release, sqlite_url):
    file = Path(sqlite_url.partition("///")[2])
    before = dumps.dump_sqlite(file)
    variables = environment(**release, **NO_SEARCH, GOMOKU_DATA_DIR=file.parent, PORT=free_port())

    started = subprocess.run([*GOMOKU, "serve"], env=variables, capture_output=True, text=True, timeout=150)

    assert "written by another version" in started.stderr
    assert dumps.dump_sqlite(file) == before


async def both_play_in_rows_of_the_first_format(ada, bo, old_ada, old_bo):
    for creator, seated in (old_ada, [old_ada, old_bo]), (old_ada, [ada, old_bo]), (ada, [old_ada, bo]):
        won = await play(await creator.invite(old_bo), seated, BLACK_WINS)
        assert won["outcome"]["reason"] == "five"
    for waiting, arriving in (old_ada, bo), (ada, old_bo):
        await waiting.post("/queue")
        assert (await arriving.post("/queue"))["place"]["match"]
        for player in waiting, arriving:
            await player.delete("/queue")
    cup = await ada.post("/tournaments", name="Cup", format="round_robin")
    for player in old_ada, old_bo:
        await player.post(f"/tournaments/{cup['id']}/join", invite=cup["invite"]["token"])
    assert (await old_ada.post(f"/tournaments/{cup['id']}/start"))["status"] == "playing"


async def it_cannot_write_a_newer_match(app, ada, bo, old_ada, old_bo):
    match = await newer_match(ada, bo)
    stored = "SELECT state, (SELECT count(*) FROM turns WHERE match_id = id) FROM matches WHERE id = :id"
    before = await app.sql(stored, id=match["id"])

    assert (await old_bo.look(match))["moves"] == ["h8"]
    # Its app and its client keep a move that gets this answer, and send it again.
    assert await old_bo.refused(match, "moves", point="i9", expected_turn=1) == (500, "internal")
    assert await old_bo.refused(match, "resign") == (500, "internal")
    assert await app.sql(stored, id=match["id"]) == before
    await old_ada.patch("/me", name="Adah")

    await bo.move(match, "i9", expected_turn=1)
    assert (await old_ada.move(match, "j10"))["moves"] == ["h8", "i9", "j10"]


async def it_leaves_a_newer_rule_alone(app, ada, bo, old_bo):
    match = await ada.move(await ada.invite(bo, rule="caro_freestyle"), "h8")
    ids = {"id": match["id"], "own": (await ada.invite(bo))["id"]}
    stored = "SELECT state, state_format FROM matches WHERE id = :id"
    before = await app.sql(stored, id=match["id"])

    assert await old_bo.refused(match, "moves", point="i9", expected_turn=1) == (500, "internal")
    await app.sql("UPDATE matches SET next_due_at = created_at WHERE id IN (:id, :own)", **ids)
    looked_at = "SELECT id FROM matches WHERE id IN (:id, :own) AND next_due_at > created_at"
    await until_rows(app, 2, looked_at, **ids)

    assert await app.sql(stored, id=match["id"]) == before == [(before[0][0], 2)]
    assert (await bo.move(match, "i9", expected_turn=1))["moves"] == ["h8", "i9"]


async def it_cannot_change_a_newer_tournament(app, ada, old_bo):
    cup = await ada.post("/tournaments", name="Newer", format="knockout")
    async with app.services.database.writing() as db:
        terms = (await tournament_queries.load(db, cup["id"])).terms
    newer = "UPDATE tournaments SET terms = :terms, state_format = :state_format WHERE id = :id"
    await app.sql(newer, id=cup["id"], **tournament_queries.newest_tournament_columns(terms))
    path = f"/tournaments/{cup['id']}"
    before = await ada.get(path)

    assert await old_bo.refusal("POST", f"{path}/join", invite=cup["invite"]["token"]) == (500, "internal")
    assert await ada.get(path) == before


async def its_worker_passes_over_a_newer_deadline(app, ada, bo):
    ids = {"newer": (await newer_match(ada, bo))["id"], "own": (await ada.invite(bo))["id"]}
    states = "SELECT state FROM matches WHERE id = :newer"
    before = await app.sql(states, newer=ids["newer"])

    await app.sql("UPDATE matches SET next_due_at = created_at WHERE id IN (:newer, :own)", **ids)

    looked_at = "SELECT id FROM matches WHERE id IN (:newer, :own) AND next_due_at > created_at"
    await until_rows(app, 2, looked_at, **ids)
    assert await app.sql(states, newer=ids["newer"]) == before


async def what_its_worker_cannot_do_is_done_later(app, ada, bo, push_service, old_processes):
    # Jobs of newer kinds, such as the archive's, are still waiting.
    await app.sql("DELETE FROM outbox")
    phone = await ada.subscribe(push_service)
    # It has no such news. After eight faults it parks the job.
    invited = await ada.post("/matches")
    await bo.act(invited, "decline", invite=invited["invite"]["token"])
    await app.sql("UPDATE outbox SET attempts = attempts + 7")
    await until_rows(app, 1, "SELECT id FROM outbox WHERE due_at IS NULL")
    # It has no such kind of job, and puts it off.
    await bo.post("/me/vacation")
    await app.sql("UPDATE outbox SET due_at = created_at WHERE kind = 'vacation'")
    await until_rows(app, 1, "SELECT DISTINCT kind FROM outbox WHERE error LIKE '%no jobs of kind vacation'")
    for process in old_processes:
        process.kill()
    assert phone.notifications == []

    await app_jobs.keep_retrying_for_older_releases(app.jobs.context)
    await app.pass_time()

    assert len(phone.notifications) == 1
    assert await app.sql("SELECT kind FROM outbox WHERE due_at IS NULL") == []


async def newer_match(ada, bo):
    """Until Bo moves, it holds the news that he was given time."""
    match = await ada.move(await ada.invite(bo), "h8")
    return await ada.act(match, "time", seconds=DAY)


async def until_rows(app, count, query, **values):
    async with asyncio.timeout(60):
        while len(await app.sql(query, **values)) != count:
            await asyncio.sleep(0.05)


async def test_what_it_left_unfinished_goes_on(url, release, tmp_path):
    script, notes = Path(__file__).with_name("store_unfinished.py"), tmp_path / "notes.json"
    command = [sys.executable, script, url, notes]
    await asyncio.to_thread(subprocess.run, command, env=environment(**release), check=True)
    kept = json.loads(notes.read_text())

    migrate(url, tmp_path)

    async with running_app(url) as app:
        ada, bo, cy, _ = map(app.client, kept["tokens"])
        placing, choosing, placing_two = kept["swaps"]
        await ada.move(placing, "j10")
        await bo.move(placing_two, "d4")
        for player, match in (bo, placing), (bo, choosing), (ada, placing_two):
            await player.act(match, "choices", choice="white")
            assert (await player.move(match, "m13"))["moves"][-1] == "m13"

        assert (await bo.post("/queue", size=9))["place"]["match"]
        assert (await cy.get("/queue"))["place"]["match"] is None
        await app.pass_time()
        assert (await cy.get("/queue"))["place"]["match"]
        assert await app.sql("SELECT count(*) FROM tournament_fixtures") == [(3,)]
