"""Reaches into a server's database from outside, as an operator or an accident would."""

from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine, text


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
