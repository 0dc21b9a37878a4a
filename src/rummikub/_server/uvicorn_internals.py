"""Every use of a part of uvicorn that it does not document. `benchmarks/server_tuning.py` measures each.

No setting of its own limits a request's head, or the time that a peer may stay silent or refuse to read,
or how much is parsed at a time.
"""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from rummikub._server.routes.inputs import LONGEST_MESSAGE, PATIENCE_SECONDS
from rummikub._server.scheduling.shares import CURRENT_SHARE, Share, Shares

_LONGEST_HEAD = 2 * LONGEST_MESSAGE
# One read can hold tens of thousands of frames, headers, chunks or requests, all parsed in one go.
_PIECE_BYTES = 256
_FRAMES_AT_ONCE = 4
_MOST_HEADERS = 128
_MOST_CHUNKS_A_READ = 1000
_MOST_PIPELINED = 32


class _WithDeadline(asyncio.Protocol):
    """Cuts the connection when it has waited too long for the peer."""

    transport: asyncio.Transport
    _deadline: asyncio.TimerHandle | None = None

    def _start_waiting(self) -> None:
        # Closing would wait for the peer to read what is buffered.
        if self._deadline is None:
            self._deadline = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._start_waiting()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()


class Socket(_WithDeadline, WebSocketsSansIOProtocol):
    """Parses a flood of frames piece by piece, in its client's turns."""

    _share: Share | None = None
    _frames_read = 0
    _parsing: asyncio.Task[None] | None = None

    async def receive(self) -> Any:
        self._share = CURRENT_SHARE.get()
        return await super().receive()

    def handle_events(self) -> None:
        self._frames_read += len(self.conn.events)
        super().handle_events()

    def data_received(self, data: bytes) -> None:
        if self._parsing:
            # Uvicorn reads on only to close the socket.
            return
        self._frames_read = 0
        for start in range(0, len(data), _PIECE_BYTES):
            if self.transport.is_closing():
                return
            if self._frames_read > _FRAMES_AT_ONCE:
                self._keep_reading_paused()
                share = self._share or Shares().of("", "sockets")
                self._parsing = asyncio.create_task(share.pay_for(self._parse_in_turns(share, data[start:])))
                return
            super().data_received(data[start : start + _PIECE_BYTES])

    async def _parse_in_turns(self, share: Share, data: bytes) -> None:
        for start in range(0, len(data), _PIECE_BYTES):
            await share.turn("frames")
            if self.transport.is_closing():
                return
            super().data_received(data[start : start + _PIECE_BYTES])
            self._keep_reading_paused()
        self._parsing, self.read_paused = None, not self.queue.empty()
        if not self.read_paused and not self.transport.is_closing():
            self.transport.resume_reading()

    def _keep_reading_paused(self) -> None:
        # With this flag set, uvicorn would read on as soon as its own queue is empty.
        self.read_paused = False
        if not self.transport.is_closing():
            self.transport.pause_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The frame parser is a generator that points back at its owner, with the buffers of both.
        self.conn.parser.close()


class Http(_WithDeadline, HttpToolsProtocol):
    _head_bytes: int | None = 0
    """How much has come of a request's head, which the parser would buffer without end."""

    _chunks_read = 0
    _running: RequestResponseCycle | None = None

    def data_received(self, data: bytes) -> None:
        self._chunks_read = 0
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > _LONGEST_HEAD:
                self.transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._running = cycle
        super()._start_asgi_task(cycle, app)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Of pipelined requests, uvicorn tells only the last that its client has left.
        if self._running and not self._running.response_complete:
            self._running.disconnected = True
        self._running = None

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0
        self._start_waiting()

    def on_header(self, name: bytes, value: bytes) -> None:
        _require_at_most(len(self.headers) + 1, _MOST_HEADERS)
        super().on_header(name, value)

    def on_body(self, body: bytes) -> None:
        self._chunks_read += 1
        _require_at_most(self._chunks_read, _MOST_CHUNKS_A_READ)
        super().on_body(body)

    def on_headers_complete(self) -> None:
        _require_at_most(len(self.pipeline) + 1, _MOST_PIPELINED)
        self._head_bytes = None
        self._stop_waiting()
        super().on_headers_complete()

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # The parser points back here, a cycle that only a full garbage collection would free.
        del self.parser


def _require_at_most(count: int, most: int) -> None:
    """Raising stops the parser, and uvicorn answers 400."""
    if count > most:
        raise ValueError("The request has too many parts.")
