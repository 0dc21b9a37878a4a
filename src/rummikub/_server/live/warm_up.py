"""Gets the solver ready without holding up the server."""

import asyncio
import logging
import os
import sys
import threading
from contextlib import suppress

from rummikub._players.levels import warm_up

# The first page, and a restarted server's returning pages, get the processor first.
_HEAD_START_SECONDS = 5

_log = logging.getLogger(__name__)


class SolverWarmUp:
    def __init__(self) -> None:
        self._wanted = asyncio.Event()
        self._done = asyncio.Event()

    def is_set(self) -> bool:
        return self._done.is_set()

    async def wait(self) -> None:
        self._wanted.set()
        await self._done.wait()

    async def run(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wanted.wait(), _HEAD_START_SECONDS)
        try:
            await _fill_cache()
            await asyncio.to_thread(warm_up)
            _log.info("The solver is ready.")
        finally:
            self._done.set()


async def _fill_cache() -> None:
    """Compiling would hold the interpreter for seconds, so another process does it."""
    compiler = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=asyncio.subprocess.PIPE, start_new_session=True
    )
    _log.debug("Compiling the solver.", extra={"pid": compiler.pid})
    try:
        await compiler.wait()
    finally:
        if compiler.returncode is None:
            compiler.kill()
            await compiler.wait()


def _end_with_parent() -> None:
    """The pipe closes however the server ends, `kill -9` included."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    warm_up()
