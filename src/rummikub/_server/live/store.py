"""One room's reads and writes, and what its pages are told when those fail."""

import time
from contextlib import suppress
from typing import TypeVar

from rummikub._server.live.audience import Audience
from rummikub._server.live.node import Node
from rummikub._server.protocol.messages import Saving
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import Draft, Room
from rummikub._server.storage import nodes, rooms
from rummikub._server.storage.database import Notice, Query

_T = TypeVar("_T")


class RoomStore:
    def __init__(self, node: Node, code: str, audience: Audience) -> None:
        self._node, self._code, self._audience = node, code, audience
        self.is_failing = False

    async def load(self, known: Room) -> rooms.StoredRoom:
        try:
            return await self._node.database.read(
                lambda db: rooms.load_room(db, self._code, self._node.id, known)
            )
        except Refused as refused:
            if refused.refusal.code == "unavailable":
                self.report_failure()
            else:
                for listener in self._audience.listeners:
                    listener.drop(refused)
            raise

    async def save(self, before: Room, room: Room) -> bool:
        """False if another node has changed the room since `before`."""
        present = self._audience.present
        return await self._write(lambda db: rooms.save_room(db, before, room, time.time(), present))

    async def save_draft(self, seat: int, draft: Draft) -> None:
        await self._write(lambda db: rooms.save_draft(db, self._code, seat, draft))

    async def delete(self) -> None:
        await self._write(lambda db: rooms.delete_rooms(db, [self._code]))

    async def save_presence(self, players: set[str]) -> None:
        """If this fails, the room is checked again later."""
        with suppress(Refused):
            await self._write(lambda db: nodes.save_presence(db, self._node.id, self._code, players))

    async def _write(self, query: Query[_T]) -> _T:
        try:
            return await self._node.database.write(query, Notice(self._code))
        except Refused:
            self.report_failure()
            raise

    def report_failure(self) -> None:
        """Tells the players that nothing can be saved. A write that failed may have landed all the same."""
        self._node.in_doubt.add(self._code)
        if not self.is_failing:
            self.is_failing = True
            self._audience.tell(Saving(ok=False))

    def report_recovery(self) -> None:
        if self.is_failing and self._code not in self._node.in_doubt:
            self.is_failing = False
            self._audience.tell(Saving(ok=True))
