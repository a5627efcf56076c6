"""The role, bans, forced renames and the search."""

import pytest

from gomoku_async.moderation.service import administrators, search
from gomoku_async.rules import Refusal
from tests.moderation.test_reports import logged, reported
from tests.support.accounts import PASSWORD, member
from tests.tournaments.cups import new_cup, running, started_cup, table
from tests.tournaments.test_swiss import news_for

INVALID = (400, "invalid_request")


async def test_only_the_operator_gives_the_role_or_acts_on_its_holder(app, admin, ada):
    bot = (await ada.post("/me/bots", name="Robo"))["player"]
    with pytest.raises(Refusal):
        await administrators.set_role(app.services, bot["id"], is_admin=True)
    await administrators.set_role(app.services, f" http://gomoku.test/p/{ada.id} ", is_admin=True)
    assert (await ada.get("/me"))["admin"] and (await app.anonymous.get(f"/players/{ada.id}"))["admin"]
    for act in "ban", "rename":
        assert await admin.refusal("POST", f"/admin/players/{ada.id}/{act}") == (409, "not_allowed")

    await administrators.set_role(app.services, ada.id, is_admin=False)
    assert await ada.refusal("GET", "/admin/log") == (403, "forbidden")
    assert await logged(admin, player=ada.id) == [("appoint", None), ("dismiss", None)]

    await admin.post("/sign-in", code=(await ada.post("/me/link-codes"))["code"], merge=True)
    assert not (await ada.get("/me"))["admin"]


async def test_a_ban_withdraws_a_player_and_their_bots_from_every_tournament(app, admin):
    cup, (ada, bo, _) = await started_cup(app, 3, format="round_robin")
    waiting, made = await new_cup(app, 1), await bo.post("/me/bots", name="Robo")
    for player in bo, app.client(made["token"]):
        await waiting.join(player)
    his_own = await bo.post("/tournaments", name="Bo's cup")
    await reported(ada, player=bo.id)
    await reported(ada, player=made["player"]["id"])

    for _ in range(2):
        banned = await admin.post(f"/admin/players/{bo.id}/ban", reason="Threats")

    assert banned["banned_at"] and (await admin.get("/admin/reports", status="open"))["items"] == []
    await app.run_jobs()
    tournament = await cup.look()
    assert table(tournament, "points", "exit") == [("Ada", 1, None), ("Cy", 1, None), ("Bo", 0, "withdrew")]
    assert len(running(tournament)) == 1
    assert table(await waiting.look()) == [("Ada",)]
    assert (await ada.get(f"/tournaments/{his_own['id']}"))["cancelled"]
    assert await admin.refusal("POST", f"/admin/players/{made['player']['id']}/unban") == (409, "not_allowed")

    await admin.post(f"/admin/players/{bo.id}/unban")
    assert (await cup.look(bo))["actions"] == []
    assert sorted(await logged(admin, player=bo.id)) == [("ban", "Amy"), ("close", "Amy"), ("unban", "Amy")]


async def test_a_forced_name_holds_until_an_administrator_gives_the_old_one_back(app, admin):
    rude = await member(app, "Villain")
    rename = f"/admin/players/{rude.id}/rename"
    assert await admin.refusal("POST", f"/admin/players/{(await app.player()).id}/rename", username="x") == (
        409,
        "not_allowed",
    )

    renamed = await admin.post(rename, name=None, username=" player  7 ")

    assert renamed["name"].startswith("Guest ") and "change_username" in await news_for(app, rude)
    assert await rude.refusal("PATCH", "/me", name="V1LLAIN") == INVALID
    assert await rude.refusal("PATCH", "/me/account", username="Vill\u0430in") == INVALID
    guest = await app.player("villain")
    signed_in = await guest.post("/sign-in", username="Player 7", password=PASSWORD, merge=True)
    assert (await app.client(signed_in["token"]).get("/me"))["name"] == renamed["name"]
    assert (await rude.patch("/me", name="Hero"))["name"] == "Hero"

    await admin.post(rename, name="Villain")
    assert (await rude.patch("/me", name="villain"))["name"] == "villain"


async def test_a_forced_rename_removes_a_tag_and_cannot_make_one(app, admin):
    cup = await new_cup(app, 1)
    copy, admins_copy = await app.player("0lga"), await app.player("\u0410my")
    await cup.join(copy)
    rename = f"/admin/players/{copy.id}/rename"
    assert (f"0lga ({copy.id[:4]})",) in table(await cup.look())

    refused = await admin.request("POST", rename, name="ADA")
    assert "tournaments or clubs" in refused.json()["detail"]
    await admin.post(rename, name="Cy")
    assert table(await cup.look()) == [("Ada",), ("Cy",)]

    report = await admin.get(await reported(admins_copy, player=copy.id))
    assert report["reporter"]["name"] == f"\u0410my ({admins_copy.id[:4]})"
    assert not (await copy.get(f"/players/{admins_copy.id}"))["admin"]


async def test_the_search_finds_names_as_people_type_and_disguise_them(app, admin, monkeypatch):
    monkeypatch.setattr(search, "_BATCH", 2)
    zoe, disguised, longer, signs = [await app.player(name) for name in ("Zoë", "Z0E", "Zoe Smith", "%")]
    nameless = (await app.client().post("/players"))["player"]
    await admin.post(f"/admin/players/{disguised.id}/ban")

    async def found(typed):
        return [each["id"] for each in (await admin.get("/admin/players", q=typed))["items"]]

    *closest, last = await found(" zoe ")
    assert (set(closest), last) == ({zoe.id, disguised.id}, longer.id)
    for typed in zoe.id, f"https://gomoku.test/p/{zoe.id}?x", f"Zoë ({zoe.id[:4]})":
        assert await found(typed) == [zoe.id]
    assert await found(nameless["name"].lower()) == [nameless["id"]]
    assert await found("%") == [signs.id]
    assert await found("") == [admin.id, disguised.id]
