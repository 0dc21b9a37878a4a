"""Every use of a part of uvicorn that it does not document. `benchmarks/server_tuning.py` measures each.

No setting of its own limits a request's head, or the time that a peer may stay silent or refuse to read.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from rummikub._server.routes.inputs import LONGEST_MESSAGE, PATIENCE_SECONDS

_LONGEST_HEAD = 2 * LONGEST_MESSAGE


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
    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The frame parser is a generator that points back at its owner, with the buffers of both.
        self.conn.parser.close()


class Http(_WithDeadline, HttpToolsProtocol):
    _head_bytes: int | None = 0
    """How much has come of a request's head, which the parser would buffer without end."""

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > _LONGEST_HEAD:
                self.transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0
        self._start_waiting()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._stop_waiting()
        super().on_headers_complete()

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # The parser points back here, a cycle that only a full garbage collection would free.
        del self.parser
