"""Upgrades the previous release while people play on it: python -m benchmarks.upgrade --help"""

import json
import re
import signal
import sqlite3
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

import click

from gomoku_async.platform.settings import DATABASE_FILE
from gomoku_async.simulator.push_service import PushService
from tests.releases import previous
from tests.support.databases import Postgres, Redis
from tests.support.people import Person, wait_for_push
from tests.support.processes import Process, free_port
from tests.support.servers import GOMOKU, NO_SEARCH, Web, Worker, environment, run_gomoku
from tests.support.waiting import wait_until

# A newer worker retries once a minute what an older one has parked.
_PATIENCE = 120
_ERROR_LINE = re.compile(r'^.*(?:"level": "error"|\[error\s*\]).*$', re.MULTILINE)


@click.command()
@click.argument("mode", type=click.Choice(["production", "embedded"]))
@click.option("--turns", default=1000, show_default=True, type=click.IntRange(1), help="In each stage.")
@click.option("--tables", default=20, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=1, show_default=True)
def main(mode, turns, tables, seed):
    """Start the previous release, upgrade it while its own simulator plays, and check the history."""
    if not previous.is_in_history():
        raise click.ClickException(previous.MISSING)
    folder = Path(tempfile.mkdtemp(prefix="gomoku-upgrade-"))
    click.echo(f"The logs and the histories go to {folder}")
    with ExitStack() as stack:
        upgrade = Upgrade(folder, stack, turns, ["--tables", str(tables), "--seed", str(seed)])
        {"production": production, "embedded": embedded}[mode](upgrade)
        failed = [name for name, has_passed in upgrade.checks() if not has_passed]
    if failed:
        raise click.ClickException(f"Failed: {', '.join(failed)}")
    click.echo("\nNothing was lost.")


def production(upgrade):
    postgres = upgrade.stack.enter_context(Postgres(durable=True))
    redis, database = upgrade.stack.enter_context(Redis(upgrade.folder)), postgres.create_database()
    upgrade.variables |= {"DATABASE_URL": postgres.url(database), "REDIS_URL": redis.url}
    upgrade.count = lambda rows: int(postgres.sql(f"SELECT count(*) FROM {rows}", database))
    subprocess.run([*previous.GOMOKU, "migrate"], env=environment(**upgrade.old_variables), check=True)
    webs, workers = [upgrade.old_web() for _ in range(2)], [upgrade.old_worker() for _ in range(2)]
    upgrade.simulate_old(webs)
    upgrade.play("The old release")

    subprocess.run([GOMOKU, "migrate"], env=environment(**upgrade.variables), check=True)
    upgrade.play("The old release, migrated")
    assert all(web.is_ready() for web in webs), "A load balancer would drop the old web processes"

    # The manual replaces the workers first. This order is harder: only old ones meet the new jobs.
    new_web = upgrade.replace(webs[0])
    newcomers = Newcomers(new_web.url, upgrade.push_service)
    upgrade.simulate_new(new_web)
    upgrade.play("One new web process")
    upgrade.replace(workers[0])
    upgrade.play("Old and new side by side")

    upgrade.replace(webs[1])
    upgrade.replace(workers[1])
    upgrade.play("The new release")
    newcomers.wait_until_served()


def embedded(upgrade):
    def count(rows):
        with closing(sqlite3.connect(upgrade.folder / "data" / DATABASE_FILE)) as database:
            return database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]

    upgrade.count = count
    web = upgrade.old_web()
    upgrade.simulate_old([web])
    upgrade.play("The old release")

    new_web = upgrade.replace(web)
    upgrade.say("Stopped, backed up, migrated and started")
    newcomers = Newcomers(new_web.url, upgrade.push_service)
    upgrade.simulate_new(new_web)
    upgrade.play("The new release")
    newcomers.wait_until_served()


