"""Ada owns everything, Bo is her opponent, and the two narrow tokens and the two seat keys are hers."""

import json
import re
from functools import cache
from types import SimpleNamespace

import pytest
from sqlalchemy import Text, cast, func, literal, select, union_all

from gomoku_async.app.api import PREFIX, create_app
from gomoku_async.mail import codes
from gomoku_async.moderation.service import administrators
from gomoku_async.platform import features
from gomoku_async.platform.settings import WEB_DIR
from gomoku_async.platform.sql import all_tables
from gomoku_async.practice import collection
from tests.app.access_table import API, CLUB_ROLES, ROLES, SAME_FOR_ALL, SOCKET, is_of_moderation
from tests.support.authenticator import Authenticator

PRIVATE = "for-ada-alone"
DENIALS = ("unauthenticated", "forbidden", "banned", "not_seated", "invalid_invite", "not_found")


@pytest.fixture(scope="module")
def handlers():
    return {
        (
            method,
            route.path_format.removeprefix(PREFIX)
            if route.path.startswith(PREFIX)
            else f"top {route.path_format}",
        ): handler
        for route in create_app().routes
        for handler in route.route_handlers
        for method in handler.http_methods
        if method != "OPTIONS"
    }


@pytest.fixture
def database_url(postgres_url):
    return postgres_url


async def new_world(app, push_service, path, **settings):
    ada, bo, cy, banned = [await app.player(name) for name in ("Ada", "Bo", "Cy", "Banned")]
    await app.sql("UPDATE players SET banned_at = created_at WHERE id = :id", id=banned.id)
    read, play = [await ada.post("/me/tokens", name=PRIVATE, scope=scope) for scope in ("read", "play")]
    callers = app.client(), cy, bo, app.client(read["token"]), app.client(play["token"]), banned
    ids = {"player_id": (await app.player("Di")).id, "token_id": play["id"], "request_id": "answered"}
    admin, in_club, club, organiser = await app.player("Admin"), {}, None, {}
    # Ada has the role that a route asks for, which must give nothing to her tokens and keys.
    for each in [admin, ada] if path.startswith("/admin/") else [admin]:
        await administrators.set_role(app.services, each.id, is_admin=True)
    if path.startswith(("/tournaments/", "/clubs/", "/reports/")):
        in_club = {role: await app.player(role) for role in CLUB_ROLES}
        club = await new_club(ada, **in_club)
    if is_of_moderation(path):
        organiser = {"organiser": ada if club else await app.player("Olga")}
        ids |= await new_report(organiser["organiser"], club, bo, await app.player("Rude"))
    elif path.startswith("/tournaments/"):
        ids |= await new_tournament(ada, bo, club)
    elif path.startswith("/clubs/"):
        ids |= await fill_club(app, ada, club, push_service)
    elif "{match_id}" in path:
        ids |= await new_match(ada, bo, is_finished=path.endswith("/review"), **settings)
    elif path.startswith("/puzzles/"):
        ids["puzzle_id"] = next(iter(collection.by_id()))
    elif "{analysis_id}" in path:
        ids["analysis_id"] = (await ada.post("/analyses", moves=["h8"]))["id"]
    elif path.startswith("/me/"):
        ids["bot_id"] = (await ada.post("/me/bots", name=PRIVATE))["player"]["id"]
        ids["webhook_id"] = (await ada.post("/me/webhooks", url=f"{push_service.origin}/{PRIVATE}"))["id"]
        ids["subscription_id"] = (await ada.subscribe(push_service)).id
        ids["channel_id"] = (await ada.post("/me/channels", kind="pager", address=PRIVATE))["id"]
        if "{passkey_id}" in path:
            ids["passkey_id"] = (await Authenticator().made_by(ada)).view["id"]
        if "{import_id}" in path:
            await ada.http.post("/api/v1/records?save=true", content="h8 i9")
            ids["import_id"] = (await ada.get("/me/imports"))["items"][0]["id"]
        ids["device_id"] = (await ada.get("/me/devices"))["items"][0]["id"]
    other = await ada.post("/matches")
    callers += await ada.with_key({"id": ids.get("match_id", other["id"])}), await ada.with_key(other), admin
    return SimpleNamespace(
        ada=ada, callers=dict(zip(ROLES, callers, strict=True)) | in_club | organiser, ids=ids
    )


