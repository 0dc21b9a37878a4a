"""Places in long work at which a server may pause it, or stop it by raising."""

from collections.abc import Callable
from contextvars import ContextVar

AT_CHECKPOINT: ContextVar[Callable[[], None] | None] = ContextVar("at_checkpoint", default=None)


def checkpoint() -> None:
    """Every search of the solver passes one. Any other loop that can take milliseconds should too."""
    if act := AT_CHECKPOINT.get():
        act()
