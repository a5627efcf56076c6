from tests.support.people import BLACK_WINS, Person, wait_for_push
from tests.support.waiting import wait_until
from tests.tournaments.cups import NAMES, running, table


class Event:
    def __init__(self, url, count, name, **settings):
        self.organiser = Person(url, "Olga")
        made = self.organiser.ask("POST", "/tournaments", name=name, **settings)
        self.path = f"/tournaments/{made['id']}"
        self.people = {name: Person(url, name) for name in NAMES[:count]}
        for person in self.people.values():
            person.ask("POST", f"{self.path}/join", invite=made["invite"]["token"])

    def look(self):
        return self.organiser.ask("GET", self.path)

    def finish(self, match_id, winner_of):
        match = self.organiser.look({"id": match_id})
        names = [seat["player"]["name"] for seat in match["seats"]]
        seated, winner, path = (
            [self.people[name] for name in names],
            winner_of(*sorted(names)),
            f"/matches/{match_id}",
        )
        if winner is None:
            [offer] = seated[0].ask("POST", f"{path}/offers", kind="draw")["offers"]
            seated[1].ask("POST", f"{path}/offers/{offer['id']}/accept")
        elif winner == names[1]:
            seated[0].ask("POST", f"{path}/resign")
        else:
            for number, point in enumerate(BLACK_WINS):
                match = seated[number % 2].move(match, point)

    def finish_all(self, winner_of):
        for match_id in running(self.look()):
            self.finish(match_id, winner_of)

    def goes_on(self):
        def moved_on():
            latest = self.look()
            return (running(latest) or latest["status"] == "finished") and latest

        return wait_until(moved_on, "the next round")["status"] == "playing"

    def match_count(self):
        return sum(len(each.ask("GET", "/matches")["items"]) for each in self.people.values()) // 2


def knockout_winner(first, second):
    """The higher seed, but for Kit’s two upsets and one pairing that is drawn every time."""
    return {("Cy", "Kit"): "Kit", ("Flo", "Kit"): "Kit", ("Di", "Eli"): None}.get((first, second), first)


def round_robin_winner(first, second):
    return {("Ada", "Bo"): "Bo", ("Bo", "Flo"): "Flo", ("Cy", "Di"): None}.get((first, second), first)


def test_a_knockout_and_a_round_robin_run_to_their_standings_although_the_worker_is_killed(
    start_production, push_service
):
    production = start_production()
    [worker] = production.workers
    knockout = Event(production.url, 11, "Cup", format="knockout")
    round_robin = Event(production.url, 6, "League", format="round_robin", round_by_round=True)
    events = {knockout: knockout_winner, round_robin: round_robin_winner}
    phone = round_robin.people["Bo"].subscribe(push_service)
    for event, winner_of in events.items():
        event.organiser.ask("POST", f"{event.path}/start")
        event.finish_all(winner_of)
        event.goes_on()

    worker.kill()
    for event, winner_of in events.items():
        event.finish_all(winner_of)
        assert (event.look()["status"], running(event.look())) == ("playing", {})
    worker.start()
    for event, winner_of in events.items():
        while event.goes_on():
            event.finish_all(winner_of)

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
