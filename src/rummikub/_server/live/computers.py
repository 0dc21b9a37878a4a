"""Lets computers think off the event loop."""

import asyncio
import logging
import os
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

from rummikub._players.cast import COMPUTERS
from rummikub._players.levels import choose_move
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
from rummikub._server import metrics
from rummikub._server.live.guest import Guest
from rummikub._server.live.warm_up import WarmUp
from rummikub._server.protocol.terms import Level
from rummikub._server.scheduling.shares import CURRENT_SHARE, Share, Shares
from rummikub._server.settings import Settings

_FULL_THINK_MS = 1000
_LEAST_THINK_MS = 5
_SECONDS_TO_SAVE_AND_SHOW = 0.004
# The rest of a long move is mostly compiled code, which holds nobody up.
_MOST_SECONDS_CHARGED = 0.05

_log = logging.getLogger(__name__)


class Computers:
    """Clients' computers take turns. Those that think long have own threads, and less time in a queue."""

    def __init__(self, settings: Settings) -> None:
        self._long_threads = max(1, (os.cpu_count() or 1) - 1)
        self._quick = ThreadPoolExecutor(1, "computer")
        self._long = ThreadPoolExecutor(self._long_threads, "long-move")
        self._long_moves: Counter[Share] = Counter()
        self._own_share = Shares().of("", "computers")
        self.warm_up = WarmUp()
        self.guests = {
            name: Guest(name, command, settings.guest_seconds) for name, command in settings.guests.items()
        }

    async def choose(self, view: SeatView, level: Level) -> Table | None:
        """A guest may raise `Forfeit`."""
        # The client that had the room loaded pays.
        share = (CURRENT_SHARE.get() or self._own_share).for_purpose("computers")
        if guest := self.guests.get(level):
            return await guest.move(view, share)
        computer = COMPUTERS[level]
        if computer.needs:
            await self.warm_up.wait_for(computer.needs)
        return await (self._long_move if computer.thinks_long else self._quick_move)(share, view, level)

    async def _quick_move(self, share: Share, view: SeatView, level: Level) -> Table | None:
        async with share.places(1, "quick move"):
            await share.turn()
            share.charge(_SECONDS_TO_SAVE_AND_SHOW)
            with share.on_thread(self._think, 0) as think:
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._quick, think, view, level, _FULL_THINK_MS)

    async def _long_move(self, share: Share, view: SeatView, level: Level) -> Table | None:
        self._long_moves[share] += 1
        try:
            async with share.places(self._long_threads, "long move"):
                await share.turn()
                part = min(1, self._long_threads / len(self._long_moves) / self._long_moves[share])
                think_ms = max(_LEAST_THINK_MS, _FULL_THINK_MS * part**2)
                loop, began = asyncio.get_running_loop(), time.monotonic()
                table = await loop.run_in_executor(self._long, self._think, view, level, think_ms)
                share.charge(_SECONDS_TO_SAVE_AND_SHOW + min(time.monotonic() - began, _MOST_SECONDS_CHARGED))
                return table
        finally:
            self._long_moves -= Counter([share])

    def _think(self, view: SeatView, level: Level, think_ms: float) -> Table | None:
        try:
            with metrics.THINK_SECONDS.labels(level).time():
                return choose_move(view, level, random=Random(), think_ms=think_ms)
        except Exception:
            _log.exception("A computer failed, and draws instead.", extra={"computer": level})
            return None

    def close(self) -> None:
        for guest in self.guests.values():
            guest.close()
        self._quick.shutdown(wait=False, cancel_futures=True)
        self._long.shutdown(wait=False, cancel_futures=True)
