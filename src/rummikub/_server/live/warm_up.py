"""Gets the solver, passkeys and Web Push ready without holding up the server."""

import asyncio
import base64
import logging
import os
import signal
import sys
import threading
import time
from asyncio.subprocess import DEVNULL, PIPE
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module

from rummikub._players.computer import Compiled
from rummikub._players.levels import load
from rummikub._solver import code_cache

# The master needs more compiled than the solver, and nothing else should wait for that.
_PARTS: tuple[Compiled, ...] = ("solver", "rollouts")
# Too slow to import before the first page, or amid the games of a busy hour.
_LATE_IMPORTS = ("webauthn", "rummikub._server.push.sending")
_SECONDS_BETWEEN_EMPTY_LINES = 0.2
_LONGEST_LINE = 100_000_000

_log = logging.getLogger(__name__)
_printing = threading.Lock()


class WarmUp:
    """Compiling would hold the interpreter for seconds, so another process fills the cache."""

    def __init__(self) -> None:
        self._wanted = asyncio.Event()
        self._loaded = {part: asyncio.Event() for part in _PARTS}

    async def wait_for(self, part: Compiled) -> None:
        self._wanted.set()
        await self._loaded[part].wait()

    async def run(self, after_seconds: float) -> None:
        """It starts sooner if somebody waits for it."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wanted.wait(), after_seconds)
        try:
            async with _compiler() as output:
                for module in _LATE_IMPORTS:
                    await asyncio.to_thread(import_module, module)
                for part, loaded in self._loaded.items():
                    await _read_until_ready(output)
                    await asyncio.to_thread(load, part)
                    loaded.set()
            _log.info("The computers are ready.")
        finally:
            for loaded in self._loaded.values():
                loaded.set()


@asynccontextmanager
async def _compiler() -> AsyncIterator[asyncio.StreamReader]:
    compiler = await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",
        "-m",
        __name__,
        stdin=DEVNULL,
        stdout=PIPE,
        limit=_LONGEST_LINE,
        start_new_session=True,
    )
    _log.debug("Compiling the solver.", extra={"pid": compiler.pid})
    assert compiler.stdout
    try:
        yield compiler.stdout
    finally:
        with suppress(ProcessLookupError):
            compiler.kill()
        await compiler.communicate()


async def _read_until_ready(output: asyncio.StreamReader) -> None:
    """Takes over the code that the compiler could not save, so that this process need not compile it too."""
    async for line in output:
        match line.decode(errors="replace").split():
            case ["unsaved", name, code, "end"]:
                await asyncio.to_thread(code_cache.save, name, base64.b64decode(code))
            case ["ready"]:
                return


def _compile_for_the_server() -> None:
    # The server handles Ctrl+C, which on Windows reaches both processes, and warns about the cache.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.disable()
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    for part in _PARTS:
        load(part)
        for name, code in code_cache.unsaved.items():
            _tell_the_server("unsaved", name, base64.b64encode(code).decode(), "end")
        _tell_the_server("ready")


def _end_with_the_server() -> None:
    """Waiting on standard input would be simpler, but on Windows that hangs the import of NumPy."""
    while True:
        _tell_the_server()
        time.sleep(_SECONDS_BETWEEN_EMPTY_LINES)


def _tell_the_server(*words: str) -> None:
    try:
        with _printing:
            print(*words, flush=True)
    except OSError:
        # The pipe breaks however the server ends, `kill -9` included.
        os._exit(1)


if __name__ == "__main__":
    _compile_for_the_server()
    # Python's own exit can fail on a thread that is printing.
    os._exit(0)
