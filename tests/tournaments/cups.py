"""Tournaments of an `App`."""

from functools import partialmethod

NAMES = ["Ada", "Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]


def running(tournament):
    """The ids of the matches under way, each with those of its players."""
    pairings = (pairing for round_ in tournament["rounds"] for pairing in round_["pairings"])
    return {
        match["id"]: pairing["players"]
        for pairing in pairings
        for match in pairing["matches"]
        if not match["score"]
    }


def table(tournament, *columns):
    return [(row["player"]["name"], *(row[column] for column in columns)) for row in tournament["standings"]]


class Cup:
    def __init__(self, organiser, created):
        self.organiser, self.players = organiser, []
        self.id, self.invite = created["id"], created["invite"]["token"]
        self.path = f"/tournaments/{self.id}"

    async def join(self, player):
        self.players.append(player)
        return await self.act("join", player, invite=self.invite)

    async def act(self, action, by=None, **fields):
        return await (by or self.organiser).post(f"{self.path}/{action}", **fields)

    start = partialmethod(act, "start")

    async def refused(self, action, by=None, **fields):
        return await (by or self.organiser).refusal("POST", f"{self.path}/{action}", **fields)

    async def look(self, by=None):
        return await (by or self.organiser).get(self.path)

    async def match_of(self, player):
        match_id = next(each for each, seated in running(await self.look()).items() if player.id in seated)
        return await player.get(f"/matches/{match_id}")

    async def adjudicate(self, match, winner):
        return await self.act(f"matches/{match['id']}/adjudicate", winner=winner and winner.id)

    async def substitute_invite(self, player):
        rows = (await self.act(f"players/{player.id}/replacement"))["standings"]
        return next(row["replacement"]["token"] for row in rows if row["player"]["id"] == player.id)


async def new_cup(app, count=0, **settings):
    """Olga organises it, and the first `count` of the names have joined."""
    organiser = await app.player("Olga")
    cup = Cup(organiser, await organiser.post("/tournaments", name="Cup", **settings))
    for name in NAMES[:count]:
        await cup.join(await app.player(name))
    return cup


async def started_cup(app, count, **settings):
    cup = await new_cup(app, count, **settings)
    await cup.start()
    return cup, cup.players
