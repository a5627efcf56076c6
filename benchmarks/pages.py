"""Lighthouse's mobile scores, and the inbox with 200 matches. Run `.venv/bin/python -m benchmarks.pages`."""

import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from tests.browser.device import CHROMIUM_FLAGS, Device, launch_chromium
from tests.browser.matches import start
from tests.browser.tour import MIDDLE_GAME
from tests.support.people import Person
from tests.support.processes import Process, free_port
from tests.support.programs import find_chromium
from tests.support.servers import Embedded
from tests.support.waiting import wait_until

CATEGORIES = ["performance", "accessibility", "best-practices"]
RUNS = 3
OPEN_MATCHES = 200
SLOWDOWN = 4

TIME_TO_ALL_ROWS = f"""new MutationObserver((_, observer) => {{
  if (document.querySelectorAll(".match-row").length < {OPEN_MATCHES}) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.drawnAt = performance.now())));
}}).observe(document, {{ childList: true, subtree: true }})"""


def main():
    with tempfile.TemporaryDirectory() as data, Embedded(Path(data), GOMOKU_MAX_LEVEL="easy") as server:
        ada, bo = Person(server.url, "Ada"), Person(server.url, "Bo")
        pages = {
            "welcome": server.url,
            "new match": f"{server.url}/new",
            "invite": bo.ask("POST", "/matches")["invite"]["url"],
            "match": start(ada, bo, MIDDLE_GAME)["url"],
        }
        for name, url in pages.items():
            print(f"{name}: {lighthouse(url, Path(data))}")
        print(f"inbox of {OPEN_MATCHES}, processor slowed {SLOWDOWN} times: {time_the_inbox(server.url)}")


def lighthouse(url, folder):
    """The run with the median performance, since that score follows whatever else the machine is doing."""
    port = free_port()
    options = [
        "--headless",
        "--no-sandbox",
        f"--remote-debugging-port={port}",
        f"--user-data-dir={folder}/{port}",
    ]
    log = folder / f"chromium-{port}.log"
    with Process([find_chromium(), *CHROMIUM_FLAGS, *options], log, lambda: "DevTools" in log.read_text()):
        command = ["npx", "--yes", "lighthouse@12", url, f"--port={port}", "--output=json", "--quiet"]
        command += ["--no-enable-error-reporting", f"--only-categories={','.join(CATEGORIES)}"]
        reports = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]
    report = sorted(reports, key=performance)[RUNS // 2]
    scores = [f"{name} {round(100 * report['categories'][name]['score'])}" for name in CATEGORIES]
    weighed = [
        audit["id"]
        for each in report["categories"].values()
        for audit in each["auditRefs"]
        if audit["weight"]
    ]
    audits = [report["audits"][name] for name in weighed]
    faults = [f"{audit['id']} {audit.get('displayValue', '')}" for audit in audits if audit["score"] < 0.9]
    return ", ".join([*scores, *faults, f"performance of each run {list(map(performance, reports))}"])


def performance(report):
    return round(100 * report["categories"]["performance"]["score"])


def time_the_inbox(url):
    with launch_chromium() as browser:
        ada, bo = Device(browser, url, "Ada"), Person(url, "Bo")
        for _ in range(OPEN_MATCHES):
            ada.person.invite(bo, moves=MIDDLE_GAME.split())
        ada.page.add_init_script(TIME_TO_ALL_ROWS)
        ada.protocol.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        first, *later = (time_to_draw(ada) for _ in range(6))
    return f"drawn after {first:.0f} ms on a first visit, and {statistics.median(later):.0f} ms on later ones"


def time_to_draw(device):
    device.open("/")
    return wait_until(lambda: device.page.evaluate("window.drawnAt"), "all the rows")


if __name__ == "__main__":
    main()
