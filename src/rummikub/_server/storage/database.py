"""Runs queries off the event loop. One thread writes, and commits all that is waiting together."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from rummikub._server.protocol.refusals import Refused

_T = TypeVar("_T")
_Query = Callable[[Connection], Any]

_log = logging.getLogger(__name__)


class Database:
    """A failure of the database raises the refusal `unavailable`."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writing = engine.execution_options(writes=True)
        self._readers = ThreadPoolExecutor(2, "database-reader")
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._waiting: list[tuple[_Query, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[Connection], _T]) -> _T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, query)
        except SQLAlchemyError as error:
            raise _unavailable(error) from error

    def _read(self, query: Callable[[Connection], _T]) -> _T:
        with self._engine.connect() as connection:
            return query(connection)

    async def write(self, query: Callable[[Connection], _T]) -> _T:
        """Returns once the write is committed. `query` may be run again after a rollback."""
        done: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._waiting.append((query, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            queries = [query for query, _ in batch]
            outcomes = await asyncio.get_running_loop().run_in_executor(self._writer, self._commit, queries)
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)

    def _commit(self, queries: list[_Query]) -> list[Any]:
        """Each query's result, or the exception that it is to raise."""
        begun = False
        try:
            with self._writing.begin() as connection:
                begun = True
                return [query(connection) for query in queries]
        except Exception as error:
            if begun and len(queries) > 1:
                # One query's fault must not fail the others.
                return [self._commit([query])[0] for query in queries]
            return [_unavailable(error) if isinstance(error, SQLAlchemyError) else error] * len(queries)

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()


def _unavailable(error: SQLAlchemyError) -> Refused:
    _log.warning("The database failed: %s", getattr(error, "orig", error))
    return Refused("unavailable", "The server cannot reach its saved games just now. Try again in a moment.")
