"""A player's page, cut down to what costs the least, so that one core can run thousands of them."""

import asyncio
import base64
import json
import random
import re
import secrets
from contextlib import asynccontextmanager, closing, suppress

_VERSION = re.compile(rb'"version":(\d+)')
_LENGTH = re.compile(rb"content-length: (\d+)")
_TEMPORARY = ("unavailable", "too_many")
_RETRY_SECONDS = 0.2
_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10


class _Socket(asyncio.Protocol):
    """Enough of a WebSocket client for this server, which never splits a message."""

    def __init__(self, request, on_message):
        self.lost = asyncio.Event()
        self._request, self._on_message = request, on_message
        self._buffer, self._upgraded = b"", False

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self._request)

    def connection_lost(self, error):
        self.lost.set()

    def send(self, payload, opcode=_TEXT, times=1):
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        if not self.transport.is_closing():
            # A mask of zeros leaves the payload as it is.
            self.transport.write((bytes([0x80 | opcode]) + length + bytes(4) + payload) * times)

    def data_received(self, data):
        self._buffer += data
        if not self._upgraded and b"\r\n\r\n" in self._buffer:
            self._upgraded, self._buffer = True, self._buffer.partition(b"\r\n\r\n")[2]
        while self._upgraded and (frame := self._next_frame()):
            opcode, payload = frame
            if opcode == _TEXT:
                self._on_message(payload)
            elif opcode == _PING:
                self.send(payload, _PONG)
            elif opcode == _CLOSE:
                self.transport.close()

    def _next_frame(self):
        buffer = self._buffer
        if len(buffer) < 2:
            return None
        start = {126: 4, 127: 10}.get(buffer[1], 2)
        end = start + (buffer[1] if start == 2 else int.from_bytes(buffer[2:start]))
        if len(buffer) < end:
            return None
        self._buffer = buffer[end:]
        return buffer[0] & 0x0F, buffer[start:end]


async def _read_body(reader, head):
    if length := _LENGTH.search(head):
        return await reader.readexactly(int(length[1]))
    body, size = b"", None
    while size != 0:
        size = int(await reader.readline(), 16)
        body += (await reader.readexactly(size + 2))[:-2]
    return body


class Page:
    """Like the real one, it connects again, to any node, and repeats a command until it is answered."""

    def __init__(self, ports, address=None, token=None):
        self.version = -1
        self._ports = ports
        self._headers = f"Host: 127.0.0.1\r\nCookie: rummikub={token or secrets.token_urlsafe(32)}\r\n"
        if address:
            self._headers += f"X-Forwarded-For: {address}\r\n"
        self._view = b""
        self._socket = self._task = self._command = self._answer = None
        self._has_view = False
        self._new_view = asyncio.Event()

    @property
    def view(self):
        """Parsed only when it is asked for."""
        return json.loads(self._view)

    @asynccontextmanager
    async def connection(self):
        """Gives a function that sends a request, and returns the answer's status and body."""
        reader, writer = await asyncio.open_connection("127.0.0.1", random.choice(self._ports))

        async def send(method, path, body):
            content = body.encode()
            head = f"{method} {path} HTTP/1.1\r\n{self._headers}Content-Length: {len(content)}\r\n\r\n"
            writer.write(head.encode() + content)
            answer = await reader.readuntil(b"\r\n\r\n")
            return int(answer.split()[1]), await _read_body(reader, answer)

        with closing(writer):
            yield send

    async def open_room(self, **wanted):
        async with self.connection() as send:
            status, answer = await send("POST", "/api/rooms", json.dumps(wanted))
        assert status == 200, answer
        return json.loads(answer)["code"]

    async def insist(self, path, body):
        """Posts until a node answers."""
        while True:
            with suppress(OSError, EOFError):
                async with self.connection() as send:
                    status, answer = await send("POST", path, json.dumps(body))
                if status != 503:
                    assert status == 200, answer
                    return json.loads(answer)
            await asyncio.sleep(_RETRY_SECONDS)

    async def open_and_close(self, path):
        reader, writer = await asyncio.open_connection("127.0.0.1", random.choice(self._ports))
        with closing(writer):
            writer.write(self._handshake(path))
            await reader.readuntil(b"\r\n\r\n")

    async def enter(self, code):
        self._task = asyncio.create_task(self._stay_connected(code))
        await self.reach(0)

    def _handshake(self, path):
        key = base64.b64encode(secrets.token_bytes(16)).decode()
        return (
            f"GET {path} HTTP/1.1\r\n{self._headers}Upgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {key}\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n"
        ).encode()

    async def _stay_connected(self, code):
        request = self._handshake(f"/api/rooms/{code}/socket")
        while True:
            try:
                _, self._socket = await asyncio.get_running_loop().create_connection(
                    lambda: _Socket(request, self._receive), "127.0.0.1", random.choice(self._ports)
                )
                await self._socket.lost.wait()
            except OSError:
                pass
            self._has_view = False
            await asyncio.sleep(_RETRY_SECONDS * random.uniform(0.5, 1))

    def _receive(self, message):
        if message.startswith(b'{"type":"view"'):
            self._view, self.version = message, int(_VERSION.search(message)[1])
            self._new_view.set()
            if not self._has_view:
                self._has_view = True
                asyncio.get_running_loop().call_soon(self._transmit)
        elif message.startswith(b'{"type":"answer"') and self._command:
            self._take_answer(json.loads(message))

    def _take_answer(self, answer):
        if answer["id"] != self._command["id"]:
            return
        if answer["refusal"] and answer["refusal"]["code"] in _TEMPORARY:
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._transmit)
        elif not self._answer.done():
            self._answer.set_result(answer["refusal"])

    def _transmit(self):
        if self._command and self._has_view:
            self._socket.send(json.dumps(self._command).encode())

    async def do(self, kind, **fields):
        """Returns once the command is acknowledged. Only legal ones are sent, so a refusal is a failure."""
        refusal = await self.attempt(kind, **fields)
        assert refusal is None, refusal

    def send_together(self, command, times):
        self._socket.send(command, times=times)

    async def attempt(self, kind, **fields):
        self._command = {"type": kind, "id": secrets.token_hex(6), "version": self.version, **fields}
        self._answer = asyncio.get_running_loop().create_future()
        self._transmit()
        refusal = await self._answer
        self._command = None
        return refusal

    async def reach(self, version):
        while self.version < version:
            self._new_view.clear()
            await self._new_view.wait()

    def close(self):
        if self._task:
            self._task.cancel()
        if self._socket:
            self._socket.transport.close()
