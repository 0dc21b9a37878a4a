"""What is particular to PostgreSQL, through which several nodes share their rooms."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

from rummikub._rules.errors import RummikubError
from rummikub._server.storage.postgres_address import read_address

SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")

_MIGRATION_LOCK = int.from_bytes(b"rummikub")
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


def read_url(address: str) -> URL:
    try:
        from psycopg.pq import Conninfo
    except ImportError:
        advice = (
            "in the project's folder, run `scripts/setup --extra postgres` or `pip install '.[postgres]'`"
        )
        raise RummikubError(f"PostgreSQL needs a driver: {advice}.") from None
    return read_address(address, [option.keyword.decode() for option in Conninfo.get_defaults()])


def engine(url: URL) -> Engine:
    # A pooler may run each transaction on another connection, which lacks the prepared statements.
    driver_options = {"prepare_threshold": None} if url.query.get("pgbouncer") == "true" else {}
    complete = url.set(query={**_CONNECTION, **url.query}).difference_update_query(["pgbouncer"])
    # A conditional write must wait for its rival and then match no row, which is this level's way.
    created = create_engine(
        complete, isolation_level="READ COMMITTED", hide_parameters=True, connect_args=driver_options
    )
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
