"""What is particular to SQLite."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event

from rummikub._server.storage.prepared import Prepared

_BUSY_SECONDS = 3
_BEGIN_READING = Prepared("BEGIN")
_BEGIN_WRITING = Prepared("BEGIN IMMEDIATE")


def engine(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    created = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True)
    event.listen(created, "connect", _configure)
    event.listen(created, "begin", _begin)
    return created


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out reads and DDL.
    connection.isolation_level = None
    # Damaged text must spoil one game, and not pass for a failure of the database.
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin(connection: Connection) -> None:
    options = connection.get_execution_options()
    if not options.get("bare"):
        (_BEGIN_WRITING if options.get("writes") else _BEGIN_READING).run(connection)


@contextmanager
def migrating(engine: Engine) -> Iterator[Connection]:
    with engine.execution_options(writes=True).begin() as connection:
        yield connection
    # Only now, since this changes the file, and one that is refused must stay as it was.
    with engine.execution_options(bare=True).connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
