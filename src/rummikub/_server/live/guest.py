"""An outside program among the computers. Tables share a few running copies of it."""

import asyncio
import logging

from rummikub._players.arena.program import Forfeit, split_command
from rummikub._rules.judge import judge
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
from rummikub._server.live.guest_process import GuestProcess
from rummikub._server.scheduling.shares import Share

MOST_PROCESSES = 8
_MOST_FOR_ONE_CLIENT = 6
_IDLE_SECONDS = 60
# In timeouts: how long a late copy is waited for.
_LATE_FACTOR = 5
_SECONDS_ON_THE_LOOP = 0.005

_log = logging.getLogger(__name__)


class Guest:
    def __init__(self, name: str, command: str, timeout: float) -> None:
        self._name, self._words, self._timeout = name, split_command(command), timeout
        # A copy is started only when none is idle, and the late one holds no place.
        self._places = asyncio.Semaphore(MOST_PROCESSES - 1)
        self._running: set[GuestProcess] = set()
        self._idle: dict[GuestProcess, asyncio.TimerHandle] = {}
        self._late: asyncio.Task[None] | None = None
        """Waits for the one copy whose table has gone on without it."""

    async def start(self) -> None:
        """One copy loads ahead of the first move."""
        async with self._places:
            process = self._new_process()
            await process.start(self._words)
            self._keep(process)
        await process.ended.wait()
        if process.fault and process in self._idle and not process.has_answered:
            self._warn("A guest failed at its start.", process.fault, process.last_noise)

    async def move(self, view: SeatView, share: Share) -> Table | None:
        """A legal table, or None to draw. Raises `Forfeit`, at the latest when the time is up."""
        await share.turn()
        share.charge(_SECONDS_ON_THE_LOOP)
        own_places = share.places(_MOST_FOR_ONE_CLIENT, "guest", self._name)
        try:
            async with asyncio.timeout(self._timeout) as time, own_places, self._places:
                return await self._ask(view, time)
        except TimeoutError:
            fault = Forfeit("stall", f"gave no answer within {self._timeout:g} seconds")
            self._warn("A guest draws.", fault)
            raise fault from None

    async def _ask(self, view: SeatView, time: asyncio.Timeout) -> Table | None:
        ready = self._take_idle()
        process = ready or self._new_process()
        try:
            if not ready:
                await process.start(self._words)
            process.ask(view)
            table = await process.answer()
            if table is not None and (refusal := judge(view.position, table)):
                raise Forfeit("illegal_move", f"moved illegally: {refusal.message.rstrip('.')}")
        except Forfeit as fault:
            self._end(process)
            self._warn("A guest draws.", fault, process.last_noise)
            raise
        except asyncio.CancelledError:
            # One that may be loading, or whose table was only left, is worth keeping.
            is_stuck = time.expired() and process.has_answered
            if is_stuck or (self._late and not self._late.done()):
                self._end(process)
            else:
                self._late = asyncio.create_task(self._keep_if_it_answers(process))
            raise
        self._keep(process)
        return table

    def _warn(self, message: str, fault: Forfeit, noise: bytes = b"") -> None:
        said = {"computer": self._name, "cause": f"It {fault}.", "stderr": noise.decode(errors="replace")}
        _log.warning(message, extra=said)

    def _new_process(self) -> GuestProcess:
        self._running.add(process := GuestProcess())
        return process

    def _take_idle(self) -> GuestProcess | None:
        while self._idle:
            process, timer = self._idle.popitem()
            timer.cancel()
            if not process.fault:
                return process
            self._end(process)
        return None

    def _keep(self, process: GuestProcess) -> None:
        self._idle[process] = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._retire, process)

    def _retire(self, process: GuestProcess) -> None:
        if len(self._idle) > 1:
            del self._idle[process]
            self._end(process)

    async def _keep_if_it_answers(self, process: GuestProcess) -> None:
        try:
            await asyncio.wait_for(process.answer(), _LATE_FACTOR * self._timeout)
            self._keep(process)
        except (TimeoutError, Forfeit):
            self._end(process)

    def _end(self, process: GuestProcess) -> None:
        process.fail(Forfeit("crash", "was ended"))
        self._running.discard(process)

    def close(self) -> None:
        for process in list(self._running):
            self._end(process)
