"""An outside program that plays through the line protocol."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Literal

from rummikub._players.protocol import view_to_json
from rummikub._rules.errors import BadPosition, RummikubError
from rummikub._rules.position_json import table_from_json
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView

_LONGEST_ANSWER = 100_000
# A program's first answer also has to cover its start.
_FIRST_ANSWER_FACTOR = 6
# Waiting out a program that never answers would take the timeout for each game of the match.
_MOST_STALLS = 3
NO_SHELL = """It is run without a shell. For one, write sh -c "..."."""


Cause = Literal["crash", "stall", "bad_answer", "illegal_move"]


class Forfeit(Exception):
    """A player loses the game at once. The message finishes a sentence that begins with its name."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause


def split_command(command: str) -> list[str]:
    """The words of a command line. Raises `RummikubError` unless it names a program."""
    try:
        words = shlex.split(command, posix=os.name != "nt")
    except ValueError as error:
        raise RummikubError(f"Cannot read the command {command!r}: {error}.") from None
    if os.name == "nt":
        # Keeping a path's backslashes keeps its quotes too.
        words = [word[1:-1] if word[0] == word[-1] == '"' else word for word in words]
    # The whole command is in quotes, so the user's shell has not done this.
    words = [os.path.expanduser(word) if word.startswith("~/") else word for word in words]
    if not words or not shutil.which(words[0]):
        advice = _advice(words[0] if words else "")
        raise RummikubError(f"The command {command!r} does not begin with a program that can be run.{advice}")
    return words


def _advice(program: str) -> str:
    if os.path.isfile(program):
        return " Put its interpreter first, as in 'python3 bot.py', or make it executable and give its path."
    if program in ("cd", "source", "export") or "=" in program:
        return f" {NO_SHELL}"
    if len(program.split()) > 1:
        return f" Quotes or a no-break space make {program!r} one word."
    return ""


class Program:
    """Started at its first move, and again after a crash or a stall."""

    def __init__(self, command: str, timeout: float) -> None:
        self._words = split_command(command)
        self._timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._stalls = 0
        # Pipes have no portable timeout, so a thread does the waiting.
        self._courier = ThreadPoolExecutor(1)

    def move(self, view: SeatView) -> Table | None:
        if self._stalls >= _MOST_STALLS:
            raise Forfeit("stall", f"stalled {_MOST_STALLS} times in a row, and was not started again")
        try:
            return read_answer(self._ask(json.dumps(view_to_json(view))))
        except Forfeit:
            self.stop()
            raise

    def _ask(self, question: str) -> bytes:
        seconds = self._timeout * (1 if self._process else _FIRST_ANSWER_FACTOR)
        process = self._process = self._process or self._start()
        try:
            answer = self._courier.submit(_exchange, process, question).result(seconds)
        except TimeoutError:
            self._stalls += 1
            raise Forfeit("stall", f"stalled: no answer within {seconds:g} seconds") from None
        self._stalls = 0
        if not answer:
            with suppress(subprocess.TimeoutExpired):
                raise Forfeit("crash", f"crashed: it exited with status {process.wait(1)} before it answered")
            raise Forfeit("crash", "closed its pipes before it answered")
        return answer

    def _start(self) -> subprocess.Popen[bytes]:
        try:
            return subprocess.Popen(
                self._words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise Forfeit("crash", f"could not be started: {error.strerror}") from None

    def stop(self) -> None:
        """Ends the program, and any that it started."""
        process, self._process = self._process, None
        if process is None:
            return
        with suppress(OSError), process:
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)


def _exchange(process: subprocess.Popen[bytes], question: str) -> bytes:
    assert process.stdin
    assert process.stdout
    try:
        process.stdin.write(question.encode() + b"\n")
        process.stdin.flush()
    except OSError:
        return b""
    return process.stdout.readline(_LONGEST_ANSWER)


def read_answer(line: bytes) -> Table | None:
    try:
        table = json.loads(line)["table"]
    except (ValueError, TypeError, KeyError, RecursionError):
        shown = line.decode(errors="replace").strip()
        raise Forfeit(
            "bad_answer", f'answered {shown[:80]!r}, which is not a JSON object with "table"'
        ) from None
    try:
        return None if table is None else table_from_json(table, '"table"')
    except BadPosition as error:
        raise Forfeit(
            "bad_answer", f"answered with a table that cannot be read: {str(error).rstrip('.')}"
        ) from None
