"""Simultaneous requests, spread over two web processes."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.support.people import Person


def at_once(production, requests):
    """Each request is a person, a path and a body."""
    together = Barrier(len(requests))

    def send(number):
        person, path, body = requests[number]
        together.wait()
        return person.request("POST", path, via=production.webs[number % 2].url, **body)

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, range(len(requests))))


def the_one_accepted(answers):
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200] + [409] * (len(answers) - 1)
    return statuses.index(200)


def test_of_simultaneous_joins_and_moves_exactly_one_wins_and_repeats_are_harmless(start_production):
    production = start_production(webs=2, workers=0)
    ada, *guests = (Person(production.url, f"Player {number}") for number in range(9))
    for _ in range(5):
        match = ada.ask("POST", "/matches", color="black")
        path, invite = f"/matches/{match['id']}", {"invite": match["invite"]["token"]}
        bo = guests[
            the_one_accepted(at_once(production, [(guest, f"{path}/join", invite) for guest in guests]))
        ]
        assert [guest.look(match)["you"] for guest in guests] == [1 if g is bo else None for g in guests]

        moves = [{"point": f"a{row}", "expected_turn": 0} for row in range(1, 9)]
        first = moves[the_one_accepted(at_once(production, [(ada, f"{path}/moves", m) for m in moves]))]

        repeats = at_once(production, [(bo, f"{path}/moves", {"point": "h8", "expected_turn": 1})] * 8)
        assert {answer.status_code for answer in repeats} == {200}
        assert [turn["point"] for turn in ada.ask("GET", f"{path}/turns")["items"]] == [first["point"], "h8"]
