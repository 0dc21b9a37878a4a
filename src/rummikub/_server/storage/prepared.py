"""For the statements of every move, on which SQLAlchemy would spend more than the database does."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any, TypeVar

from sqlalchemy import Connection
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError

_T = TypeVar("_T")


class Prepared:
    """SQL that both databases take, with a `?` for each value."""

    def __init__(self, sql: str) -> None:
        self._by_style = {"qmark": sql, "pyformat": sql.replace("?", "%s")}

    def run(self, connection: Connection, *values: Any) -> int:
        """Returns the number of rows that it changed."""
        return self._execute(connection, values, lambda cursor: cursor.rowcount)

    def rows(self, connection: Connection, *values: Any) -> Sequence[Any]:
        return self._execute(connection, values, lambda cursor: cursor.fetchall())

    def _execute(
        self, connection: Connection, values: Sequence[Any], read: Callable[[DBAPICursor], _T]
    ) -> _T:
        """Needs a transaction that has begun. Its errors are SQLAlchemy's, like any other query's."""
        dialect = connection.dialect
        try:
            with closing(connection.connection.cursor()) as cursor:
                cursor.execute(self._by_style[dialect.paramstyle], values)
                return read(cursor)
        except dialect.loaded_dbapi.Error as error:
            raise DBAPIError.instance(None, None, error, dialect.loaded_dbapi.Error) from None
