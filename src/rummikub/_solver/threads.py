"""Each thread gets its own engine, and Numba is loaded only when the first one is needed."""

import threading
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
        from rummikub._solver.engine import Engine

        _per_thread.engine = Engine()
    return _per_thread.engine
