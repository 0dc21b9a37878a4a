"""A client's share of the processor: what its work has cost, and when it may go on."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from functools import lru_cache
from types import coroutine
from typing import Any, Literal, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from rummikub._solver.checkpoints import AT_CHECKPOINT

# How long a client works on the loop before the others have a turn.
_SLICE_SECONDS = 0.001
# Taking turns costs a third of the throughput, so a client that has had the server to itself takes fewer.
_ALONE_AFTER_SECONDS, _SLICE_ALONE_SECONDS, _ON_THREADS_ALONE = 2, 0.02, 4
_RESTED_AFTER_SECONDS = 0.005
# A client that uses more than its share is held to less, for as long as others are being served.
_REQUESTS_SHARE, _PLAY_SHARE, _HELD_TO = 0.25, 0.5, 0.125
_SECONDS_SAVED_UP = 0.15
_GIVE_WAY_SECONDS = 0.03
# A database that hangs must not keep a client's other requests from their refusals.
_LONGEST_WAIT_FOR_THREADS = 0.5
_REST_FOR_DATABASE_SECONDS = 0.002
_LONG_ON_THREAD_SECONDS = 0.01
_PAUSE_ON_THREAD_SECONDS = 0.0005
_MOST_CLIENTS_REMEMBERED = 10_000

Purpose = Literal["requests", "sockets", "computers", "downloads"]
"""A client has a share for each, so that a pupil's reviews do not slow the moves of the whole school."""

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Shares:
    def __init__(self) -> None:
        self.of: Callable[[str, Purpose], Share] = lru_cache(_MOST_CLIENTS_REMEMBERED)(self._new)
        self._served_last: Share | None = None
        self._last_wants_until = self._others_want_until = -math.inf
        self.at_database: set[Share] = set()

    def note_served(self, share: "Share", now: float) -> None:
        """`share` has worked within its size, so those beyond theirs give way for a while."""
        if share is not self._served_last:
            self._served_last, self._others_want_until = share, self._last_wants_until
        self._last_wants_until = now + _GIVE_WAY_SECONDS

    def wanted_until(self, besides: "Share") -> float:
        return self._others_want_until if besides is self._served_last else self._last_wants_until

    def _new(self, client: str, purpose: Purpose) -> "Share":
        return Share(self, client, _REQUESTS_SHARE if purpose == "requests" else _PLAY_SHARE)


