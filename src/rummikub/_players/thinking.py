"""The time for a move, counted in steps of search so that a seed gives the same game on every machine."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from rummikub._solver.threads import engine

_T = TypeVar("_T")

# Set so that a modest core needs about two thirds of the time.
STEPS_PER_MS = 6500
_PYTHON_STEPS_PER_QUESTION = 1000
_PYTHON_STEPS_PER_BRIEF_QUESTION = 150
_TIDYING_SHARE = 0.1
_LEAST_TIDYING = 3000
_LONGEST_MS = 1e9


@dataclass(slots=True)
class Thinking:
    """With `clock`, the search also stops when the real time is nearly up."""

    milliseconds: float
    clock: bool = True
    spent: int = 0
    started: float = field(default_factory=time.perf_counter)

    @property
    def tidying(self) -> int:
        """The effort for keeping sets whole, once the tiles are chosen."""
        return max(_LEAST_TIDYING, _steps(self.milliseconds * _TIDYING_SHARE))

    def steps_left(self) -> int:
        """The search that may still go into choosing the tiles."""
        left = _steps(self.milliseconds * (1 - _TIDYING_SHARE)) - self.spent
        if self.clock:
            elapsed_ms = 1000 * (time.perf_counter() - self.started)
            # Generous, so that the clock changes a move only when the time really runs out.
            left = min(left, 2 * _steps(self.milliseconds * (1 - _TIDYING_SHARE) - elapsed_ms))
        return max(0, left)

    def ask(self, question: Callable[..., _T], *about: object) -> _T:
        """Calls something that searches, and counts its steps."""
        before = engine().visited
        answer = question(*about)
        self.spent += engine().visited - before + _PYTHON_STEPS_PER_QUESTION
        return answer

    def ask_briefly(self, question: Callable[..., _T], *about: object) -> _T:
        """`ask` for a method of the engine, which runs little Python."""
        self.spent -= _PYTHON_STEPS_PER_QUESTION - _PYTHON_STEPS_PER_BRIEF_QUESTION
        return self.ask(question, *about)


def _steps(milliseconds: float) -> int:
    return int(min(milliseconds, _LONGEST_MS) * STEPS_PER_MS)
