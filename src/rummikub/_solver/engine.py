"""Python's handle on the compiled search. Importing this module loads Numba."""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from operator import itemgetter

import numpy as np

from rummikub._rules.errors import BadPosition
from rummikub._rules.position import Position
from rummikub._rules.tiles import KINDS, TILES, Tile
from rummikub._solver.keeping import Block
from rummikub._solver.kernel.tiles_in_out import HEADER, is_plainly_sound, lay_out
from rummikub._solver.kernel.workspace import IMPOSSIBLE, MOST_SETS, MOST_TILES, SET_END, new_workspace
from rummikub._solver.problem import Layout, Problem

_SET_END = bytes([SET_END])
_NOT_TILES = "A position holds tuples of `Tile`. To make one from text, use `parse_position`."


class Engine:
    """One thread's memory for searching."""

    def __init__(self) -> None:
        self._workspace = new_workspace()
        self._answer = bytearray(HEADER + MOST_SETS + 2 * MOST_TILES)
        self._weights = np.zeros(KINDS, np.int64)
        self._loaded_weights: Sequence[int] = ()

    def checked_table(self, position: Position) -> bytes:
        """The table as `Problem.fixed` takes it. Raises `BadPosition` unless the position is sound."""
        try:
            table, rack = _SET_END.join([*map(bytes, position.table), b""]), bytes(position.rack)
        except (TypeError, ValueError):
            raise BadPosition(_NOT_TILES) from None
        if not is_plainly_sound(self._workspace, table, rack, position.rules.copies, position.rules.jokers):
            if not all(isinstance(tile, Tile) for tile in chain(position.rack, *position.table)):
                raise BadPosition(_NOT_TILES)
            position.check()
        return table

    def best(self, problem: Problem, wanted: bytes = b"", ceiling: int = IMPOSSIBLE) -> Layout | None:
        """The sets with the least loss, if that is below `ceiling`."""
        return self._run(problem, wanted, 0, 0, ceiling, 0, IMPOSSIBLE)

    def best_keeping(
        self,
        problem: Problem,
        wanted: bytes,
        blocks: list[Block],
        losses: range,
        most_breaks: int,
        effort: int,
    ) -> tuple[Layout | None, bool]:
        """The least of `losses` that breaks few enough sets, and whether the effort was enough to be sure."""
        self._workspace["blocks"][0, : len(blocks)] = blocks
        found = self._run(problem, wanted, len(blocks), losses.start, losses.stop, most_breaks, effort)
        return found, bool(self._answer[0])

    @property
    def visited(self) -> int:
        """All the search done so far, in the unit of `effort`."""
        return int(self._workspace["visited"][0])

    def _run(
        self, problem: Problem, wanted: bytes, blocks: int, floor: int, ceiling: int, breaks: int, effort: int
    ) -> Layout | None:
        fixed, optional, weights, points = problem
        if weights is not self._loaded_weights:
            self._weights[:] = self._loaded_weights = weights
        answer = self._answer
        loss = lay_out(
            self._workspace, answer, fixed, optional, wanted, self._weights, points,
            blocks, floor, ceiling, breaks, effort,
        )  # fmt: skip
        if loss == IMPOSSIBLE:
            return None
        _, broken, sets, size, laid = answer[:HEADER]
        if not sets:
            return Layout((), (), loss, broken)
        start = HEADER + sets
        tiles = itemgetter(*answer[start : start + size + laid])(TILES)
        table = tuple(
            [tiles[low:high] for low, high in pairwise(accumulate(answer[HEADER:start], initial=0))]
        )
        return Layout(table, tiles[size:], loss, broken)
