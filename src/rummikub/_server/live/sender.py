"""Sends one socket's messages in order, without ever making the room wait."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Generator
from types import coroutine
from typing import Any

from rummikub._server.protocol.messages import Message
from rummikub._server.scheduling.shares import Share


class Sender:
    """Nearly every message can go at once. Only one that must wait gets a task, which costs more than it."""

    def __init__(self, write: Callable[[Message], Awaitable[None]], share: Share) -> None:
        """`write` begins in the task of whoever sends, so it must pause before it uses its own task."""
        self._write, self._share = write, share
        self._unsent: deque[Message] = deque()
        self._task: asyncio.Task[None] | None = None

    @property
    def backlog(self) -> int:
        return len(self._unsent)

    def send(self, message: Message) -> None:
        self._unsent.append(message)
        if len(self._unsent) == 1:
            writing = self._write_all()
            for awaited in writing.__await__():
                self._task = asyncio.create_task(self._go_on(writing, awaited))
                break

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _write_all(self) -> None:
        while self._unsent:
            await self._write(self._unsent[0])
            self._unsent.popleft()

    async def _go_on(self, writing: Coroutine[Any, Any, None], awaited: object) -> None:
        await _pause(awaited)
        await self._share.pay_for(writing)


@coroutine
def _pause(awaited: object) -> Generator[object, None, None]:
    yield awaited
