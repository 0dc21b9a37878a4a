"""Tells the other nodes of a write, and hears of theirs, through PostgreSQL's NOTIFY and LISTEN."""

import asyncio
import logging
import threading
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import SQLAlchemyError

_CHANNEL = "rummikub"
_RETRY_SECONDS = 0.5
_TRIAL_SECONDS = 5
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) AS notice")

_log = logging.getLogger(__name__)


def notify(connection: Connection, notices: list[str]) -> None:
    """They are delivered if and when the transaction commits."""
    connection.execute(_NOTIFY, {"notices": notices})


async def notices(engine: Engine) -> AsyncGenerator[str | None]:
    """Every node's notices. None comes each time that listening begins: any before it were missed."""
    loop, stop = asyncio.get_running_loop(), threading.Event()
    heard: asyncio.Queue[str | None] = asyncio.Queue()

    def deliver(notice: str | None) -> None:
        # The loop may have closed.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(heard.put_nowait, notice)

    # A thread, since psycopg's async connections cannot run on Windows's event loop.
    threading.Thread(target=_listen, args=(engine, deliver, stop), name="listener", daemon=True).start()
    try:
        while True:
            yield await heard.get()
    finally:
        stop.set()


def _listen(engine: Engine, deliver: Callable[[str | None], None], stop: threading.Event) -> None:
    import psycopg

    _, parameters = engine.dialect.create_connect_args(engine.url)
    has_warned = False
    while not stop.is_set():
        try:
            with psycopg.connect(autocommit=True, **parameters) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                if not _hears_a_trial(engine, connection):
                    _warn("No notice arrives. With several nodes, a pooler must be in session mode.")
                elif has_warned:
                    _log.info("Listening to the other nodes again.")
                has_warned = False
                deliver(None)
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_RETRY_SECONDS):
                        deliver(notice.payload)
        except (psycopg.Error, SQLAlchemyError) as error:
            if not has_warned:
                _warn(str(error).partition("\n")[0])
            has_warned = True
        stop.wait(_RETRY_SECONDS)


def _hears_a_trial(engine: Engine, listening: Any) -> bool:
    """A pooler in transaction mode accepts LISTEN, and then passes nothing on."""
    with engine.begin() as connection:
        notify(connection, ["trial"])
    return bool(list(listening.notifies(timeout=_TRIAL_SECONDS, stop_after=1)))


def _warn(cause: str) -> None:
    _log.warning("Not listening to the other nodes.", extra={"cause": cause})
