"""The manager's side of the Gomocup protocol. Each question holds the whole position, so an engine
can serve many matches in turn and loses nothing when it is started again."""

import re
from collections.abc import Sequence
from contextlib import suppress
from threading import Lock

from gomoku_async.cli.player.bot.process import EngineFailure, EngineProcess, EngineRefusal
from gomoku_async.client import Match
from gomoku_async.engine.gomocup.game import read_move, write_move
from gomoku_async.engine.gomocup.settings import RULE_CODES, ProtocolError
from gomoku_async.rules import PASS, Rule

_PAIR = r"-?[0-9]+ *, *-?[0-9]+"
_OK = re.compile("OK", re.IGNORECASE)
_MOVE = re.compile(rf"(SUGGEST +)?{_PAIR}", re.IGNORECASE)
_SWAP2_ANSWER = re.compile(rf"SWAP|{_PAIR}( +{_PAIR}){{0,2}}", re.IGNORECASE)
# An engine may compile itself, or load a network, before it says OK.
_SECONDS_TO_START = 300
_GRACE_SECONDS = 5
_ENDLESS_MS = 1_000_000_000


class Engine:
    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._process: EngineProcess | None = None
        self._terms: tuple[str, int] | None = None
        self._knows_swap2 = True
        self._may_start = Lock()

    def prepare(self, rule: str, size: int) -> EngineProcess:
        """A process with an empty board."""
        if self._process and self._terms == (rule, size):
            # RESTART is optional, and the engine may have died since its last move.
            with suppress(EngineFailure):
                self._process.ask(["RESTART"], _OK, _GRACE_SECONDS)
                return self._process
        self.close()
        with self._may_start:
            process = self._process = EngineProcess(self._command)
        process.ask([f"INFO rule {RULE_CODES[Rule(rule)]}", f"START {size}"], _OK, _SECONDS_TO_START)
        self._terms = rule, size
        return process

    def move(self, match: Match, seconds: float) -> str:
        stones = [
            f"{write_move(move, match.size)},{1 + (len(match.moves) - number) % 2}"
            for number, move in enumerate(match.moves)
            if move != PASS
        ]
        return self._ask(match, ["BOARD", *stones, "DONE"] if stones else ["BEGIN"], _MOVE, seconds)[0]

    def swap2(self, match: Match, seconds: float) -> list[str] | None:
        """The stones that the engine adds: none if it takes black, and None if it doesn't know Swap2."""
        if self._knows_swap2:
            stones = [write_move(move, match.size) for move in match.moves]
            try:
                return self._ask(match, ["SWAP2BOARD", *stones, "DONE"], _SWAP2_ANSWER, seconds)
            except EngineFailure as failure:
                self._knows_swap2 = not isinstance(failure, EngineRefusal)
                # It may go on to complain about each of the other lines.
                self.close()
        return None

    def close(self) -> None:
        process, self._process, self._terms = self._process, None, None
        if process:
            process.close()

    def retire(self) -> None:
        """Closes for good, so that a thread which is still asking leaves no new process behind."""
        self._may_start.acquire()
        self.close()

    def _ask(self, match: Match, question: list[str], form: re.Pattern[str], seconds: float) -> list[str]:
        limits = {
            "rule": RULE_CODES[Rule(match.rule)],
            "timeout_turn": round(seconds * 1000),
            "timeout_match": _ENDLESS_MS,
            "time_left": _ENDLESS_MS,
        }
        lines = [*(f"INFO {name} {value}" for name, value in limits.items()), *question]
        answer = self.prepare(match.rule, match.size).ask(lines, form, 2 * seconds + _GRACE_SECONDS)
        try:
            return [read_move(pair, match.size) for pair in re.findall(_PAIR, answer)]
        except ProtocolError as error:
            raise EngineFailure(f"The engine's move is none: {error}") from None
