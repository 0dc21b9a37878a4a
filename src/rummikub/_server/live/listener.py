"""One open socket, as a room sees it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rummikub._server.protocol.messages import Message
from rummikub._server.rooms.views import Scene, room_view

_MOST_QUEUED = 128


class Listener:
    """Sending never waits. A reader that falls too far behind is dropped, and catches up on reconnecting."""

    def __init__(self, visitor: str) -> None:
        self.visitor = visitor
        self.outbox: asyncio.Queue[str] = asyncio.Queue(_MOST_QUEUED)
        self._dropped = False
        self._waiting: asyncio.Timeout | None = None
        self._game_id: str | None = None
        self._turns_sent = 0

    def send(self, message: Message) -> None:
        if self._dropped:
            return
        if not self.outbox.full():
            self.outbox.put_nowait(message.model_dump_json())
            return
        self._dropped = True
        if self._waiting:
            self._waiting.reschedule(0)

    @asynccontextmanager
    async def until_dropped(self) -> AsyncIterator[None]:
        """Raises `TimeoutError` once the reader is dropped. Only waiting is cut short, never a commit."""
        if self._dropped:
            raise TimeoutError
        try:
            async with asyncio.timeout(None) as self._waiting:
                yield
        finally:
            self._waiting = None

    def show(self, scene: Scene) -> None:
        dealt = scene.room.dealt
        turns_from = self._turns_sent if dealt and dealt.id == self._game_id else 0
        self.send(room_view(scene, self.visitor, turns_from))
        if dealt:
            self._game_id, self._turns_sent = dealt.id, len(dealt.game.history)
