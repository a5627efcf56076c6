"""Matches set up over the API, so that a test spends its time on the screen that it is about."""

from tests.support.people import Person
from tests.support.waiting import wait_until

HOUR = 3600
DAY = 24 * HOUR


def days_a_move(days):
    return {"initial": days * DAY, "increment": days * DAY, "cap": days * DAY}


def start(black, white, moves="", **settings):
    match = black.invite(white, **settings)
    for number, point in enumerate(moves.split()):
        match = (black, white)[number % 2].move(match, point)
    return match


def against_bo(device, moves="", **settings):
    """The device's player has black. Returns the match and the opponent."""
    bo = Person(device.url, "Bo")
    return start(device.person, bo, moves, **settings), bo


def answer(person, match, point):
    return person.move(wait_for_turn(person, match), point)


def wait_for_turn(person, match):
    def if_their_turn():
        latest = person.look(match)
        return latest["to_act"] == latest["you"] and latest

    return wait_until(if_their_turn, "the other player's move")


def moves_of(person, match):
    return " ".join(person.look(match)["moves"])


def offer(person, match, kind):
    return person.ask("POST", f"/matches/{match['id']}/offers", kind=kind)
