"""Signs of life for a person at a terminal. They go to standard error, and never into a pipe or a file."""

import sys
import time
from collections.abc import Callable

_PATIENCE_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_BAR_WIDTH = 24


class Progress:
    """One line that counts the answers, with a bar if `share_done` knows how far the input has been read."""

    def __init__(self, share_done: Callable[[], float | None], *, is_wanted: bool) -> None:
        self._share_done = share_done
        self._is_wanted = is_wanted and sys.stderr.isatty()
        self._shares_the_screen = sys.stdout.isatty()
        self._due = time.monotonic() + _PATIENCE_SECONDS
        self._answered = 0
        self._shown = ""

    def print(self, answer: str) -> None:
        """Prints an answer to standard output, and keeps the progress line below it."""
        line = self._shown
        if self._shares_the_screen:
            self.clear()
        print(answer, flush=True)
        self._answered += 1
        if self._is_wanted and time.monotonic() >= self._due:
            self._due = time.monotonic() + _REDRAW_SECONDS
            line = self._line()
        if line != self._shown:
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._shown = line

    def clear(self) -> None:
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
            self._shown = ""

    def _line(self) -> str:
        count, share = f"{self._answered:,} answered", self._share_done()
        if share is None:
            return count
        return f"[{'#' * round(share * _BAR_WIDTH):<{_BAR_WIDTH}}] {share:4.0%}  {count}"
