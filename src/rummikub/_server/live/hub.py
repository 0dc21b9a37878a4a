"""Keeps the rooms that are in use in memory, and no others."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from rummikub._server import metrics
from rummikub._server.live.autoplay import Autoplay
from rummikub._server.live.live_room import LiveRoom
from rummikub._server.live.node import Node
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.requests import OpenFriends, OpenRoom, OpenSolo
from rummikub._server.rooms.create import create_room
from rummikub._server.rooms.room import Moment, Room
from rummikub._server.storage import moderation, rooms

_log = logging.getLogger(__name__)


@dataclass
class _Entry:
    users: int = 0
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    live: LiveRoom | None = None
    autoplay: asyncio.Task[None] | None = None


class Hub:
    def __init__(self, node: Node) -> None:
        self.node = node
        self._entries: dict[str, _Entry] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        metrics.ROOMS.set_function(lambda: len(self._entries))

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Starts background work that ends with the hub at the latest."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refused):
            _log.error("Background work failed.", exc_info=error)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def open(self, request: OpenRoom, player: str) -> str:
        if isinstance(request, OpenFriends):
            await self.node.database.read(lambda db: moderation.require_welcome(db, player))
        rating = (
            await self.node.rating_of(player) if isinstance(request, OpenSolo) and request.match_me else None
        )
        while True:
            now = await self.node.clock.settled()
            moment = Moment(now, self.node.random, rating=rating, guests=self.node.settings.guests)
            room = create_room(request, player, moment)
            if await self._add(room):
                metrics.ROOMS_OPENED.labels(room.policy.kind).inc()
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
                    entry.autoplay = self.spawn(Autoplay(entry.live).run())
            yield entry.live
        finally:
            entry.users -= 1
            if entry.users == 0:
                del self._entries[code]
                if entry.autoplay:
                    entry.autoplay.cancel()

    def is_in_use(self, code: str) -> bool:
        """True also while the room is being loaded."""
        return code in self._entries

    def codes_in_use(self) -> list[str]:
        return list(self._entries)

    def live_rooms(self) -> list[LiveRoom]:
        return [entry.live for entry in self._entries.values() if entry.live]

    def count_sockets(self) -> int:
        return sum(len(live.audience.listeners) for live in self.live_rooms())
