"""Runs the coach's searches off the event loop, with a bound on the queue and on the time."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.requests import Request

from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.inputs import hub_of

_MOST_WAITING = 32
_MOST_SECONDS = 10

_T = TypeVar("_T")


class Lane:
    """One thread, so that studies can never take more than that from the games being played."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._waiting = 0

    async def run(self, request: Request, work: Callable[[], _T]) -> _T:
        if self._waiting >= _MOST_WAITING:
            raise Refused("too_many", "The coach is busy. Try again in a moment.")
        self._waiting += 1
        try:
            await hub_of(request).node.computers.warm_up.wait_for("solver")
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1


QUICK = Lane("coach")
"""For what a visitor is waiting to see."""
SLOW = Lane("coach-estimates")
"""For what fills in later."""


def in_time(items: Iterable[_T]) -> Iterator[_T]:
    """Yields `items` until the work on them has cost this thread too much."""
    deadline = time.thread_time() + _MOST_SECONDS
    for item in items:
        if time.thread_time() > deadline:
            raise Refused("too_large", "This game takes too long to study here. Try `rummikub review FILE`.")
        yield item