async def new_match(ada, bo, is_finished, **settings):
    match = await ada.move(await ada.invite(bo, **settings), "h8")
    await ada.put(f"/matches/{match['id']}/notes", note=PRIVATE)
    offer = (await ada.act(match, "offers", kind="draw"))["offers"][0]
    if is_finished:
        await bo.act(match, "resign")
        await ada.act(match, "review")
    return {"match_id": match["id"], "offer_id": offer["id"]}


async def new_club(ada, member, co_organiser):
    club = await ada.post("/clubs", name="Club")
    for player in member, co_organiser:
        await player.post(f"/clubs/{club['id']}/join", invite=club["invite"]["token"])
    return await ada.patch(f"/clubs/{club['id']}/members/{co_organiser.id}", role="organiser")


async def fill_club(app, ada, club, push_service):
    path, newcomer = f"/clubs/{club['id']}", await app.player("Newcomer")
    await newcomer.post(f"{path}/join", invite=club["invite"]["token"])
    said = await ada.post(f"{path}/announcements", text="Welcome")
    chat = await ada.post(f"{path}/chats", kind="slack", address=f"{push_service.origin}/{PRIVATE}")
    return {
        "club_id": club["id"],
        "player_id": newcomer.id,
        "announcement_id": said["id"],
        "chat_id": chat["id"],
    }


async def new_tournament(ada, bo, club):
    tournament = await ada.post("/tournaments", name="Cup", format="knockout", club=club["id"])
    for player in ada, bo:
        await player.post(f"/tournaments/{tournament['id']}/join", invite=tournament["invite"]["token"])
    await ada.post(f"/tournaments/{tournament['id']}/start")
    match = (await ada.get("/matches"))["items"][0]
    said = await ada.post(f"/tournaments/{tournament['id']}/announcements", text="Good luck")
    return {
        "tournament_id": tournament["id"],
        "match_id": match["id"],
        "player_id": bo.id,
        "announcement_id": said["id"],
    }


async def new_report(organiser, club, bo, rude):
    cup = await organiser.post("/tournaments", name="Cup", format="knockout", club=club and club["id"])
    for player in bo, rude:
        await player.post(f"/tournaments/{cup['id']}/join", invite=cup["invite"]["token"])
    await organiser.post(f"/tournaments/{cup['id']}/start")
    match = (await bo.get("/matches"))["items"][0]
    report = await bo.post("/reports", match=match["id"], reason="Rude")
    return {"tournament_id": cup["id"], "report_id": report["id"], "player_id": rude.id}


async def mailed_code(app, ada, path):
    channel_id = (await ada.post("/me/channels", kind="pager", address=f"{ada.id}@example.org"))["id"]
    await app.sql("UPDATE channels SET kind = 'email' WHERE id = :id", id=channel_id)
    if path.endswith("/unsubscribe"):
        return {"code": codes.to_unsubscribe(app.services.keys, channel_id)}
    return {"code": codes.to_confirm(app.services.keys, channel_id, app.now())}


async def call(client, method, path, body):
    content = body if isinstance(body, str | None) else json.dumps(body)
    answer = await client.http.request(method, PREFIX + path, content=content)
    assert answer.status_code < 500, answer.text
    return answer


def denial_in(answer):
    code = answer.json()["code"] if answer.is_error else None
    return code if code in DENIALS else None


@cache
def every_row():
    def rows(table):
        columns = (column for column in table.c if column.name not in ("beat_at", "last_used_at"))
        return select(literal(table.name), cast(func.row(*columns), Text))

    return union_all(*map(rows, all_tables().sorted_tables))