class Upgrade:
    """The processes of both releases. The mode sets `count`, which counts rows in its database."""

    def __init__(self, folder, stack, turns, simulator_options):
        self.folder, self.stack = folder, stack
        self.push_service = stack.enter_context(PushService())
        self._turns, self._simulator_options, self._began = turns, simulator_options, time.monotonic()
        self._push_ports = {"old": free_port(), "new": free_port()}
        self._old, self._new, self._simulators = [], [], {}
        origins = [self.push_service.origin, *(f"http://127.0.0.1:{p}" for p in self._push_ports.values())]
        self.variables = NO_SEARCH | {
            "GOMOKU_CONTACT": "operator@example.org",
            "GOMOKU_DATA_DIR": folder / "data",
            "GOMOKU_RATE_LIMITS": "off",
            "GOMOKU_SECRET": "a secret that only this benchmark uses",
            "GOMOKU_TRUSTED_ORIGINS": ",".join(origins),
        }
        for name in "old", "new", "release":
            (folder / name).mkdir()
        self._release = previous.unpack(folder / "release")

    @property
    def old_variables(self):
        return self.variables | self._release

    def old_web(self):
        return self._start(
            self._old, Web(self.folder / "old", self.old_variables, (*previous.GOMOKU, "serve"))
        )

    def old_worker(self):
        log = self.folder / "old" / f"worker-{len(self._old)}.log"
        return self._start(self._old, Worker(log, self.old_variables, (*previous.GOMOKU, "worker")))

    def replace(self, old):
        old.stop()
        if isinstance(old, Web):
            return self._start(self._new, Web(self.folder / "new", self.variables, port=old.port))
        return self._start(self._new, Worker(self.folder / "new" / old.log_path.name, self.variables))

    def simulate_old(self, webs):
        self._simulate("old", previous.GOMOKU, self._release, [web.url for web in webs])

    def simulate_new(self, web):
        self._simulate("new", [GOMOKU], {}, [web.url])

    def play(self, stage):
        enough = self.count("turns") + self._turns
        while self.count("turns") < enough:
            for simulator in self._simulators.values():
                assert simulator.running, simulator.log
            time.sleep(0.5)
        self.say(stage)

    def say(self, what):
        click.echo(f"{time.monotonic() - self._began:5.0f} s {self.count('turns'):8,} turns  {what}")

    def checks(self):
        """Gives each check's name, and whether it passed."""
        for simulator in self._simulators.values():
            simulator.send_signal(signal.SIGINT)
        for simulator in self._simulators.values():
            wait_until(lambda each=simulator: not each.running, "the simulator to end", _PATIENCE)
        self.say("Read back")
        yield "the old simulator", self._check_old_history()
        click.echo(f"\nThe new simulator\n{self._simulators['new'].log.strip()}")
        yield "the new simulator", "No violation." in self._simulators["new"].log
        _show_errors("old", self._old)
        yield "the new processes' logs", not _show_errors("new", self._new)
        wait_until(lambda: not self.count("outbox WHERE error IS NOT NULL"), "failed jobs", _PATIENCE)
        self.say("Every job that failed has been done")
        verified = run_gomoku("verify", **self.variables)
        click.echo(f"\n{verified.stdout}{verified.stderr}".rstrip())
        yield "gomoku verify", verified.returncode == 0

    def _check_old_history(self):
        """An old process answers 500 for a newer match. A new one that did would also log an error."""
        file = self.folder / "old" / "history.json"
        history = json.loads(file.read_text())
        others = [each for each in history["surprises"] if not each.endswith(" answered 500.")]
        repeated = len(history["surprises"]) - len(others)
        checked = file.with_name("history-without-500s.json")
        checked.write_text(json.dumps(history | {"surprises": others}))
        click.echo(f"\nThe old simulator\n{'Sent again, on 500':<20}{repeated:,}")
        command = [*previous.GOMOKU, "simulate", "--check", checked]
        return subprocess.run(command, env=environment(**self._release)).returncode == 0

    def _simulate(self, age, gomoku, variables, urls):
        options = ["--moves", str(10**9), "--push-port", str(self._push_ports[age]), *self._simulator_options]
        command = [*gomoku, "simulate", *urls, *options, "--history", self.folder / age / "history.json"]
        simulator = Process(command, self.folder / age / "simulator.log", env=environment(**variables))
        self._simulators[age] = self.stack.enter_context(simulator)

    def _start(self, processes, process):
        processes.append(self.stack.enter_context(process))
        return process


def _show_errors(age, processes):
    lines = [line for process in processes for line in _ERROR_LINE.findall(process.log)]
    kinds = Counter(json.loads(line)["event"] if line.startswith("{") else line for line in lines)
    click.echo(f"\nErrors that {age} processes logged: {len(lines):,}")
    for kind, times in kinds.most_common():
        click.echo(f"{times:8,}  {kind}")
    return lines


class Newcomers:
    """They leave rows, jobs and events that the previous release doesn't know."""

    def __init__(self, url, push_service):
        self._ada, self._bo, cy, leaver = (Person(url, name) for name in ("Ada", "Bo", "Cy", "Di"))
        self._phone = self._bo.subscribe(push_service)
        self._ada.move(self._ada.invite(self._bo, rule="caro_freestyle"), "h8")
        self._ada.ask("POST", "/matches", rule="renju", opening="taraguchi10", opponent="anyone")
        cy.ask("POST", "/queue", rule="caro_freestyle")
        cy.ask("POST", "/me/vacation")

        # More than a deletion clears up before its answer, so that the rest needs its job.
        self._left = [self._ada.invite(leaver) for _ in range(35)]
        leaver.request("DELETE", "/me").raise_for_status()

        self._cup = self._ada.ask("POST", "/tournaments", name="Cup", format="swiss")
        entrants = [Person(url, name) for name in ("Eve", "Finn", "Gus", "Hal")]
        path = f"/tournaments/{self._cup['id']}"
        for player in entrants:
            player.ask("POST", f"{path}/join", invite=self._cup["invite"]["token"])
        self._ada.ask("POST", f"{path}/start")
        self._entrant = entrants[0]
        for player, match in {m["id"]: (p, m) for p in entrants for m in _matches_of(p)}.values():
            player.ask("POST", f"/matches/{match['id']}/resign")

    def wait_until_served(self):
        wait_for_push(self._phone, "h8")
        wait_until(lambda: all(self._ada.look(each)["outcome"] for each in self._left), "the deletion")
        wait_until(lambda: len(_matches_of(self._entrant)) == 2, "the second round", _PATIENCE)


def _matches_of(player):
    return player.ask("GET", "/matches")["items"]


if __name__ == "__main__":
    main()
