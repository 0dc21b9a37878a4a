"""The time for a move, counted in steps of search so that a seed gives the same game on every machine."""

import time
from dataclasses import dataclass, field

# A step takes about 70 ns on a modest core, so this leaves a third of the time for everything else.
STEPS_PER_MS = 9000
_TIDYING_SHARE = 0.1
_LEAST_TIDYING = 3000


@dataclass(slots=True)
class Thinking:
    """With `clock`, the search also stops when the real time is nearly up."""

    milliseconds: float
    clock: bool = True
    spent: int = 0
    _started: float = field(default_factory=time.perf_counter)

    @property
    def steps(self) -> int:
        return int(min(self.milliseconds, 1e9) * STEPS_PER_MS)

    @property
    def tidying(self) -> int:
        """The effort for keeping sets whole, once the tiles are chosen."""
        return max(_LEAST_TIDYING, int(self.steps * _TIDYING_SHARE))

    def share_used(self) -> float:
        """How much of the search is done: 1 or more means stop."""
        by_steps = self.spent / max(1, self.steps * (1 - _TIDYING_SHARE))
        if not self.clock:
            return by_steps
        elapsed_ms = 1000 * (time.perf_counter() - self._started)
        return max(by_steps, elapsed_ms / (self.milliseconds * (1 - 2 * _TIDYING_SHARE)))
