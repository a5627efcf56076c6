"""Photographs the app for the README. Run `.venv/bin/python -m scripts.screenshots`."""

import tempfile
from pathlib import Path

from PIL import Image

from tests.browser.device import Device, launch_chromium
from tests.browser.tour import tour
from tests.support.programs import ROOT
from tests.support.servers import Embedded

FOLDER = ROOT / "docs" / "screenshots"
THEMES = {"join": "light", "inbox": "light", "match": "light", "plan": "dark", "won": "dark"}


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

        for name, device in tour(new_device, server.url):
            if name in THEMES:
                photograph(device, THEMES[name], FOLDER / f"{name}.webp", Path(data) / "screen.png")


def photograph(device, theme, path, scratch):
    device.page.emulate_media(color_scheme=theme)
    device.page.locator(f"[data-theme={theme}]").wait_for()
    device.photograph(scratch)
    Image.open(scratch).save(path, quality=88)


if __name__ == "__main__":
    main()
