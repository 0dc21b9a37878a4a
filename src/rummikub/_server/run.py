"""Runs the server on uvicorn."""

import socket
from collections.abc import Callable

import uvicorn

from rummikub._server.app import create_app
from rummikub._server.routes.reading import LONGEST_MESSAGE
from rummikub._server.settings import Settings


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()


def run(settings: Settings, listening: socket.socket, on_ready: Callable[[], None]) -> None:
    """Returns when the process is told to stop."""
    config = uvicorn.Config(
        create_app(settings),
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        # A little too large gets a refusal that says so. Far too large is not even read.
        ws_max_size=8 * LONGEST_MESSAGE,
        # Compression would double a socket's memory.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )
    server = _Server(config)
    server.on_ready = on_ready
    server.run([listening])
