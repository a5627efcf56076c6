"""A loopback proxy that can drop a connection in place of its answer: the work is done, and nobody hears.

It runs as a process of its own, since a thread would wait on the simulator for every packet.
"""

import asyncio
import random
import re
import signal
import sys
from functools import partial

import uvloop

from tests.support.processes import Process, free_port
from tests.support.programs import ROOT

_SHARE_CUT = 0.2
_ANSWERS = {
    "http": re.compile(rb"^HTTP/1.1 20"),
    # Postgres ends an answer with this when no transaction is open, so whatever it wrote is committed.
    "postgres": re.compile(rb"Z\0\0\0\x05I\Z"),
}


class Cutter(Process):
    def __init__(self, protocol, target_port, folder):
        self.port = free_port()
        command = [sys.executable, "-m", __name__, protocol, str(self.port), str(target_port)]
        super().__init__(command, folder / f"cutter-{self.port}.log", lambda: "ready" in self.log, cwd=ROOT)

    @property
    def cuts(self):
        return self.log.count("cut\n")

    def begin(self):
        self.send_signal(signal.SIGUSR1)

    def end(self):
        self.send_signal(signal.SIGUSR2)


async def _relay(source, sink, cuts=lambda _: False):
    try:
        while (data := await source.read(65536)) and not cuts(data):
            sink.write(data)
            await sink.drain()
    except OSError:
        pass
    finally:
        sink.close()


async def _connect(target_port, cuts, from_client, to_client):
    try:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", target_port)
    except OSError:
        to_client.close()
    else:
        await asyncio.gather(_relay(from_client, to_server), _relay(from_server, to_client, cuts))


async def _serve(protocol, port, target_port):
    def cuts(data):
        cut = cutting.is_set() and _ANSWERS[protocol].search(data) and random.random() < _SHARE_CUT
        if cut:
            print("cut", flush=True)
        return cut

    cutting, loop = asyncio.Event(), asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGUSR1, cutting.set)
    loop.add_signal_handler(signal.SIGUSR2, cutting.clear)
    server = await asyncio.start_server(partial(_connect, int(target_port), cuts), "127.0.0.1", int(port))
    print("ready", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(_serve(*sys.argv[1:]))
