"""All the memory of a study of one position, as one record, so that a rollout allocates nothing.

Seats are counted from the player who thinks, which is seat 0. Tiles are held as counts by kind.
"""

from typing import Any

import numpy as np

from rummikub._rules.tiles import KINDS
from rummikub._solver.kernel.compiling import inner
from rummikub._solver.kernel.workspace import MOST_TILES

# Numba turns a record's fields into attributes, which no static type describes.
Study = Any

MOST_SEATS = 6

LAYS, HOARDS, WAITS = range(3)
"""Styles of play: lay the most at once, hold until the pool is empty, or hold even then."""


def _fields(kind: str, shape: tuple[int, ...], *names: str) -> list[tuple[str, str, tuple[int, ...]]]:
    return [(name, kind, shape) for name in names]


_SEEN = [
    *_fields("i8", (), "seats", "pool", "passes", "leader", "opening_points", "play_on", "unseen_count"),
    *_fields("i8", (MOST_SEATS,), "tile_counts", "opened", "never_opened_cost"),
    *_fields("i8", (KINDS,), "table"),
    *_fields("i8", (MOST_TILES,), "unseen"),
]
_WEIGHTS = _fields("i8", (KINDS,), "nothing", "by_count", "by_points", "by_thrift")
_BELIEVED = [
    *_fields("f8", (MOST_SEATS,), "holds", "waits", "doubt"),
    *_fields("i8", (MOST_SEATS,), "fresh", "stuck_points"),
    # By tile: the table on which a seat was stuck, and whether the tile fitted it (0 if not yet known).
    *_fields("i8", (MOST_SEATS, KINDS), "stuck_table", "fitted"),
]
_WORLD = [
    *_fields("i8", (), "random", "dealt_count", "is_revealed"),
    *_fields("i8", (MOST_SEATS,), "style"),
    *_fields("i8", (MOST_SEATS, KINDS), "dealt"),
]
_ROLLOUT = [
    *_fields("i8", (), "pool_now", "passes_now", "delays_now"),
    *_fields("i8", (MOST_SEATS,), "counts_now", "opened_now"),
    *_fields("i8", (MOST_SEATS, KINDS), "racks_now"),
    *_fields("i8", (KINDS,), "table_now", "laid", "single"),
    *_fields("i8", (MOST_TILES,), "is_drawn"),
]

STUDY = np.dtype(_SEEN + _WEIGHTS + _BELIEVED + _WORLD + _ROLLOUT, align=True)


@inner
def random_below(study: Study, limit: int) -> int:
    # The record carries its own generator, as Numba's is shared by all that runs on a thread.
    study.random = study.random * 6364136223846793005 + 1442695040888963407
    return int((study.random >> 32 & 0xFFFFFFFF) * limit >> 32)


@inner
def happens(study: Study, chance: float) -> bool:
    return random_below(study, 1 << 20) < chance * (1 << 20)


@inner
def copy_counts(source: Any, target: Any) -> None:
    for index in range(len(source)):
        target[index] = source[index]
