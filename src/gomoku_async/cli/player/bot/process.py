import os
import re
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

_REFUSAL = re.compile(r"(ERROR|UNKNOWN)\b.*", re.IGNORECASE)
_SECONDS_TO_END = 1


class EngineFailure(Exception):
    """The engine died, hung or made no sense, and has to be started again."""


class EngineRefusal(EngineFailure):
    """The engine answered ERROR or UNKNOWN."""


class EngineProcess:
    def __init__(self, command: Sequence[str]) -> None:
        # An engine is someone else's program, and has no use for the bot's token.
        environment = {name: value for name, value in os.environ.items() if name != "GOMOKU_TOKEN"}
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment,
                encoding="utf-8",
                errors="replace",
                # Ctrl-C is for the bot, which then ends its engines in good order.
                start_new_session=True,
            )
        except OSError as error:
            raise EngineFailure(f"{command[0]} can't be started: {error.strerror}") from None
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def ask(self, lines: Sequence[str], answer: re.Pattern[str], seconds: float) -> str:
        """Skips whatever else the engine prints, such as a banner or its thoughts."""
        self._send(lines)
        give_up_at = time.monotonic() + seconds
        with suppress(Empty):
            while (left := give_up_at - time.monotonic()) > 0:
                if (line := self._lines.get(timeout=left)) is None:
                    raise EngineFailure("The engine exited")
                if _REFUSAL.fullmatch(line):
                    raise EngineRefusal(f"The engine said: {line[:200]}")
                if answer.fullmatch(line):
                    return line
        raise EngineFailure(f"The engine gave no answer in {seconds:.0f} s")

    def close(self) -> None:
        self._send(["END"])
        try:
            self._process.wait(_SECONDS_TO_END)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _send(self, lines: Sequence[str]) -> None:
        # An engine that has exited is noticed by the end of its output.
        with suppress(OSError):
            print(*lines, sep="\n", file=self._process.stdin, flush=True)

    def _listen(self) -> None:
        for line in self._process.stdout or ():
            self._lines.put(line.strip())
        self._lines.put(None)
