"""Every format on one deployment, whose worker is killed along the way."""

from collections import Counter
from itertools import groupby

from tests.support.people import BLACK_WINS, Person, wait_for_push
from tests.support.servers import run_gomoku
from tests.support.waiting import wait_until
from tests.tournaments.cups import NAMES, running, table


class Event:
    def __init__(self, url, names, name, **settings):
        self.url, self.organiser, self.people = url, Person(url, "Olga"), {}
        made = self.organiser.ask("POST", "/tournaments", name=name, **settings)
        self.path = f"/tournaments/{made['id']}"
        for each in names:
            self.enter(each, made["invite"])

    def enter(self, name, invite):
        self.people[name] = Person(self.url, name)
        self.people[name].ask("POST", f"{self.path}/join", invite=invite["token"])

    def act(self, action, **body):
        return self.organiser.ask("POST", f"{self.path}/{action}", **body)

    def look(self):
        return self.organiser.ask("GET", self.path)

    def id_of(self, name):
        return self.people[name].ask("GET", "/me")["id"]

    def finish(self, match_id, names, winner):
        self.people[next(name for name in names if name != winner)].ask("POST", f"/matches/{match_id}/resign")

    def finish_all(self, winner_of=min):
        tournament = self.look()
        name_of = {row["player"]["id"]: row["player"]["name"] for row in tournament["standings"]}
        for match_id, seated in running(tournament).items():
            names = sorted(name_of[each] for each in seated)
            self.finish(match_id, names, winner_of(*names))

    def goes_on(self):
        def moved_on():
            latest = self.look()
            return (running(latest) or latest["status"] == "finished") and latest

        return wait_until(moved_on, "the next round")["status"] == "playing"

    def play_out(self, winner_of=min):
        while self.goes_on():
            self.finish_all(winner_of)
        return self.look()

    def match_count(self):
        return sum(len(each.ask("GET", "/matches")["items"]) for each in self.people.values()) // 2


class PlayedEvent(Event):
    """Its matches also end in draws, and on the board."""

    def finish(self, match_id, names, winner):
        match, path = self.organiser.look({"id": match_id}), f"/matches/{match_id}"
        seated = [self.people[seat["player"]["name"]] for seat in match["seats"]]
        if winner is None:
            [offer] = seated[0].ask("POST", f"{path}/offers", kind="draw")["offers"]
            seated[1].ask("POST", f"{path}/offers/{offer['id']}/accept")
        elif self.people[winner] is seated[1]:
            super().finish(match_id, names, winner)
        else:
            for number, point in enumerate(BLACK_WINS):
                match = seated[number % 2].move(match, point)


def knockout_winner(first, second):
    """The higher seed, but for Kit’s two upsets and one pairing that is drawn every time."""
    return {("Cy", "Kit"): "Kit", ("Flo", "Kit"): "Kit", ("Di", "Eli"): None}.get((first, second), first)


def round_robin_winner(first, second):
    return {("Ada", "Bo"): "Bo", ("Bo", "Flo"): "Flo", ("Cy", "Di"): None}.get((first, second), first)


def divisions(tournament):
    rows = groupby(tournament["standings"], lambda row: row["division"])
    return [" ".join(row["player"]["name"] for row in theirs) for _, theirs in rows]


def pairings(tournament):
    return [pairing for round_ in tournament["rounds"] for pairing in round_["pairings"]]


def test_every_format_runs_to_its_standings_although_the_worker_is_killed(start_production, push_service):
    production = start_production()
    admin = Person(production.url, "Amy")
    run_gomoku("admin", admin.ask("GET", "/me")["id"], **production.variables).check_returncode()

    [worker] = production.workers
    # Each has no worker between its two yields. They share that outage, which costs a start and a lease.
    stories = [
        run_a_knockout_and_a_round_robin(production, push_service),
        run_a_swiss(production, admin),
        run_two_seasons(production, admin, push_service),
    ]
    for step in worker.kill, worker.start:
        for story in stories:
            next(story)
        step()
    for story in stories:
        assert list(story) == []

    findings = admin.ask("GET", "/admin/doctor")["findings"]
    verdicts = {each["subject"]: each["verdict"] for each in findings}
    assert [verdicts[each] for each in ("matches", "jobs", "worker", "redis")] == ["ok"] * 4


