"""Runs queries off the event loop. One thread writes, and commits all that is waiting together."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, nullcontext
from typing import Any, NamedTuple, TypeVar, cast

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import InterfaceError, OperationalError, SQLAlchemyError

from rummikub._server import metrics
from rummikub._server.protocol.channel import Topic
from rummikub._server.protocol.refusals import Refused
from rummikub._server.scheduling.shares import CURRENT_SHARE, charged
from rummikub._server.storage import postgres_notices
from rummikub._server.storage.changes import Change, take_changes
from rummikub._server.storage.gathered import gathering

# Less than a page waits before it takes silence for a lost connection.
_PATIENCE_SECONDS = 4
_LARGEST_BATCH = 200
_SECONDS_BETWEEN_WARNINGS = 10
# The moves of a whole club share a commit. Other writes, such as a new room, cost much more.
_ROOM_WRITE_WEIGHT, _OTHER_WRITE_WEIGHT = 1 / 32, 1 / 2

_T = TypeVar("_T")
Query = Callable[[Connection], _T]

_log = logging.getLogger(__name__)


class Notice(NamedTuple):
    """Tells the other nodes that a room was written to, or passes on a `reaction` that is not stored."""

    room: str
    reaction: str = ""


class _Write(NamedTuple):
    query: Query[Any]
    notice: Notice | None
    done: asyncio.Future[Any]

    def lock_order(self) -> tuple[bool, str]:
        """Nodes that lock rooms in the same order cannot deadlock."""
        return (False, self.notice.room) if self.notice else (True, "")


class Database:
    """A database that fails, or takes too long, raises the refusal `unavailable`."""

    def __init__(self, engine: Engine, node: str, on_changes: Callable[[set[Change]], None]) -> None:
        self._node = node
        self._on_changes = on_changes
        self._engine = engine
        self._is_shared = engine.dialect.name == "postgresql"
        self._writing = engine.execution_options(writes=True)
        # All the statements of a read must see one instant, as they do in SQLite.
        self._reading = (
            engine.execution_options(isolation_level="REPEATABLE READ") if self._is_shared else engine
        )
        self._readers = ThreadPoolExecutor(2, "database-reader")
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None
        self._warned_at = -math.inf

    async def read(self, query: Query[_T]) -> _T:
        with charged(self._read) as read:
            return await self._await(self._on_reader(lambda: read(query)))

    async def _on_reader(self, read: Callable[[], _T]) -> _T:
        """A client has one reader at most, however long its reads take."""
        share = CURRENT_SHARE.get()
        async with share.places(1, "read") if share else nullcontext():
            return await asyncio.get_running_loop().run_in_executor(self._readers, read)

    def _read(self, query: Query[_T]) -> _T:
        with self._reading.begin() as connection:
            return query(connection)

    async def write(self, query: Query[_T], notice: Notice | None = None) -> _T:
        """Returns once the write is committed. After `unavailable` it is not known whether it was.

        `query` may be run again after a rollback.
        """
        done: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        with charged(query, _ROOM_WRITE_WEIGHT if notice else _OTHER_WRITE_WEIGHT) as write:
            self._waiting.append(_Write(write, notice, done))
            if self._committing is None or self._committing.done():
                self._committing = asyncio.create_task(self._commit_waiting())
            return await self._await(done)

    async def announce(self, notice: Notice) -> None:
        if self._is_shared:
            await self.write(lambda _: None, notice)

    async def notices(self) -> AsyncIterator[Notice | Change | None]:
        """What the other nodes announce. None says that some may have been missed."""
        if not self._is_shared:
            return
        async with aclosing(postgres_notices.notices(self._engine)) as heard:
            async for text in heard:
                match text and text.split(" ", 2):
                    case None:
                        yield None
                    case [node, "*", change] if node != self._node:
                        key, topic = change.split()
                        yield Change(key, cast(Topic, topic))
                    case [node, room, reaction] if node != self._node:
                        yield Notice(room, reaction)

    async def _await(self, outcome: Awaitable[_T]) -> _T:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await outcome
        except (SQLAlchemyError, TimeoutError) as error:
            metrics.DATABASE_FAILURES.inc()
            if time.monotonic() - self._warned_at > _SECONDS_BETWEEN_WARNINGS:
                self._warned_at = time.monotonic()
                _log.warning("The database failed.", extra={"cause": cause_of(error)})
            raise unavailable() from None

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while waiting := [write for write in self._waiting if not write.done.cancelled()]:
            batch, self._waiting = waiting[:_LARGEST_BATCH], waiting[_LARGEST_BATCH:]
            batch.sort(key=_Write.lock_order)
            changes: set[Change] = set()
            with metrics.COMMIT_SECONDS.time():
                outcomes = await loop.run_in_executor(self._writer, self._commit, batch, changes)
            self._on_changes(changes)
            for write, outcome in zip(batch, outcomes, strict=True):
                if write.done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    write.done.set_exception(outcome)
                else:
                    write.done.set_result(outcome)

    def _commit(self, batch: list[_Write], committed: set[Change]) -> list[Any]:
        """Each query's result, or the exception that it is to raise. `committed` gains their changes."""
        try:
            with self._writing.begin() as connection:
                # A transaction that was rolled back may have left some.
                take_changes(connection)
                # On PostgreSQL the rooms must be locked one by one, in order.
                with nullcontext() if self._is_shared or len(batch) == 1 else gathering(connection):
                    results = [write.query(connection) for write in batch]
                changes = take_changes(connection)
                if self._is_shared:
                    self._notify(connection, [write.notice for write in batch if write.notice], changes)
            committed |= changes
            return results
        except Exception as error:
            if len(batch) == 1 or isinstance(error, OperationalError | InterfaceError):
                return [error] * len(batch)
        # One query's own fault must not fail the others.
        return [self._commit([write], committed)[0] for write in batch]

    def _notify(self, connection: Connection, notices: list[Notice], changes: set[Change]) -> None:
        texts = [f"{self._node} {room} {reaction}" for room, reaction in notices]
        texts += [f"{self._node} * {key} {topic}" for key, topic in changes]
        if texts:
            postgres_notices.notify(connection, texts)

    async def close(self) -> None:
        if self._committing:
            await asyncio.wait([self._committing], timeout=_PATIENCE_SECONDS)
        self._readers.shutdown(wait=False, cancel_futures=True)
        self._writer.shutdown(wait=False, cancel_futures=True)
        self._engine.dispose()


def unavailable() -> Refused:
    return Refused("unavailable", "The server cannot reach its saved games just now. Try again in a moment.")


def cause_of(error: Exception) -> str:
    """The first line only, since PostgreSQL goes on to quote the row."""
    return str(getattr(error, "orig", error)).partition("\n")[0] or "it did not answer in time"
