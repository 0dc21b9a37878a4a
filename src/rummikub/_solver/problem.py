"""What the search is asked and what it answers, in terms that know nothing of turns."""

from typing import NamedTuple

from rummikub._rules.tiles import Table, Tiles

Weights = tuple[int, ...]
"""What it is worth to lay each tile, by its code."""

# Beyond any real value, and small enough that the kernel's sums of them fit an int64.
ANY_LOSS = range(1 << 59)
ANY_EFFORT = 1 << 59


class Problem(NamedTuple):
    """Make sets worth `points` out of all the `fixed` tiles and the heaviest choice of `optional` ones."""

    fixed: bytes
    optional: bytes
    weights: Weights
    points: int


class Layout(NamedTuple):
    sets: Table
    laid: Tiles
    """The optional tiles in the sets."""
    loss: int
    """How far their weight falls short of the best that could be hoped for."""
    broken: int
    """The old sets that were given up, if the search was asked to keep any."""
