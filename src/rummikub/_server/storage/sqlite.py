"""What is particular to SQLite."""

import os.path
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url

from rummikub._rules.errors import RummikubError
from rummikub._server.storage.prepared import Prepared

SCHEMES = ("sqlite", "sqlite+pysqlite")

_NOT_A_FILE = "An SQLite database must be a file, given as sqlite:///FILE."
_OPTION_TYPES: dict[str, Callable[[Any], object]] = {
    "timeout": float,
    "cached_statements": int,
    "detect_types": int,
}
_BUSY_SECONDS = 3
_BEGIN_READING = Prepared("BEGIN")
_BEGIN_WRITING = Prepared("BEGIN IMMEDIATE")


def read_url(address: str) -> URL:
    url = make_url(address) if address.partition("://")[2].startswith("/") else None
    if not url or url.database in (None, "", ":memory:"):
        raise RummikubError(_NOT_A_FILE)
    for name, value in url.query.items():
        try:
            _OPTION_TYPES.get(name, str)(value)
        except (TypeError, ValueError):
            raise RummikubError(
                f"The database's option {name} must be one number, not {value!r:.40}."
            ) from None
    # No shell expands a ~ in the middle of a URL.
    return url.set(database=os.path.expanduser(str(url.database)))


def engine(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    driver_options = {"timeout": _BUSY_SECONDS, "check_same_thread": False}
    created = create_engine(url, connect_args=driver_options, hide_parameters=True)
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
        # With uri=true there are more ways to ask for a database in memory, which no two threads would share.
        if not connection.exec_driver_sql("SELECT file FROM pragma_database_list").scalar():
            raise RummikubError(_NOT_A_FILE)
        yield connection
    # Only now, since this changes the file, and one that is refused must stay as it was.
    with engine.execution_options(bare=True).connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
