"""Collects garbage in small steps, since a collection stops every room.

Left to itself, Python goes through all that the open sockets hold again and again, for tenths of a second.
`benchmarks/server_tuning.py` measures both.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_STEP_SECONDS = 0.1
_STEPS_BETWEEN_HEAP_CHECKS = 100
_BLOCKS_PER_SOCKET = 600
_BLOCKS_OF_GARBAGE = 1_000_000
"""Roughly 100 MB."""


async def keep_collecting(count_sockets: Callable[[], int]) -> None:
    """Looks at each object once, while it is young, and at all only if the heap outgrows its sockets."""

    def other_blocks() -> int:
        return max(0, sys.getallocatedblocks() - _BLOCKS_PER_SOCKET * count_sockets())

    gc.disable()
    # What was imported is never garbage.
    gc.freeze()
    in_use = other_blocks()
    try:
        while True:
            for _ in range(_STEPS_BETWEEN_HEAP_CHECKS):
                await asyncio.sleep(_STEP_SECONDS)
                gc.collect(0)
            if other_blocks() > in_use + _BLOCKS_OF_GARBAGE:
                gc.collect()
                in_use = other_blocks()
    finally:
        gc.unfreeze()
        gc.enable()
