"""Gets the solver ready without holding up the server."""

import asyncio
import logging
import os
import sys
import threading
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from rummikub._players.levels import warm_up

# The first page, and a restarted server's returning pages, get the processor first.
_HEAD_START_SECONDS = 5
# The master needs more compiled than the solver, and nothing else should wait for that.
_STAGES = ("strong", "master")

_log = logging.getLogger(__name__)


class Readiness:
    def __init__(self, wanted: asyncio.Event) -> None:
        self._wanted = wanted
        self.reached = asyncio.Event()

    async def wait(self) -> None:
        self._wanted.set()
        await self.reached.wait()


class WarmUp:
    """Compiling would hold the interpreter for seconds, so another process fills the cache."""

    def __init__(self) -> None:
        self._wanted = asyncio.Event()
        self.solver = Readiness(self._wanted)
        self.master = Readiness(self._wanted)

    async def run(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wanted.wait(), _HEAD_START_SECONDS)
        try:
            async with _compiler() as progress:
                for level, readiness in zip(_STAGES, (self.solver, self.master), strict=True):
                    await progress.readline()
                    await asyncio.to_thread(warm_up, [level])
                    readiness.reached.set()
            _log.info("The computers are ready.")
        finally:
            self.solver.reached.set()
            self.master.reached.set()


@asynccontextmanager
async def _compiler() -> AsyncIterator[asyncio.StreamReader]:
    """It prints a line after each stage."""
    compiler = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=PIPE, stdout=PIPE, start_new_session=True
    )
    _log.debug("Compiling the solver.", extra={"pid": compiler.pid})
    assert compiler.stdout
    try:
        yield compiler.stdout
    finally:
        with suppress(ProcessLookupError):
            compiler.kill()
        await compiler.wait()


def _end_with_parent() -> None:
    """The pipe closes however the server ends, `kill -9` included."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    for stage in _STAGES:
        warm_up([stage])
        print(stage, flush=True)
