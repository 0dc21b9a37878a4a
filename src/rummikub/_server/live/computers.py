"""Lets computers think off the event loop."""

import asyncio
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from random import Random

from rummikub._players.cast import COMPUTERS
from rummikub._players.levels import choose_move
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
from rummikub._server import metrics
from rummikub._server.live.warm_up import WarmUp
from rummikub._server.protocol.basics import Level

_FULL_THINK_MS = 1000
_LEAST_THINK_MS = 5

_log = logging.getLogger(__name__)


class Computers:
    """Those that think long have their own threads, and get less time when they queue, to slow nobody."""

    def __init__(self) -> None:
        self._long_threads = max(1, (os.cpu_count() or 1) - 1)
        self._quick = ThreadPoolExecutor(1, "computer")
        self._long = ThreadPoolExecutor(self._long_threads, "long-move")
        self._long_moves = 0
        self.warm_up = WarmUp()

    async def choose(self, view: SeatView, level: Level) -> Table | None:
        computer = COMPUTERS[level]
        if computer.needs:
            await self.warm_up.wait_for(computer.needs)
        if not computer.thinks_long:
            return await asyncio.get_running_loop().run_in_executor(self._quick, self._think, view, level)
        self._long_moves += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._long, self._think, view, level)
        finally:
            self._long_moves -= 1

    def _think(self, view: SeatView, level: Level) -> Table | None:
        share = min(1, self._long_threads / max(1, self._long_moves))
        think_ms = max(_LEAST_THINK_MS, _FULL_THINK_MS * share**2)
        try:
            with metrics.THINK_SECONDS.labels(level).time():
                return choose_move(view, level, random=Random(), think_ms=think_ms)
        except Exception:
            _log.exception("A computer failed, and draws instead.", extra={"computer": level})
            return None

    def close(self) -> None:
        self._quick.shutdown(wait=False, cancel_futures=True)
        self._long.shutdown(wait=False, cancel_futures=True)
