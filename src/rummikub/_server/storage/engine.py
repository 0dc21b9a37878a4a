"""Opens a database by its URL, and brings its tables up to date."""

from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from rummikub._rules.errors import RummikubError

_BUSY_SECONDS = 3


def open_engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise RummikubError("The database must be given as sqlite:///FILE or postgresql://...")
    try:
        engine = _sqlite(url)
        with engine.execution_options(writes=True).begin() as connection:
            _migrate(connection)
        with engine.execution_options(bare=True).connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except (DBAPIError, OSError) as error:
        raise RummikubError(f"Cannot open the database {url}: {getattr(error, 'orig', error)}") from None
    return engine


def _sqlite(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: SqliteConnection, _record: object) -> None:
        # The driver's own transactions leave out reads and DDL.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        if not options.get("bare"):
            connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "rummikub._server.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise RummikubError(
            f"The database is from a newer release (format {current}). Upgrade rummikub to use it."
        )
    command.upgrade(config, "head")
