from datetime import UTC, datetime, timedelta

import httpx
from prometheus_client.parser import text_string_to_metric_families
from websockets.sync.client import connect

from tests.support.people import Person, wait_for_push
from tests.support.servers import NO_SEARCH, Embedded
from tests.support.waiting import wait_until

TOKEN = "a-token-for-prometheus"
SCRAPER = {"Authorization": f"Bearer {TOKEN}"}


def samples(response):
    assert response.status_code == 200, response.text
    return {
        ":".join([sample.name.removeprefix("gomoku_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(response.text)
        for sample in family.samples
    }


def scrape(web):
    return samples(httpx.get(f"{web.url}/metrics", headers=SCRAPER, trust_env=False, timeout=30))


async def test_there_are_no_metrics_until_a_token_is_set(app):
    assert (await app.anonymous.http.get("/metrics", headers=SCRAPER)).status_code == 404


async def test_only_the_operators_token_reads_them(start_app):
    app = await start_app(metrics_token=TOKEN)
    callers = app.anonymous, await app.player(), app.client(TOKEN + "x"), app.client(TOKEN)
    assert [(await each.http.get("/metrics")).status_code for each in callers] == [401, 401, 401, 200]


async def test_they_show_moves_a_late_outbox_and_then_the_push(start_app, push_service):
    app = await start_app(metrics_token=TOKEN, trusted_origins=push_service.origin)
    ada, bo = await app.player("Ada"), await app.player("Bo")
    match = await ada.invite(bo, color="black")
    await app.pass_time()
    await bo.subscribe(push_service)
    await ada.move(match, "h8")
    await ada.refused(match, "moves", point="h9")
    await app.advance(62)

    late = samples(await app.client(TOKEN).http.get("/metrics"))
    assert late["outbox_age_seconds:push"] >= 60
    assert (late["outbox_jobs:push:waiting"], late["pushes_total:accepted"]) == (1, 0)
    assert (late["move_seconds_count"], late["move_seconds_bucket:+Inf"]) == (1, 1)
    assert late["move_seconds_sum"] > 0
    assert late["responses_total:4xx"] == 1

    await app.run_jobs()
    done = samples(await app.client(TOKEN).http.get("/metrics"))
    assert (done["outbox_age_seconds:push"], done["pushes_total:accepted"]) == (0, 1)


def test_the_embedded_mode_shows_the_age_of_its_last_backup(tmp_path):
    with Embedded(tmp_path, GOMOKU_METRICS_TOKEN=TOKEN, **NO_SEARCH) as server:
        (file,) = wait_until(lambda: list(server.data_dir.glob("backups/*.zip")), "the first backup")
        file.rename(file.with_stem(f"daily-{datetime.now(UTC) - timedelta(days=3, hours=1):%Y%m%d-%H%M%S}"))
        assert timedelta(seconds=scrape(server)["backup_age_seconds"]).days == 3


def test_any_process_answers_for_all_of_them(start_production, push_service, redis):
    production = start_production(webs=2, GOMOKU_METRICS_TOKEN=TOKEN)
    first, second = production.webs
    ada, bo = Person(first.url, "Ada"), Person(second.url, "Bo")
    match = bo.move(ada.move(ada.invite(bo), "h8"), "i9")
    phone = bo.subscribe(push_service)
    ada.move(match, "j10")
    wait_for_push(phone, "Ada")

    def shows(web, **expected):
        found = scrape(web)
        return found["pushes_total:accepted"] == 1 and expected.items() <= found.items()

    live = [web.url.replace("http", "ws") + "/api/v1/live" for web in production.webs]
    with connect(live[0], proxy=None), connect(live[1], proxy=None):
        for web in production.webs:
            wait_until(lambda web=web: shows(web, move_seconds_count=3, sockets=2), "the totals")
        second.kill()
        wait_until(lambda: shows(first, move_seconds_count=3, sockets=1), "the lost socket to be forgotten")

    redis.kill()
    without_redis = scrape(first)
    assert (without_redis["redis_up"], without_redis["database_up"]) == (0, 1)
    assert "move_seconds_count" not in without_redis