async def everything_stored(app):
    async with app.services.database.reading() as db:
        return sorted(await db.execute(every_row()))


def test_every_route_is_in_the_table(handlers):
    screens = [re.sub(r":\w+", "{}", path) for path in json.loads((WEB_DIR / "routes.json").read_text())]
    known = {*screens, "/welcome/{}", *(re.sub(r"\{\w+\}", "{}", path) for path in SAME_FOR_ALL)}
    at_the_top = {re.sub(r"\{\w+\}", "{}", path[4:]) for _, path in handlers if path.startswith("top ")}

    assert {route for route in handlers if not route[1].startswith("top ")} == set(API)
    assert [path for path, _ in features.gather("routes", "SOCKETS")] == [SOCKET]
    assert at_the_top == known


@pytest.mark.parametrize("method", ["GET", "POST", "PUT", "PATCH", "DELETE"])
async def test_each_route_admits_only_those_it_should(app, push_service, pager, handlers, method):
    wrong = {}
    for path, refused in (
        (path, refused) for (its_method, path), refused in API.items() if its_method == method
    ):
        world, body = await new_world(app, push_service, path), handlers[method, path].opt.get("example")
        if path in ("/sign-in", "/sign-in/preview"):
            body = await world.ada.post("/me/recovery-key")
        if path.endswith("/attempts"):
            body = {"moves": collection.by_id()[world.ids["puzzle_id"]].solution}
        if path == "/reports":
            body = {"player": world.ids["player_id"], "reason": "Rude"}
        if path.startswith("/channels/"):
            body = await mailed_code(app, world.ada, path)
        address, stored, denials = path.format(**world.ids), await everything_stored(app), {}
        for role in refused:
            denials[role] = denial_in(await call(world.callers[role], method, address, body))
        assert await everything_stored(app) == stored, f"a refused {method} {path} changed something"
        for role in (role for role in world.callers if role not in refused):
            answer = await call(world.callers[role], method, address, body)
            assert role.endswith("_token") or PRIVATE not in answer.text, (role, method, path)
            if denial := denial_in(answer):
                denials[role] = denial
        if denials != refused:
            wrong[path] = dict(denials.items() - refused.items())
    assert wrong == {}


async def test_every_route_answers_for_a_private_match_as_for_a_missing_one(app, push_service, handlers):
    world = await new_world(app, push_service, "{match_id}", visibility="private")
    real, missing = world.ids["match_id"], "0" * len(world.ids["match_id"])
    for role in "outsider", "spectator", "administrator", "other_key":
        for method, path in (route for route in API if route[1].startswith("/matches/")):
            address, body = path.format(**world.ids), handlers[method, path].opt.get("example")
            answers = [
                await call(world.callers[role], method, each, body)
                for each in (address, address.replace(real, missing))
            ]
            assert answers[0].is_error and answers[0].json() == answers[1].json(), (role, method, path)
        for page in f"/m/{real}", f"/m/{real}/picture.png":
            answers = [
                await world.callers[role].http.get(each) for each in (page, page.replace(real, missing))
            ]
            assert answers[0].content.replace(real.encode(), missing.encode()) == answers[1].content, page


async def test_the_socket_and_the_metrics_admit_only_those_they_should(app, push_service):
    world = await new_world(app, push_service, "{match_id}", visibility="private")
    for role, client in world.callers.items():
        assert (await client.http.get("/metrics")).is_client_error
        async with client.socket() as socket:
            if role == "banned":
                assert await socket.close_code() == 4403
                continue
            await socket.send("watch", match=world.ids["match_id"])
            answer = json.loads(await socket.connection.recv())
            refused = dict.fromkeys(("outsider", "spectator", "administrator"), "not_found") | {
                "other_key": "forbidden"
            }
            assert answer.get("code") == refused.get(role)
