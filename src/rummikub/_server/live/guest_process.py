"""One running copy of a guest's program, spoken to without ever holding up the event loop."""

import asyncio
import json
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

from rummikub._players.arena.program import Forfeit, read_answer
from rummikub._players.protocol import view_to_json
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView

_LONGEST_ANSWER = 20_000
_MOST_NOISE_A_MOVE = 1_000_000
_NOISE_KEPT = 2000
_STDIN, _STDOUT, _STDERR = range(3)


class GuestProcess(asyncio.SubprocessProtocol):
    """Its first fault ends it, since it could be out of step for good."""

    def __init__(self) -> None:
        self.fault: Forfeit | None = None
        self.has_answered = False
        self.ended = asyncio.Event()
        self.last_noise = b""
        """The end of its standard error."""
        self._transport: asyncio.SubprocessTransport | None = None
        self._output = b""
        self._noise = 0
        self._is_asked = False
        self._is_settled = asyncio.Event()

    async def start(self, words: Sequence[str]) -> None:
        # The server's own variables may hold the database's password.
        env = {name: value for name, value in os.environ.items() if not name.startswith("RUMMIKUB_")}
        try:
            await asyncio.get_running_loop().subprocess_exec(
                lambda: self, *words, env=env, start_new_session=True
            )
        except OSError as error:
            self.fail(Forfeit("crash", f"could not be started: {error.strerror}"))

    def ask(self, view: SeatView) -> None:
        if self._transport and not self.fault:
            self._output, self._noise, self._is_asked = b"", 0, True
            self._is_settled.clear()
            stdin = self._transport.get_pipe_transport(_STDIN)
            if stdin and not stdin.is_closing():
                stdin.write(json.dumps(view_to_json(view)).encode() + b"\n")  # type: ignore[attr-defined]

    async def answer(self) -> Table | None:
        """Raises `Forfeit`. An answer counts even if the program ends right after it."""
        await self._is_settled.wait()
        line, is_whole, _ = self._output.partition(b"\n")
        self._output = b""
        if self.fault and not is_whole:
            raise self.fault
        self.has_answered = True
        return read_answer(line)

    def fail(self, fault: Forfeit) -> None:
        """Ends the program, and any that it started."""
        if self.fault:
            return
        self.fault = fault
        self.ended.set()
        self._is_settled.set()
        if self._transport:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self._transport.get_pid(), signal.SIGKILL)
            self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport  # type: ignore[assignment]

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == _STDERR:
            self._noise += len(data)
            self.last_noise = (self.last_noise + data)[-_NOISE_KEPT:]
            if self._noise > _MOST_NOISE_A_MOVE:
                self.fail(Forfeit("bad_answer", "flooded its standard error"))
            return
        self._output += data
        _, is_whole, surplus = self._output.partition(b"\n")
        if len(self._output) > _LONGEST_ANSWER:
            self._output = b""
            self.fail(Forfeit("bad_answer", f"wrote more than {_LONGEST_ANSWER:,} bytes at once"))
        elif (surplus if self._is_asked else data).strip():
            shown = self._output.decode(errors="replace")[:80]
            self._output = b""
            was_ever_asked = self._is_asked or self._is_settled.is_set()
            what = "more than one line for a question" if was_ever_asked else "before it was asked"
            self.fail(Forfeit("bad_answer", f"wrote {what}: {shown!r}"))
        elif is_whole:
            self._is_asked = False
            self._is_settled.set()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if fd == _STDOUT:
            self.fail(Forfeit("crash", "ended, or closed its output"))
