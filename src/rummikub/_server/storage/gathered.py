"""Lets the moves of one commit share their statements.

SQLite's driver lets go of the interpreter several times in each statement, and under load the writer
then waits for the event loop to give it back.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

from sqlalchemy import Connection

from rummikub._server.storage.prepared import Prepared

_KEY = "gathered"


class RowsDiffer(Exception):
    """One of the gathered rows changed nothing. Running each write alone shows which."""


class Gathered:
    """SQL with `{rows}` in the place of a list of VALUES, each of which is to change one row."""

    def __init__(self, sql: str, columns: int) -> None:
        self._sql, self._row = sql, f"({', '.join('?' * columns)})"

    def run(self, connection: Connection, *values: Any, may_wait: bool) -> bool:
        """Whether it changed its row. One that waits for the end of `gathering` is taken to."""
        waiting = connection.info.get(_KEY) if may_wait else None
        if waiting is None:
            return self.run_all(connection, [values])
        waiting.setdefault(self, []).append(values)
        return True

    def run_all(self, connection: Connection, rows: list[tuple[Any, ...]]) -> bool:
        statement = Prepared(self._sql.format(rows=", ".join([self._row] * len(rows))))
        return statement.run(connection, *chain.from_iterable(rows)) == len(rows)


@contextmanager
def gathering(connection: Connection) -> Iterator[None]:
    """Raises `RowsDiffer`, after which the transaction must be rolled back."""
    waiting: dict[Gathered, list[tuple[Any, ...]]] = {}
    connection.info[_KEY] = waiting
    try:
        yield
    finally:
        del connection.info[_KEY]
    if not all(statement.run_all(connection, rows) for statement, rows in waiting.items()):
        raise RowsDiffer
