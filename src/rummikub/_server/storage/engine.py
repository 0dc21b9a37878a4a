"""Opens a database by its URL, and brings its tables up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from rummikub._rules.errors import RummikubError
from rummikub._server.storage import postgres, sqlite
from rummikub._server.storage.database import cause_of
from rummikub._server.storage.ratings import rate_history


def _read_address(address: str) -> URL:
    scheme, separator, _ = address.strip().partition("://")
    if not separator or scheme not in (*sqlite.SCHEMES, *postgres.SCHEMES):
        raise RummikubError("The database must be given as sqlite:///FILE or postgresql://USER@HOST/NAME.")
    return (sqlite.read_url if scheme in sqlite.SCHEMES else postgres.read_url)(address.strip())


def existing_url(address: str) -> URL:
    """Opening a mistyped file would create it."""
    url = _read_address(address)
    if url.get_backend_name() == "sqlite" and not Path(str(url.database)).is_file():
        raise RummikubError(f"There is no database at {url.database}. Name it with --database.")
    return url


def open_engine(address: str, *, upgrade: bool = True) -> Engine:
    """Without `upgrade` it must be up to date, as a server of an older release may be running on it."""
    url = _read_address(address) if upgrade else existing_url(address)
    kind = sqlite if url.get_backend_name() == "sqlite" else postgres
    try:
        engine: Engine = kind.engine(url)
        try:
            with kind.migrating(engine) as connection:
                _migrate(connection, upgrade)
        finally:
            engine.dispose()
    except RummikubError:
        raise
    except UnicodeError:
        # Its own message would quote the character, which may be the password's.
        raise RummikubError("The database's address has a name or a character that cannot be sent.") from None
    except (SQLAlchemyError, CommandError, OSError, ValueError, TypeError, OverflowError) as error:
        raise RummikubError(f"Cannot open the database {_shown(url)}: {cause_of(error)}") from None
    return engine


def _shown(url: URL) -> str:
    """Without the login and the options, where passwords are."""
    port = f":{url.port}" if url.port else ""
    return f"{url.get_backend_name()}://{url.host or ''}{port}/{url.database or ''}"


def _migrate(connection: Connection, upgrade: bool) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "rummikub._server.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise RummikubError(
            f"The database is from a newer release (format {current}). Upgrade rummikub to use it."
        )
    if not upgrade and current != max(known):
        raise RummikubError("The database is empty or from an older release. Start the server on it first.")
    command.upgrade(config, "head")
    # Not in a migration, since it uses today's tables and ratings.
    if current == "0001":
        rate_history(connection)
