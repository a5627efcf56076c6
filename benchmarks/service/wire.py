"""An HTTP client that does almost nothing, since it shares the machine with what it measures."""

import asyncio
from urllib.parse import urlsplit

import httptools
import msgspec


class Wire(asyncio.Protocol):
    """One kept-alive connection, with one request at a time."""

    # The client's address, as a proxy would pass it on.
    forwarded_for = None

    @classmethod
    async def to(cls, url):
        address = urlsplit(url)
        _, wire = await asyncio.get_running_loop().create_connection(cls, address.hostname, address.port)
        return wire

    def connection_made(self, transport):
        self._transport = transport
        self._parser = httptools.HttpResponseParser(self)
        self._answer = None

    def connection_lost(self, error):
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionError("The server closed the connection."))

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_body(self, chunk):
        self._body += chunk

    def on_message_complete(self):
        self._answer.set_result(self._parser.get_status_code())

    async def send(self, method, path, token=None, **fields):
        """The answer's body, undecoded. Any refusal ends the benchmark."""
        body = msgspec.json.encode(fields) if fields else b""
        head = f"{method} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n"
        head += "Content-Type: application/json\r\n" + (f"Authorization: Bearer {token}\r\n" if token else "")
        head += f"X-Forwarded-For: {self.forwarded_for}\r\n" if self.forwarded_for else ""
        self._body, self._answer = b"", asyncio.get_running_loop().create_future()
        self._transport.write(f"{head}\r\n".encode() + body)
        if (status := await self._answer) >= 300:
            raise RuntimeError(f"{method} {path}: {status} {self._body.decode()}")
        return self._body

    async def ask(self, method, path, token=None, **fields):
        return msgspec.json.decode(await self.send(method, path, token, **fields))

    def close(self):
        self._transport.close()


async def share_out(url, work, items, clients=16):
    """Does `work(wire, item)` for every item, on so many connections. The results are in the items' order."""
    waiting, results = iter(enumerate(items)), {}

    async def client():
        wire = await Wire.to(url)
        for number, item in waiting:
            results[number] = await work(wire, item)
        wire.close()

    await asyncio.gather(*(client() for _ in range(clients)))
    return [results[number] for number in sorted(results)]