class Share:
    """A client within its share never waits long. One beyond it gets little but time that nobody wants."""

    def __init__(self, shares: Shares, client: str, size: float) -> None:
        self._shares, self._client, self._size = shares, client, size
        self._paid_at = self._charged_at = -math.inf
        self._slice = 0.0
        self._was_held = False
        self._waiting = 0
        self._queue = asyncio.Lock()
        self._places: WeakValueDictionary[tuple[str, ...], asyncio.Semaphore] = WeakValueDictionary()
        self._on_threads = 0.0
        self._thread_finished = asyncio.Event()

    def for_purpose(self, purpose: Purpose) -> "Share":
        return self._shares.of(self._client, purpose)

    def places(self, count: int, *name: str) -> asyncio.Semaphore:
        """A queue of the client's own, so that only `count` of its pieces of work stand in a common one."""
        return self._places.setdefault(name, asyncio.Semaphore(count))

    def charge(self, seconds: float) -> None:
        now = time.monotonic()
        self._slice, self._charged_at = self._slice + seconds, now
        size = _HELD_TO if self._was_held and self._must_give_way(now) else self._size
        self._paid_at = max(self._paid_at, now - _SECONDS_SAVED_UP) + seconds / size
        if self._is_within_share(now):
            self._shares.note_served(self, now)

    def _is_within_share(self, now: float) -> bool:
        return self._paid_at < now - _SECONDS_SAVED_UP / 2

    def _must_give_way(self, now: float) -> bool:
        return now < self._shares.wanted_until(self) and not self._is_within_share(now)

    def _is_alone(self, now: float) -> bool:
        return now > self._shares.wanted_until(self) + _ALONE_AFTER_SECONDS

    def _has_used_slice(self, now: float) -> bool:
        return self._slice >= (_SLICE_ALONE_SECONDS if self._is_alone(now) else _SLICE_SECONDS)

    def _has_filled_threads(self, now: float) -> bool:
        return self._on_threads >= (_ON_THREADS_ALONE if self._is_alone(now) else 1)

    async def turn(self, device: str = "") -> bool:
        """Waits until the client may start some work, and says if it waited. Its devices alternate."""
        now = time.monotonic()
        if now > self._charged_at + _RESTED_AFTER_SECONDS and self._is_within_share(now):
            self._slice = 0
        has_queue = self._waiting and not self._is_alone(now)
        if not (has_queue or self._has_used_slice(now) or self._has_filled_threads(now)):
            return False
        self._waiting += 1
        try:
            async with self.places(1, "turn", device), self._queue:
                if self._has_filled_threads(time.monotonic()):
                    await self._wait_for_threads()
                if self._has_used_slice(time.monotonic()):
                    await self._give_way()
        finally:
            self._waiting -= 1
        return True

    async def _wait_for_threads(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_FOR_THREADS):
                while self._has_filled_threads(time.monotonic()):
                    self._thread_finished.clear()
                    await self._thread_finished.wait()

    async def _give_way(self) -> None:
        # A busy loop keeps the interpreter from the database's threads, and so holds up the others' moves.
        others_wait = len(self._shares.at_database) > (self in self._shares.at_database)
        is_beyond_share = self._paid_at > time.monotonic()
        await asyncio.sleep(_REST_FOR_DATABASE_SECONDS if others_wait else 0)
        self._was_held = is_beyond_share
        while (wait := min(self._paid_at, self._shares.wanted_until(self)) - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(max(wait, _SLICE_SECONDS))
        # Time that nobody else wanted is not owed.
        self._paid_at, self._slice = min(self._paid_at, time.monotonic()), 0

    def _give_way_on_thread(self, began: float) -> None:
        """Lets go of the interpreter, which the loop would otherwise wait for after each system call."""
        now, is_long = time.monotonic(), time.thread_time() - began > _LONG_ON_THREAD_SECONDS
        if self._must_give_way(now) or (is_long and now < self._shares.wanted_until(self)):
            time.sleep(_PAUSE_ON_THREAD_SECONDS)

    @contextmanager
    def on_thread(self, work: Callable[_P, _T], weight: float) -> Iterator[Callable[_P, _T]]:
        seconds = 0.0

        def timed(*args: _P.args, **kwargs: _P.kwargs) -> _T:
            nonlocal seconds
            began = time.thread_time()
            token = AT_CHECKPOINT.set(lambda: self._give_way_on_thread(began))
            try:
                return work(*args, **kwargs)
            finally:
                AT_CHECKPOINT.reset(token)
                seconds += time.thread_time() - began

        self._on_threads += weight
        if self._on_threads:
            self._shares.at_database.add(self)
        try:
            yield timed
        finally:
            self._on_threads -= weight
            if not self._on_threads:
                self._shares.at_database.discard(self)
            self._thread_finished.set()
            self.charge(seconds)

    async def pay_for(self, work: Awaitable[_T]) -> _T:
        """Runs `work`, and charges the time of each of its steps on the loop."""
        return await self._stepping(work.__await__())

    @coroutine
    def _stepping(self, work: Generator[Any, None, _T]) -> Generator[Any, None, _T]:
        thrown: BaseException | None = None
        while True:
            began = time.thread_time()
            try:
                awaited = work.throw(thrown) if thrown else work.send(None)
            except StopIteration as finished:
                result: _T = finished.value
                return result
            finally:
                thrown = None
                self.charge(time.thread_time() - began)
            try:
                yield awaited
            except BaseException as error:
                thrown = error


CURRENT_SHARE: ContextVar[Share | None] = ContextVar("current_share", default=None)
"""That of the client whose request or socket started this task. The server's own upkeep has none."""


def current_share() -> Share:
    share = CURRENT_SHARE.get()
    assert share, "Only a client's request or socket has a share."
    return share


def charged(work: Callable[_P, _T], weight: float = 1) -> AbstractContextManager[Callable[_P, _T]]:
    """Gives `work` to be run on a thread, at the current client's expense.

    While the weights of a client's work add up to 1 it starts no more, so it cannot fill a thread's queue.
    """
    share = CURRENT_SHARE.get()
    return share.on_thread(work, weight) if share else nullcontext(work)
