from tests.support.accounts import beat, ids, member


async def test_the_lobby_lists_open_challenges_and_then_public_matches_in_play(app, ada, bo):
    public = await ada.invite(bo, visibility="public")
    challenge = await ada.post("/matches", opponent="anyone")
    await ada.post("/matches", visibility="public")
    await ada.invite(bo)
    await ada.invite(bo, visibility="private")
    await beat(ada, bo, visibility="public")
    await ada.post("/queue")
    await bo.post("/queue")

    lobby = await app.anonymous.get("/lobby")

    assert ids(lobby) == [challenge["id"], public["id"]]
    assert (lobby["items"][0]["actions"], lobby["items"][0]["invite"]) == (["join"], None)
    assert ids(await bo.get("/lobby", status="playing")) == [public["id"]]


async def test_pages_of_the_lobby_skip_nothing_when_a_challenge_is_taken(app, ada, bo):
    public = await ada.invite(bo, visibility="public")
    challenges = [await ada.post("/matches", opponent="anyone") for _ in range(3)]

    first = await bo.get("/lobby", limit=2)
    await bo.act(challenges[2], "join")
    second = await bo.get("/lobby", limit=2, cursor=first["next"])

    assert ids(first) + ids(second) == [each["id"] for each in [*reversed(challenges), public]]
    assert second["next"] is None
    assert await bo.refusal("GET", "/lobby", cursor="next") == (400, "invalid_request")


async def test_a_block_hides_and_shuts_challenges_both_ways(app, ada, bo):
    adas, bos = [await each.post("/matches", opponent="anyone") for each in (ada, bo)]

    await ada.put(f"/me/blocks/{bo.id}")

    assert (ids(await ada.get("/lobby")), ids(await bo.get("/lobby"))) == ([adas["id"]], [bos["id"]])
    assert await bo.refused(adas, "join") == await ada.refused(bos, "join") == (409, "not_allowed")
    assert (await (await app.player("Cy")).act(adas, "join"))["status"] == "playing"


async def test_the_lobby_shows_ratings_and_counts_spectators_but_not_players(app, bo):
    cy = await member(app, "Cy", rating=1720)
    match = await cy.invite(bo, visibility="public")
    async with app.client().socket() as spectator, bo.socket() as player:
        for socket in spectator, player:
            await socket.send("watch", match=match["id"])
        await spectator.until("presence", lambda frame: frame["online"] and frame["spectators"])

        [listed] = (await bo.get("/lobby"))["items"]

    assert listed["spectators"] == 1
    assert listed["ratings"] == [{"rating": 1720, "deviation": 60, "provisional": False}, None]


async def test_a_socket_in_the_lobby_hears_of_its_changes_and_of_no_other_match(app, ada, bo):
    async def heard():
        await socket.send("ping")
        return [frame["type"] for frame in await socket.all_until("pong")][:-1]

    async with app.client().socket() as socket:
        await socket.send("lobby", watch=True)
        await heard()
        await ada.invite(bo)
        assert await heard() == []
        challenge = await ada.post("/matches", opponent="anyone")
        await socket.until("lobby")
        await bo.act(challenge, "join")
        await socket.until("lobby")
        await socket.send("lobby", watch=False)
        await heard()
        await ada.post("/matches", opponent="anyone")
        assert await heard() == []


async def test_the_lobbys_lists_are_sent_as_they_change_without_what_a_block_hides(app, ada, bo):
    async def lists(socket):
        return {name: ids(page) for name, page in (await socket.until("lobby_lists"))["lists"].items()}

    cy, di = await app.player("Cy"), await app.player("Di")
    public = await ada.invite(bo, visibility="public")
    await ada.invite(bo)
    challenge = await ada.post("/matches", opponent="anyone")
    tournament = await ada.post("/tournaments", name="Open", visibility="public")
    bot = await ada.post("/me/bots", name="Robot")
    await app.client(bot["token"]).get("/matches")
    await cy.put(f"/me/blocks/{ada.id}")
    await ada.put(f"/me/blocks/{di.id}")

    async with app.client().socket() as stranger, cy.socket() as blocker, di.socket() as blocked:
        for socket in stranger, blocker, blocked:
            await socket.send("lobby_lists", watch=True)
        everything = await lists(stranger)
        bot_id = bot["player"]["id"]
        hidden = {"waiting": [challenge["id"]], "tournaments": [tournament["id"]]}
        assert everything == hidden | {"bots": [bot_id], "playing": [public["id"]]}
        assert await lists(blocker) == everything | {"waiting": [], "tournaments": [], "bots": []}
        assert await lists(blocked) == everything | {"waiting": [], "tournaments": []}

        await cy.delete(f"/me/blocks/{ada.id}")
        assert await lists(blocker) == hidden | {"bots": [bot_id]}
        await bo.act(challenge, "join")
        assert await lists(stranger) == {"waiting": []}


async def test_an_invite_only_server_sends_its_lobby_to_no_stranger(start_app):
    app = await start_app(invite_only=True)
    async with app.client().socket() as socket:
        await socket.send("lobby_lists", watch=True)
        assert (await socket.until("error"))["code"] == "unauthenticated"
