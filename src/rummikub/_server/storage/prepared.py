"""For the statements of every move, on which SQLAlchemy would spend more than the database does."""

from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError


class Prepared:
    """SQL that both databases take, with a `?` for each value."""

    def __init__(self, sql: str) -> None:
        self._by_style = {"qmark": sql, "pyformat": sql.replace("?", "%s")}

    def run(self, connection: Connection, *values: Any) -> int:
        """Returns the number of rows that it changed. Its errors are SQLAlchemy's, like any other query's."""
        dialect, cursor = connection.dialect, connection.connection.cursor()
        try:
            cursor.execute(self._by_style[dialect.paramstyle], values)
            return cursor.rowcount
        except dialect.loaded_dbapi.Error as error:
            raise DBAPIError.instance(None, None, error, dialect.loaded_dbapi.Error) from None
        finally:
            cursor.close()
