"""What `tests/app/access_table.py` can't say of the key in a mailed link: what it shows, and when it ends."""

import json
from contextlib import suppress

from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from tests.support.app import DAY
from tests.support.clients import Socket

FORBIDDEN, DEAD = (403, "forbidden"), (401, "unauthenticated")


async def rematch_of(match, ada, bo):
    await bo.act(match, "resign")
    await bo.act(match, "offers", kind="rematch")
    return {"id": (await ada.act(match, "offers", kind="rematch"))["rematch"]}


async def test_a_key_plays_its_match_and_the_later_ones_and_shows_nothing_else(app, ada, bo):
    earlier, other = await ada.invite(bo, color="white"), await ada.invite(bo)
    match = await rematch_of(earlier, ada, bo)
    key = await ada.with_key(match)
    url = (await app.url()).replace("http", "ws") + "/api/v1/live"

    assert await key.refused(match, "moves", point="h8", plan=[["a1", "i8"]]) == FORBIDDEN
    await ada.move(match, "h8", plan=[["a1", "i8"]])
    seen = await key.look(match)
    assert (seen["you"], seen["planned"]) == (0, False) and "plan" not in seen["actions"]
    assert await key.refusal("GET", f"/matches/{earlier['id']}") == FORBIDDEN
    waiting = await ada.post("/matches")
    assert (await (await ada.with_key(waiting)).look(waiting))["invite"] is None

    async with connect(url, subprotocols=["bearer", key.token], proxy=None) as connection:
        socket = Socket(connection)
        await socket.send("me", watch=True)
        assert (await socket.until("error"))["code"] == "forbidden"
        await bo.act(other, "messages", text="elsewhere")
        await ada.move(other, "c3")
        await bo.move(match, "b2", message="here")
        later = await rematch_of(match, key, bo)
        frames = await socket.all_until("match", lambda frame: frame["match"]["id"] == later["id"])
    assert connection.subprotocol == "bearer"
    assert '"here"' in json.dumps(frames) and other["id"] not in json.dumps(frames)
    await bo.move(later, "h8")
    assert (await key.move(later, "i9"))["moves"] == ["h8", "i9"]


async def test_a_key_ends_when_it_is_revoked_when_its_address_goes_and_after_30_days(app, ada, bo, pager):
    match = await ada.invite(bo, clock=None)
    channel = await ada.post("/me/channels", kind="pager", address="555-0100")
    await ada.put("/me/account", username="ada", password="a first long password")
    endings = [
        lambda: ada.delete(f"/me/channels/{channel['id']}"),
        lambda: ada.delete("/me/seat-keys"),
        lambda: ada.patch("/me/account", password="another long password"),
    ]
    for number, end in enumerate(endings):
        key = await ada.with_key(match, None if number else channel["id"])
        assert await ada.get("/me/seat-keys") == {"count": 1}
        async with key.socket() as socket:
            await socket.send("watch", match=match["id"])
            await socket.until("match")
            await end()
            assert await socket.close_code() == 4401
        assert await key.refused(match, "moves", point="h8") == DEAD

    key = await ada.with_key(match)
    await app.pass_time(30 * DAY - 60)
    async with key.socket() as socket:
        await socket.send("watch", match=match["id"])
        await socket.until("match")
        await app.pass_time(60)
        # A presence frame may have shown the server that the key has expired.
        with suppress(ConnectionClosed):
            await socket.send("ping")
        assert await socket.close_code() == 4401
    assert await key.refused(match, "moves", point="h8") == DEAD
