"""Keeps the rooms that are in use in memory, and no others."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from rummikub._server.live.live_room import LiveRoom
from rummikub._server.live.node import Node
from rummikub._server.live.steward import OTHER_NODE_GRACE_SECONDS, Steward
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.requests import OpenRoom
from rummikub._server.rooms.create import create_room
from rummikub._server.rooms.play import due_at
from rummikub._server.rooms.room import Moment, Room
from rummikub._server.storage import nodes, rooms

_MOST_OVERDUE_AT_ONCE = 100

_log = logging.getLogger(__name__)


@dataclass
class _Entry:
    users: int = 0
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    live: LiveRoom | None = None
    steward: asyncio.Task[None] | None = None


class Hub:
    def __init__(self, node: Node) -> None:
        self.node = node
        self._entries: dict[str, _Entry] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.node.clock.beat()
        self.spawn(self.node.computers.prepare_solver())
        self.spawn(self._keep_beating())
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            with suppress(Refused):
                await self.node.database.write(lambda db: nodes.remove_node(db, self.node.id))
            self.node.computers.close()
            await self.node.database.close()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Starts background work that ends with the hub at the latest."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refused):
            _log.error("Background work failed.", exc_info=error)

    async def open(self, request: OpenRoom, visitor: str) -> str:
        while True:
            room = create_room(request, visitor, Moment(self.node.clock.now(), self.node.random))
            if await self._add(room):
                return room.code

    async def _add(self, room: Room) -> bool:
        return await self.node.database.write(lambda db: rooms.add_room(db, room, time.time()))

    @asynccontextmanager
    async def room(self, code: str) -> AsyncIterator[LiveRoom]:
        """The room, loaded for as long as anyone holds it."""
        entry = self._entries.setdefault(code, _Entry())
        entry.users += 1
        try:
            async with entry.loading:
                if entry.live is None:
                    stored = await self.node.database.read(lambda db: rooms.load_room(db, code, self.node.id))
                    entry.live = LiveRoom(self.node, stored)
                    entry.steward = self.spawn(Steward(entry.live).attend())
            yield entry.live
        finally:
            entry.users -= 1
            if entry.users == 0:
                del self._entries[code]
                if entry.steward:
                    entry.steward.cancel()

    def live_rooms(self) -> dict[str, LiveRoom]:
        return {code: entry.live for code, entry in self._entries.items() if entry.live}

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(nodes.BEAT_SECONDS)
            with suppress(Refused):
                await self._beat()
                await self._wake_overdue_rooms()

    async def _beat(self) -> None:
        downtime = self.node.clock.downtime
        beat = await self.node.clock.beat()
        for code, live in self.live_rooms().items():
            if beat.downtime != downtime and live.room.deadline:
                live.show_all()
            if beat.rejoined:
                self.spawn(live.save_presence())
            if code in beat.orphaned:
                self.spawn(live.refresh())

    async def _wake_overdue_rooms(self) -> None:
        """Plays on in rooms that nobody has open, or whose node has died."""
        before = self.node.clock.now() - OTHER_NODE_GRACE_SECONDS
        for code in await self.node.database.read(
            lambda db: rooms.overdue_rooms(db, before, _MOST_OVERDUE_AT_ONCE)
        ):
            entry = self._entries.get(code)
            if entry is None:
                self.spawn(self._play_on(code))
            elif entry.live:
                self.spawn(entry.live.refresh())

    async def _play_on(self, code: str) -> None:
        """Holds the room, so that its steward runs, while a turn is overdue."""
        try:
            async with self.room(code) as live:
                while True:
                    await asyncio.sleep(nodes.BEAT_SECONDS / 4)
                    if (due := due_at(live.room)) is None or due > self.node.clock.now():
                        return
        except Refused as refused:
            if refused.refusal.code == "unreadable":
                await self.node.database.write(lambda db: rooms.stop_waiting_for(db, code))
