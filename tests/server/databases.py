"""Reaches into a server's database from outside, as an operator or an accident would."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine, text


@contextmanager
def connected(database):
    url = database.replace("postgresql:", "postgresql+psycopg:")
    with create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as connection:
        yield connection


def sql(database, statement, **values):
    with connected(database) as connection:
        result = connection.execute(text(statement), values)
        return result.all() if result.returns_rows else None


def stored_turns(database, code):
    query = "SELECT count(*) FROM turns JOIN games ON games.id = turns.game WHERE games.room = :code"
    return sql(database, query, code=code)[0][0]


@contextmanager
def locked(database):
    """Nobody else can write."""
    with connected(database) as connection:
        if database.startswith("sqlite"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("BEGIN; LOCK uptime, rooms IN EXCLUSIVE MODE")
        yield
        connection.exec_driver_sql("ROLLBACK")


def restore_sample(database, name):
    """Fills an empty database from a dump, in tests/data, of one that an earlier release wrote."""
    is_sqlite = database.startswith("sqlite")
    with closing(sqlite3.connect(database.removeprefix("sqlite:///") if is_sqlite else ":memory:")) as sample:
        sample.executescript((Path(__file__).parent.parent / "data" / name).read_text(encoding="utf-8"))
        if not is_sqlite:
            _copy_rows(sample, database)


def _copy_rows(sample, database):
    (revision,) = sample.execute("SELECT version_num FROM alembic_version").fetchone()
    sample.row_factory = sqlite3.Row
    with connected(database) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "rummikub._server.storage:migrations")
        command.upgrade(config, revision)
        tables = MetaData()
        tables.reflect(connection)
        for table in tables.sorted_tables:
            if rows := list(map(dict, sample.execute(f"SELECT * FROM {table.name}"))):
                connection.execute(table.delete())
                connection.execute(table.insert(), rows)
        connection.commit()
