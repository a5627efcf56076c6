import sys

import pytest

from gomoku_async.simulator.checks.checker import check
from gomoku_async.simulator.history import History
from gomoku_async.simulator.summary import kinds_of_match, summarize
from tests.faults import stages
from tests.faults.ordeal import endure
from tests.support.processes import free_port
from tests.support.servers import NO_SEARCH, Embedded, run_gomoku

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files")


@pytest.mark.timeout(600)
@pytest.mark.parametrize("set_up", [stages.production, pytest.param(stages.embedded, marks=on_linux)])
async def test_one_of_every_fault_breaks_no_promise(set_up, tmp_path):
    history = History(seed=1)
    with set_up(tmp_path) as stage:
        struck = await endure(stage, history, tables=10, faults=len(stage.faults), moves=200)
    print(summarize(history), f"The logs are in {tmp_path}")
    assert check(history) == []
    told_by = {wait.told for match in history.matches.values() for wait in match.waits}
    assert told_by >= {"email", "discord", "slack", "ntfy", "telegram"}
    assert set(kinds_of_match(history)) == {"two players", "series", "Swiss", "teams", "computer"}
    assert set(struck) == {fault.name for fault in stage.faults}


def test_the_command_plays_on_a_server_and_says_what_it_found(tmp_path):
    port = free_port()
    with Embedded(tmp_path, GOMOKU_TRUSTED_ORIGINS=f"http://127.0.0.1:{port}", **NO_SEARCH) as server:
        played = run_gomoku("simulate", server.url, "--moves", 60, "--tables", 5, "--push-port", port)
        untrusted = run_gomoku("simulate", server.url, "--tables", 1, "--push-port", free_port())
    assert (played.returncode, played.stdout.splitlines()[-1:]) == (0, ["No violation."]), played
    assert untrusted.returncode == 2
    assert "GOMOKU_TRUSTED_ORIGINS=http://127.0.0.1:" in untrusted.stderr
