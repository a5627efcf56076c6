"""Servers that hang delay only the calls that are meant for them."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from gomoku_async.notifications.channels import base
from gomoku_async.notifications.subscribers import Announcement, enqueue_announcement
from gomoku_async.platform.jobs import lanes
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def no_call_gives_up(monkeypatch):
    """So that a healthy call that waited for a hanging one would wait for ever."""
    monkeypatch.setattr(base.Channel, "timeout_seconds", 1000)


@pytest.fixture
async def server():
    server = SimpleNamespace(paths=[], may_answer=asyncio.Event())

    async def answer(request):
        server.paths.append(request.path)
        if request.path != "/healthy":
            await server.may_answer.wait()
        return web.Response(status=201)

    async with RawTestServer(answer) as listening:
        server.origin = f"http://127.0.0.1:{listening.port}"
        yield server
        server.may_answer.set()


@pytest.fixture
async def app(start_app, server, push_service):
    return await start_app(trusted_origins=f"{server.origin},{push_service.origin}")


@asynccontextmanager
async def working(app, server):
    async def work():
        while True:
            await app.jobs.lanes.fill()
            await asyncio.sleep(0.02)

    worker = asyncio.create_task(work())
    try:
        yield
    finally:
        worker.cancel()
        await asyncio.wait([worker])
        server.may_answer.set()
        await app.jobs.lanes.stop()


async def call_webhook(player, url, times):
    made = await player.post("/me/webhooks", url=url)
    for _ in range(times):
        await player.post(f"/me/webhooks/{made['id']}/test")


async def announce(app, player, times):
    async with app.services.transaction() as tx:
        for number in range(times):
            news = Announcement("tournament_news.cancelled", "/", f"tag-{number}", {"tournament": "Cup"})
            await enqueue_announcement(tx, player.id, news)


async def test_hanging_webhooks_hold_up_neither_a_stranger_nor_their_owners_other_one(app, server):
    for name in "Ada", "Bo", "Cy", "Di", "Ed", "Flo":
        owner = await app.player(name)
        for number in range(4):
            await call_webhook(owner, f"{server.origin}/{name}/{number}", times=4)
    await call_webhook(owner, f"{server.origin}/healthy", times=1)
    await call_webhook(await app.player("Gus"), f"{server.origin}/healthy", times=1)

    async with working(app, server):
        await eventually(lambda: server.paths.count("/healthy") == 2, "both healthy calls")
        assert max(map(server.paths.count, server.paths)) == 2


async def test_a_hanging_push_service_holds_up_no_other(app, server, push_service, monkeypatch):
    monkeypatch.setitem(lanes.WIDTHS, "push", lanes.Width(4, per_player=2, stalled=8))
    monkeypatch.setattr(base, "_STALLED_PER_SERVICE", 3)
    for number in range(20):
        player, keys = await app.player(), push_service.new_phone().subscription["keys"]
        await player.put("/me/push-subscriptions", endpoint=f"{server.origin}/{number}", keys=keys)
        await announce(app, player, times=2)
    phone = push_service.new_phone()
    await player.put("/me/push-subscriptions", **phone.subscription)

    async with working(app, server):
        await eventually(lambda: len(phone.notifications) == 2, "the last player's healthy phone")


async def test_everybodys_first_job_comes_before_anybodys_second(app, ada, bo, monkeypatch):
    ran = []

    async def note(context, job):
        ran.append(job.player_id)

    monkeypatch.setitem(lanes.running.KINDS, "note", note)
    for player, count in (ada, 6), (bo, 1):
        async with app.services.transaction() as tx:
            for _ in range(count):
                tx.enqueue("note", "chores", player_id=player.id)
    await app.run_jobs()

    assert (sorted(ran[:2]), len(ran)) == (sorted([ada.id, bo.id]), 7)


async def test_news_for_players_without_a_subscription_takes_no_place_in_the_lane(app, ada, bo, push_service):
    phone, cy = await ada.subscribe(push_service), await app.player("Cy")
    for opponent in cy, ada:
        await bo.move(await bo.invite(opponent, color="black"), "h8")
    await app.advance(2.1)

    await app.jobs.lanes.fill()

    assert {player_id for (player_id,) in await app.sql("SELECT player_id FROM outbox")} == {ada.id}
    await app.run_jobs()
    assert len(phone.notifications) == 1
