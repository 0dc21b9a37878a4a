"""Each thread gets its own engine, and Numba is loaded only when the first one is needed."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rummikub._solver.checkpoints import checkpoint

if TYPE_CHECKING:
    from rummikub._solver.engine import Engine


class _PerThread(threading.local):
    engine: "Engine | None" = None


_per_thread = _PerThread()


def engine() -> "Engine":
    checkpoint()
    if _per_thread.engine is None:
        with collector_paused():
            from rummikub._solver.engine import Engine

            _per_thread.engine = Engine()
    return _per_thread.engine


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading Numba and compiling make millions of objects, which the collector would visit many times."""
    was_on = gc.isenabled()
    if was_on:
        gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
