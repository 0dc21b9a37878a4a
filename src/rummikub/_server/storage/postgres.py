"""What is particular to PostgreSQL, through which several nodes share their rooms."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, text

from rummikub._rules.errors import RummikubError

_CHANNEL = "rummikub"
_MIGRATION_LOCK = int.from_bytes(b"rummikub")
_RELISTEN_SECONDS = 0.5
# Without these, a host that has vanished is waited for for many minutes. The URL can override them.
_CONNECTION = {
    "application_name": "rummikub",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
# The last keeps a frozen node from holding rows that the others need.
_TIMEOUTS = {"lock_timeout": "3s", "statement_timeout": "10s", "idle_in_transaction_session_timeout": "5s"}
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) AS notice")

_log = logging.getLogger(__name__)


def engine(url: URL) -> Engine:
    try:
        import_module("psycopg")
    except ImportError:
        advice = (
            "in the project's folder, run `scripts/setup --extra postgres` or `pip install '.[postgres]'`"
        )
        raise RummikubError(f"PostgreSQL needs a driver: {advice}.") from None
    complete = url.set(drivername="postgresql+psycopg", query={**_CONNECTION, **url.query})
    # A conditional write must wait for its rival and then match no row, which is this level's way.
    created = create_engine(complete, isolation_level="READ COMMITTED", hide_parameters=True)
    event.listen(created, "connect", _configure)
    return created


def _configure(connection: Any, _record: object) -> None:
    connection.execute("; ".join(f"SET {name} = '{time}'" for name, time in _TIMEOUTS.items()))
    connection.commit()


@contextmanager
def migrating(engine: Engine) -> Iterator[Connection]:
    """Nodes that start together take turns, and all but the first find nothing to do."""
    with engine.begin() as connection:
        for name in _TIMEOUTS:
            connection.exec_driver_sql(f"SET LOCAL {name} = '10min'")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        yield connection


def notify(connection: Connection, notices: list[str]) -> None:
    """They are delivered if and when the transaction commits."""
    connection.execute(_NOTIFY, {"notices": notices})


async def notices(engine: Engine) -> AsyncGenerator[str | None]:
    """Every node's notices. None comes each time that listening begins: any before it were missed."""
    import psycopg

    _, parameters = engine.dialect.create_connect_args(engine.url)
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(autocommit=True, **parameters) as connection:
                await connection.execute(f"LISTEN {_CHANNEL}")
                yield None
                async for notice in connection.notifies():
                    yield notice.payload
        except psycopg.Error as error:
            _log.debug("Not listening to the other nodes.", extra={"cause": type(error).__name__})
        await asyncio.sleep(_RELISTEN_SECONDS)
