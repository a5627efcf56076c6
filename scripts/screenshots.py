"""Photographs the app for the README. Run `.venv/bin/python -m scripts.screenshots`."""

import tempfile
from pathlib import Path

from PIL import Image

from tests.browser.device import Device, launch_chromium
from tests.browser.tour import MIDDLE_GAME, tour
from tests.support.people import Person
from tests.support.programs import ROOT
from tests.support.servers import Embedded
from tests.support.waiting import wait_until

FOLDER = ROOT / "docs" / "screenshots"
THEMES = {"join": "light", "inbox": "light", "match": "light", "plan": "dark"}
RIVALS = ["Bo", "Chiara", "Mei", "Tomás", "Noor"]

DISMISS_SUGGESTIONS = """for (const key of ["ask_for_push_at", "offer_key_at"]) {
  localStorage.setItem(`gomoku.own.${key}`, Number.MAX_SAFE_INTEGER);
}"""


def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as data,
        Embedded(Path(data), GOMOKU_MAX_LEVEL="easy") as server,
        launch_chromium() as browser,
    ):

        def new_device(name=None):
            device = Device(browser, server.url, name, size=(390, 800), device_scale_factor=2)
            device.context.add_init_script(DISMISS_SUGGESTIONS)
            return device

        scratch = Path(data) / "screen.png"
        for name, device in tour(new_device, server.url):
            if name in THEMES:
                photograph(device, THEMES[name], FOLDER / f"{name}.webp", scratch)
        photograph(in_a_round_robin(new_device("Ada")), "dark", FOLDER / "tournament.webp", scratch)


def in_a_round_robin(device):
    """Shows a tournament in which most matches have ended."""
    ada, rivals = device.person, [Person(device.url, name) for name in RIVALS]
    by_name = dict(zip(RIVALS, rivals, strict=True), Ada=ada)
    tournament = ada.ask("POST", "/tournaments", name="Winter cup", format="round_robin")
    path, invite = f"/tournaments/{tournament['id']}", tournament["invite"]["url"].partition("invite=")[2]
    for person in ada, *rivals:
        person.ask("POST", f"{path}/join", invite=invite)
    ada.ask("POST", f"{path}/start")
    wait_until(lambda: all(len(open_matches(each)) == len(rivals) for each in rivals), "all the matches")
    for person, losses in zip(rivals, [1, 2, 3, 2, 2], strict=True):
        for match in open_matches(person)[-losses:]:
            person.ask("POST", f"/matches/{match['id']}/resign")
    for number, match in enumerate(open_matches(ada)):
        for point in MIDDLE_GAME.split()[: 6 + 4 * number]:
            match = by_name[match["seats"][match["to_act"]]["player"]["name"]].move(match, point)
    device.open(tournament).see("Standings")
    return device


def open_matches(person):
    return person.ask("GET", "/matches?status=playing")["items"]


def photograph(device, theme, path, scratch):
    device.page.emulate_media(color_scheme=theme)
    device.page.locator(f"[data-theme={theme}]").wait_for()
    device.photograph(scratch)
    Image.open(scratch).save(path, quality=88)


if __name__ == "__main__":
    main()
