"""Lets computers think off the event loop."""

import asyncio
import logging
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

from rummikub._players.levels import choose_move, warm_up
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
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
        self.solver_ready = asyncio.Event()

    async def prepare_solver(self) -> None:
        """Compiling would hold the interpreter for seconds, so another process fills the cache."""
        try:
            script = f"from {warm_up.__module__} import warm_up; warm_up()"
            compiler = await asyncio.create_subprocess_exec(
                sys.executable, "-c", script, start_new_session=True
            )
            try:
                await compiler.wait()
            finally:
                if compiler.returncode is None:
                    compiler.kill()
                    await compiler.wait()
            await asyncio.get_running_loop().run_in_executor(self._deep, warm_up)
        finally:
            self.solver_ready.set()

    async def choose(self, view: SeatView, level: Level) -> Table | None:
        if level not in _WITHOUT_SOLVER:
            await self.solver_ready.wait()
        if level != "master":
            return await asyncio.get_running_loop().run_in_executor(self._quick, self._think, view, level)
        self._masters_thinking += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._deep, self._think, view, level)
        finally:
            self._masters_thinking -= 1

    def _think(self, view: SeatView, level: Level) -> Table | None:
        share = min(1, self._master_threads / max(1, self._masters_thinking))
        think_ms = max(_LEAST_THINK_MS, _FULL_THINK_MS * share**2)
        try:
            return choose_move(view, level, random=Random(), think_ms=think_ms)
        except Exception:
            _log.exception("A %s computer failed, and draws instead.", level)
            return None

    def close(self) -> None:
        self._quick.shutdown(cancel_futures=True)
        self._deep.shutdown(cancel_futures=True)
