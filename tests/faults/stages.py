"""The two ways to run the service, each with all that can go wrong in it."""

from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gomoku_async.platform.jobs.lanes import LEASE
from gomoku_async.simulator.push_service import Answer, PushService
from tests.faults import faults
from tests.faults.cutter import Cutter
from tests.faults.faults import FakeClock, Fault
from tests.faults.receivers import TroubledRelay, every_channel
from tests.support.chat_services import ChatServices
from tests.support.databases import Postgres, Redis, migrate
from tests.support.proxies import make_certificate
from tests.support.relay import HANG
from tests.support.servers import NO_SEARCH, Embedded, Production

# Seconds: longer than a process waits for a connection.
_PAST_TIMEOUTS = 5
_HTTP_TROUBLE = {
    "hangs": Answer(504, delay=30),
    "answers 429": Answer(429, {"Retry-After": "3"}),
    "answers 500": Answer(500),
    "answers 410": Answer(410),
}
_WRONG_HOURS = {"set forward": 3, "set back": -3}
_MAIL_TROUBLE = {"hangs": HANG, "answers 451": "451 4.3.0 Try again later"}


class _Outside(NamedTuple):
    """The time, and the services through which players are told."""

    clock: FakeClock
    push_service: PushService
    receivers: list
    variables: dict
    faults: list[Fault]


class Stage(NamedTuple):
    urls: list[str]
    push_service: PushService
    faults: list[Fault]
    processes: list
    receivers: list


@contextmanager
def production(folder, durable=False):
    with ExitStack() as stack:
        outside = stack.enter_context(_outside(folder))
        postgres = stack.enter_context(Postgres(durable, **outside.clock.variables))
        redis = stack.enter_context(Redis(folder))
        database = postgres.create_database()
        migrate(postgres.url(database), folder)
        before_postgres = stack.enter_context(Cutter("postgres", postgres.port, folder))
        database_url = postgres.url(database).replace(f":{postgres.port}/", f":{before_postgres.port}/")
        options = {"webs": 2, "workers": 2} | outside.variables
        service = stack.enter_context(Production(folder, database_url, redis.url, **options))
        before_web = stack.enter_context(Cutter("http", service.webs[0].port, folder))
        deploy = partial(faults.deployed, service.variables)
        possible = [
            *(Fault("web killed", [web], faults.killed) for web in service.webs),
            *(Fault("worker killed", [worker], faults.killed) for worker in service.workers),
            Fault("all four killed", service.processes, faults.killed),
            Fault("worker frozen", service.workers[:1], partial(faults.frozen, LEASE.total_seconds())),
            Fault("deploy", [postgres, before_postgres, *service.processes], deploy),
            Fault("Postgres restarted", [postgres], faults.stopped),
            Fault("Postgres crashed", [postgres], faults.crashed),
            Fault("Postgres silent", [before_postgres], partial(faults.frozen, _PAST_TIMEOUTS)),
            Fault("rows locked", [postgres], partial(faults.rows_locked, database, _PAST_TIMEOUTS)),
            Fault("Redis silent", [redis], partial(faults.frozen, _PAST_TIMEOUTS)),
            Fault("Redis stopped", [redis], faults.stopped),
            Fault("Redis killed", [redis], faults.killed),
            Fault("Redis emptied", [redis], faults.emptied),
            Fault("answers from Postgres cut", [before_postgres], faults.cutting),
            Fault("answers to players cut", [before_web], faults.cutting),
            *outside.faults,
        ]
        urls = [f"http://127.0.0.1:{before_web.port}", service.webs[1].url]
        yield Stage(urls, outside.push_service, possible, service.processes, outside.receivers)


@contextmanager
def embedded(folder):
    with _outside(folder) as outside, Embedded(folder, **outside.variables) as server:
        possible = [
            Fault("killed", [server], faults.killed),
            Fault("restarted", [server], faults.stopped),
            Fault("disk full", [server], faults.disk_full),
            Fault("write lock held", [server], partial(faults.write_lock_held, _PAST_TIMEOUTS)),
            *outside.faults,
        ]
        yield Stage([server.url], outside.push_service, possible, [server], outside.receivers)


@contextmanager
def _outside(folder):
    make_certificate(folder)
    with (
        PushService() as push_service,
        ChatServices() as chats,
        TroubledRelay(folder) as relay,
        TemporaryDirectory(prefix="gomoku-clock-") as clock_folder,
    ):
        # Postgres may run as another user.
        Path(clock_folder).chmod(0o755)
        clock = FakeClock(Path(clock_folder))
        variables = chats.variables | relay.variables("http://gomoku.example.org") | NO_SEARCH
        variables |= clock.variables
        variables["GOMOKU_TRUSTED_ORIGINS"] = f"{push_service.origin},{chats.origin}"
        variables["GOMOKU_MAIL_PER_DAY"] = "1000000"
        targets = [
            ("push service", push_service, faults.answering, _HTTP_TROUBLE),
            ("chat service", chats, faults.answering, _HTTP_TROUBLE),
            ("mail relay", relay, faults.refusing_mail, _MAIL_TROUBLE),
            ("clock", clock, faults.wrong_time, _WRONG_HOURS),
        ]
        possible = [
            Fault(f"{name} {what}", [target], partial(cause, how))
            for name, target, cause, troubles in targets
            for what, how in troubles.items()
        ]
        yield _Outside(clock, push_service, every_channel(chats, relay), variables, possible)
