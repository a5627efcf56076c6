"""Players of a server that runs as a real process."""

import httpx

from tests.support.waiting import wait_until

BLACK_WINS = ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"]


class Person:
    """Each request has a connection of its own, so a restarted server needs no care."""

    def __init__(self, url, name):
        self.url = url
        self.headers = {}
        self.headers = {"Authorization": f"Bearer {self.ask('POST', '/players', name=name)['token']}"}

    def request(self, method, path, via=None, **body):
        url = f"{via or self.url}/api/v1{path}"
        options = {"timeout": 60, "trust_env": False, "verify": False}
        return httpx.request(method, url, json=body or None, headers=self.headers, **options)

    def ask(self, method, path, **body):
        response = self.request(method, path, **body)
        assert response.is_success, response.text
        return response.json()

    def invite(self, friend, **settings):
        match = self.ask("POST", "/matches", color="black", **settings)
        return friend.ask("POST", f"/matches/{match['id']}/join", invite=match["invite"]["token"])

    def look(self, match):
        return self.ask("GET", f"/matches/{match['id']}")

    def move(self, match, point):
        return self.ask("POST", f"/matches/{match['id']}/moves", point=point, expected_turn=match["turn"])

    def subscribe(self, push_service):
        phone = push_service.new_phone()
        self.ask("PUT", "/me/push-subscriptions", **phone.subscription)
        return phone


def play_to_a_win(url):
    ada, bo = Person(url, "Ada"), Person(url, "Bo")
    match = ada.invite(bo)
    for number, point in enumerate(BLACK_WINS):
        match = (ada, bo)[number % 2].move(match, point)
    return match


def wait_for_push(phone, mentioning):
    def told():
        return [shown for shown in phone.notifications if mentioning in shown["title"] + shown["body"]]

    return wait_until(told, f"a push that mentions {mentioning}")[0]
