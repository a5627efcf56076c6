import os
import random
import signal
import socket
import subprocess
from contextlib import suppress

from tests.support.waiting import wait_until


def free_port():
    # Below the range of outgoing connections, one of which could take the port while its server restarts.
    while True:
        port = random.SystemRandom().randrange(12000, 32000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Process:
    """A program with its children, which a test can stop, kill, freeze and start again."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, log_path, is_ready=lambda: True, **popen_options):
        self.command = command
        self.log_path = log_path
        self.is_ready = is_ready
        self.popen_options = popen_options
        self._popen = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def pid(self):
        return self._popen.pid

    @property
    def running(self):
        return self._popen is not None and self._popen.poll() is None

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def start(self):
        self.launch()
        return self.wait_until_ready()

    def launch(self):
        with self.log_path.open("a") as log:
            self._popen = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.popen_options,
            )

    def wait_until_ready(self):
        try:
            wait_until(lambda: not self.running or self.is_ready(), f"{self.command} to start", timeout=150)
            assert self.running, f"{self.command} exited:\n{self.log}"
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        """Asks politely, and returns the exit status."""
        self.send_signal(self.stop_signal)
        return self._popen.wait(timeout=60)

    def send_signal(self, number):
        self._popen.send_signal(number)

    def kill(self):
        if self.running:
            os.killpg(self.pid, signal.SIGKILL)
            self._popen.wait()

    def restart(self):
        if self.running:
            self.stop()
        return self.start()

    def freeze(self):
        os.killpg(self.pid, signal.SIGSTOP)

    def thaw(self):
        os.killpg(self.pid, signal.SIGCONT)
