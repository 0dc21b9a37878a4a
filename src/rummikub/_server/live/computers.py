"""Lets computers think off the event loop."""

import asyncio
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from random import Random

from rummikub._players.levels import choose_move
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
from rummikub._server import metrics
from rummikub._server.live.warm_up import WarmUp
from rummikub._server.protocol.basics import Level

_FULL_THINK_MS = 1000
_LEAST_THINK_MS = 5
_WITHOUT_SOLVER: tuple[Level, ...] = ("beginner", "casual")

_log = logging.getLogger(__name__)


class Computers:
    """Masters have threads of their own, and think for less when they queue, so they slow nobody else."""

    def __init__(self) -> None:
        self._master_threads = max(1, (os.cpu_count() or 1) - 1)
        self._quick = ThreadPoolExecutor(1, "computer")
        self._deep = ThreadPoolExecutor(self._master_threads, "master")
        self._masters_thinking = 0
        self.warm_up = WarmUp()
        self.solver_ready = self.warm_up.solver

    async def choose(self, view: SeatView, level: Level) -> Table | None:
        if level not in _WITHOUT_SOLVER:
            await self.solver_ready.wait()
        if level != "master":
            return await asyncio.get_running_loop().run_in_executor(self._quick, self._think, view, level)
        await self.warm_up.master.wait()
        self._masters_thinking += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._deep, self._think, view, level)
        finally:
            self._masters_thinking -= 1

    def _think(self, view: SeatView, level: Level) -> Table | None:
        share = min(1, self._master_threads / max(1, self._masters_thinking))
        think_ms = max(_LEAST_THINK_MS, _FULL_THINK_MS * share**2)
        try:
            with metrics.THINK_SECONDS.labels(level).time():
                return choose_move(view, level, random=Random(), think_ms=think_ms)
        except Exception:
            _log.exception("A computer failed, and draws instead.", extra={"computer": level})
            return None

    def close(self) -> None:
        self._quick.shutdown(wait=False, cancel_futures=True)
        self._deep.shutdown(wait=False, cancel_futures=True)
