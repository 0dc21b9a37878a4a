"""Runs long work on threads, one slice at a time, so that it can take turns and be dropped."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Generic, TypeVar

from rummikub._server.protocol.refusals import Refused
from rummikub._server.scheduling.shares import Share
from rummikub._solver.checkpoints import AT_CHECKPOINT

_SLICE_SECONDS = 0.002
_MOST_SECONDS = 10
# A search that has begun holds a thread, and up to 10 MB for the solver.
_MOST_BEGUN, _MOST_BEGUN_A_CLIENT, _MOST_BEGUN_A_DEVICE = 32, 6, 3
_MOST_WAITING = 256
# A slice that is later than this is in compiled code, which others can run beside.
_LONGEST_WAIT_FOR_A_SLICE = 0.005

_T = TypeVar("_T")


class Abandoned(BaseException):
    """Nobody is waiting for the result. Like a cancellation, it passes `except Exception`."""


class Searches:
    def __init__(self) -> None:
        self._waiting = 0
        self._begun = asyncio.Semaphore(_MOST_BEGUN)
        self._running = asyncio.Lock()

    async def run(
        self, work: Callable[[], _T], share: Share, device: str, has_left: Callable[[], Awaitable[bool]]
    ) -> _T:
        """Raises `Abandoned`, and stops `work` at its next checkpoint, once the client `has_left`."""
        if self._waiting >= _MOST_WAITING:
            raise Refused("too_many", "The coach is busy. Try again in a moment.")
        search = _Search(work)
        self._waiting += 1
        try:
            async with (
                share.places(_MOST_BEGUN_A_DEVICE, "searches", device),
                share.places(_MOST_BEGUN_A_CLIENT, "searches"),
                self._begun,
            ):
                while not search.result.done():
                    async with share.places(1, "slice"):
                        await share.turn(device)
                        if await has_left():
                            raise Abandoned
                        share.charge(await self._run_slice(search))
                    if search.seconds > _MOST_SECONDS and not search.result.done():
                        raise Refused(
                            "too_large", "This takes too long to work out here. Try the `rummikub` command."
                        )
            return search.result.result()
        finally:
            self._waiting -= 1
            search.stop()

    async def _run_slice(self, search: "_Search[_T]") -> float:
        before = search.seconds
        async with self._running:
            search.resume()
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_WAIT_FOR_A_SLICE):
                    await search.paused.wait()
        await search.paused.wait()
        return search.seconds - before


class _Search(Generic[_T]):
    """Work on a thread of its own, which runs from one `resume` to the first checkpoint after a slice."""

    def __init__(self, work: Callable[[], _T]) -> None:
        self.result: Future[_T] = Future()
        self.seconds = 0.0
        self.paused = asyncio.Event()
        self._work = work
        self._loop = asyncio.get_running_loop()
        self._thread = threading.Thread(target=self._run, name="search", daemon=True)
        self._may_go_on: SimpleQueue[bool] = SimpleQueue()
        self._pause_at = 0.0

    def resume(self) -> None:
        self.paused.clear()
        self._may_go_on.put(True)
        if self._thread.ident is None:
            self._thread.start()

    def stop(self) -> None:
        self._may_go_on.put(False)

    def _run(self) -> None:
        AT_CHECKPOINT.set(self._checkpoint)
        with suppress(Abandoned):
            self._wait_for_turn()
            try:
                self.result.set_result(self._work())
            except Exception as error:
                self.result.set_exception(error)
            self._report()

    def _checkpoint(self) -> None:
        if time.perf_counter() > self._pause_at:
            self._report()
            self._wait_for_turn()

    def _report(self) -> None:
        self.seconds = time.thread_time()
        self._loop.call_soon_threadsafe(self.paused.set)

    def _wait_for_turn(self) -> None:
        if not self._may_go_on.get():
            raise Abandoned
        self._pause_at = time.perf_counter() + _SLICE_SECONDS