def run_a_swiss(production, admin):
    """The lower number always wins, so P01 wins every round."""
    swiss = Event(production.url, [f"P{number:02}" for number in range(1, 26)], "Open", format="swiss")
    first_round = pairings(swiss.act("start"))
    swiss.finish_all()
    wait_until(lambda: len(running(swiss.look())) == 12, "every batch of the second round")
    banned = swiss.id_of("P25")

    yield
    swiss.finish_all()
    assert (len(swiss.look()["rounds"]), running(swiss.look())) == (2, {})
    [game], upset = first_round[1]["matches"], swiss.id_of("P14")
    swiss.act(f"matches/{game['id']}/adjudicate", winner=upset, reason="P02 used an engine")
    admin.ask("POST", f"/admin/players/{banned}/ban")
    yield
    finished = swiss.play_out()

    assert (len(finished["rounds"]), finished["winners"]) == (5, [swiss.id_of("P01")])
    met = Counter(frozenset(each["players"]) for each in pairings(finished))
    assert (len(met), set(met.values())) == (13 + 13 + 3 * 12, {1})
    assert sum(banned in pair for pair in met) == 2
    assert sum(row["points"] for row in finished["standings"]) == len(met)
    assert table(finished, "points", "exit")[::24] == [("P01", 5, None), ("P25", 1, "withdrew")]
    assert pairings(finished)[1]["winner"] == upset
    del swiss.people["P25"]
    # Two byes have no match, and P25's only match is now in one inbox.
    assert sum(len(each.ask("GET", "/matches")["items"]) for each in swiss.people.values()) == 2 * 60 - 1


def run_two_seasons(production, admin, push_service):
    """The later name always wins, so each division ends upside down."""
    league = Event(production.url, NAMES[:9], "Ladder", format="league", division_size=3)
    assert divisions(league.act("start")) == ["Ada Bo Cy", "Di Eli Flo", "Gus Hal Ida"]
    rows = league.act(f"players/{league.id_of('Ida')}/replacement")["standings"]
    league.enter("Zoe", next(row["replacement"] for row in rows if row["replacement"]))
    phone = league.people["Zoe"].subscribe(push_service)

    yield
    league.finish_all(max)
    assert league.look()["status"] == "playing"
    yield
    first = league.play_out(max)
    assert divisions(first) == ["Cy Bo Ada", "Flo Eli Di", "Zoe Hal Gus"]

    second = league.act("next-season")
    assert [set(each.split()) for each in divisions(second)] == [
        {"Cy", "Bo", "Flo"},
        {"Ada", "Eli", "Zoe"},
        {"Di", "Hal", "Gus"},
    ]
    # The correction sends Eli up in Flo's place, although their season has been made.
    eli, flo, zoe = map(league.id_of, ("Eli", "Flo", "Zoe"))
    [game] = next(each["matches"] for each in pairings(first) if set(each["players"]) == {eli, flo})
    league.act(f"matches/{game['id']}/adjudicate", winner=eli, reason="Flo agrees that it was a slip")
    league.path = f"/tournaments/{second['id']}"
    assert "Eli" in divisions(league.look())[0]

    league.act("start")
    hal = league.id_of("Hal")
    admin.ask("POST", f"/admin/players/{hal}/ban")
    wait_until(
        lambda: all(hal not in each for each in running(league.look()).values()), "Hal's matches to end"
    )
    last = league.play_out(max)
    assert (last["season"], last["winners"]) == (2, [eli])
    assert divisions(last) == ["Eli Cy Bo", "Zoe Flo Ada", "Gus Di Hal"]
    assert next(row for row in last["standings"] if row["player"]["id"] == zoe)["movement"] == "promoted"
    assert wait_for_push(phone, mentioning="division 2 is 1")["navigate"] == last["url"]


def run_a_knockout_and_a_round_robin(production, push_service):
    knockout = PlayedEvent(production.url, NAMES[:11], "Cup", format="knockout")
    round_robin = PlayedEvent(production.url, NAMES[:6], "League", format="round_robin", round_by_round=True)
    events = {knockout: knockout_winner, round_robin: round_robin_winner}
    phone = round_robin.people["Bo"].subscribe(push_service)
    for event, winner_of in events.items():
        event.act("start")
        event.finish_all(winner_of)
        event.goes_on()

    yield
    for event, winner_of in events.items():
        event.finish_all(winner_of)
        assert (event.look()["status"], running(event.look())) == ("playing", {})
    yield
    for event, winner_of in events.items():
        event.play_out(winner_of)

    assert table(knockout.look(), "rank", "points") == [
        ("Ada", 1, 4),
        ("Bo", 2, 3),
        *((name, 3, 2) for name in ("Di", "Kit")),
        *((name, 5, 1) for name in ("Cy", "Eli", "Gus", "Hal")),
        *((name, 9, 0) for name in ("Flo", "Ida", "Jo")),
    ]
    assert table(round_robin.look(), "rank", "points", "sonneborn_berger") == [
        ("Bo", 1, 4, 10),
        ("Ada", 2, 4, 7),
        ("Cy", 3, 2.5, 3.25),
        ("Di", 3, 2.5, 3.25),
        ("Flo", 5, 1, 4),
        ("Eli", 6, 1, 1),
    ]
    assert (knockout.match_count(), round_robin.match_count()) == (12, 15)
    assert wait_for_push(phone, mentioning="You won League")["navigate"] == round_robin.look()["url"]
