"""Runs the server on uvicorn."""

import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

import uvicorn

from rummikub._server import metrics, uvicorn_internals
from rummikub._server.app import create_app
from rummikub._server.routes.inputs import LONGEST_MESSAGE
from rummikub._server.settings import Settings

_MOST_OPEN_FILES = 65536

_log = logging.getLogger(__name__)


def run(settings: Settings, listening: socket.socket, on_ready: Callable[[], None]) -> NoReturn:
    """Serves until the process is told to stop, and then ends it."""
    server = uvicorn.Server(_config(settings))
    metrics_port = metrics.serve(*settings.metrics) if settings.metrics else None
    _tune_process()

    def stop(*_: object) -> None:
        server.should_exit = True

    # Uvicorn handles these only once its loop runs, and raises them again when it has stopped.
    for stopping in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stopping, stop)
    # The socket is listening already, so whoever comes at once is only kept waiting for a moment.
    on_ready()
    _log.info("Started.", extra={"port": listening.getsockname()[1], "metrics_port": metrics_port})
    server.run([listening])
    _log.info("Stopped.")
    # All is saved. A thread may still be compiling, or waiting for a dead database: it is not waited for.
    os._exit(0)


def _config(settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(settings),
        http=uvicorn_internals.Http,
        ws=uvicorn_internals.Socket,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        backlog=socket.SOMAXCONN,
        # A little too large gets a refusal that says so. Far too large is not even read.
        ws_max_size=8 * LONGEST_MESSAGE,
        # Compression would double a socket's memory.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )


def _tune_process() -> None:
    # The writer needs the interpreter back after each statement, and would wait 5 ms each time.
    sys.setswitchinterval(0.0005)
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(ceiling, _MOST_OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
