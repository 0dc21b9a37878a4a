"""Opens a database by its URL, and brings its tables up to date."""

import os.path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from rummikub._rules.errors import RummikubError
from rummikub._server.storage import postgres, sqlite
from rummikub._server.storage.database import cause_of
from rummikub._server.storage.ratings import rate_history


def open_engine(address: str) -> Engine:
    url = _read_url(address)
    kind = sqlite if url.get_backend_name() == "sqlite" else postgres
    try:
        engine: Engine = kind.engine(url)
        try:
            with kind.migrating(engine) as connection:
                _migrate(connection)
        finally:
            engine.dispose()
    except (ArgumentError, DBAPIError, OSError) as error:
        # A query string may hold a password too.
        raise RummikubError(f"Cannot open the database {url.set(query={})}: {cause_of(error)}") from None
    return engine


def _read_url(address: str) -> URL:
    try:
        url = make_url(address.strip())
    except (ArgumentError, ValueError):
        pass
    else:
        if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
            return url
        if url.drivername == "sqlite" and not url.host and url.database not in (None, "", ":memory:"):
            # No shell expands a ~ in the middle of a URL.
            return url.set(database=os.path.expanduser(str(url.database)))
    raise RummikubError("The database must be given as sqlite:///FILE or postgresql://...")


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
    # Not in a migration, since it uses today's tables and ratings.
    if current == "0001":
        rate_history(connection)
