"""One open socket, as a room sees it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from rummikub._server.live.sender import Sender
from rummikub._server.protocol.messages import Message
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.views import Snapshot, room_view

_MOST_QUEUED = 128

_T = TypeVar("_T")


class Listener:
    """Sending never waits. A reader that falls too far behind is dropped, and catches up on reconnecting."""

    def __init__(self, player: str, sender: Sender) -> None:
        self.player, self.sender = player, sender
        self._dropped: Refused | None = None
        self._waiting: asyncio.Timeout | None = None
        self._game_id: str | None = None
        self._turns_sent = 0

    def send(self, message: Message) -> None:
        if self.sender.backlog >= _MOST_QUEUED:
            self.drop(Refused("too_many", "This page has fallen behind, and must connect again."))
        if not self._dropped:
            self.sender.send(message)

    def drop(self, reason: Refused) -> None:
        if not self._dropped:
            self._dropped = reason
            if self._waiting:
                self._waiting.reschedule(0)

    async def unless_dropped(self, wait: Callable[[], Awaitable[_T]]) -> _T:
        """Raises the reason once the reader is dropped. Only waiting is cut short, never a commit."""
        try:
            if not self._dropped:
                async with asyncio.timeout(None) as self._waiting:
                    return await wait()
        except TimeoutError:
            pass
        finally:
            self._waiting = None
        assert self._dropped
        raise self._dropped

    def show(self, snapshot: Snapshot) -> None:
        dealt = snapshot.room.dealt
        turns_from = self._turns_sent if dealt and dealt.id == self._game_id else 0
        self.send(room_view(snapshot, self.player, turns_from))
        if dealt:
            self._game_id, self._turns_sent = dealt.id, len(dealt.game.history)
