"""The time for a move, counted in steps of search so that a seed gives the same game on every machine."""

import time
from dataclasses import dataclass, field

# A step takes about 70 ns on a modest core, so this leaves a third of the time for everything else.
STEPS_PER_MS = 9000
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
            if elapsed_ms >= self.milliseconds * (1 - 2 * _TIDYING_SHARE):
                return 0
        return max(0, left)


def _steps(milliseconds: float) -> int:
    return int(min(milliseconds, _LONGEST_MS) * STEPS_PER_MS)
