"""Python's handle on the compiled search. Importing this module loads Numba."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np

from rummikub._rules.errors import BadPosition
from rummikub._rules.position import Position
from rummikub._rules.tiles import KINDS, TILES, Table, Tile, Tiles
from rummikub._solver.keeping import Block
from rummikub._solver.kernel.numba_internals import without_dispatch
from rummikub._solver.kernel.tiles_in_out import (
    BROKEN,
    FINISHED,
    HEADER,
    LAID_COUNT,
    TABLE_END,
    Bounds,
    is_plainly_sound,
    lay_out,
)
from rummikub._solver.kernel.workspace import IMPOSSIBLE, MOST_SETS, MOST_TILES, SET_END, new_workspace
from rummikub._solver.move import Move
from rummikub._solver.problem import ANY_EFFORT, ANY_LOSS, Layout, Problem, Weights

_SET_END = bytes([SET_END])
_UNBOUNDED = Bounds()
_NOT_TILES = "A position holds tuples of `Tile`. To make one from text, use `parse_position`."


class Engine:
    """One thread's memory for searching."""

    def __init__(self) -> None:
        self.workspace = new_workspace()
        self._answer = bytearray(HEADER + MOST_SETS + 2 * MOST_TILES)
        self._view = memoryview(self._answer)
        self._weights = np.zeros(KINDS, np.int64)
        self._loaded_weights: Sequence[int] = ()
        self._is_sound = without_dispatch(is_plainly_sound, self.workspace, b"", b"", 0, 0)
        self._lay_out = without_dispatch(
            lay_out, self.workspace, self._answer, b"", b"", b"", self._weights, _UNBOUNDED
        )

    def checked_table(self, position: Position) -> bytes:
        """The table as `Problem.fixed` takes it. Raises `BadPosition` unless the position is sound."""
        try:
            table, rack = _SET_END.join([*map(bytes, position.table), b""]), bytes(position.rack)
        except (TypeError, ValueError):
            raise BadPosition(_NOT_TILES) from None
        if not self._is_sound(self.workspace, table, rack, position.rules.copies, position.rules.jokers):
            if not all(isinstance(tile, Tile) for tile in chain(position.rack, *position.table)):
                raise BadPosition(_NOT_TILES)
            position.check()
        return table

    def plain_move(self, position: Position, weights: Weights) -> Move | None:
        """`best` for an opened player with free jokers, with nothing in between. None if it lays no tile."""
        table = self.checked_table(position)
        self._search(table, bytes(position.rack), b"", weights, _UNBOUNDED)
        return Move(*self._sets_and_laid()) if self._answer[LAID_COUNT] else None

    def best(
        self, problem: Problem, wanted: bytes = b"", losses: range = ANY_LOSS, effort: int = ANY_EFFORT
    ) -> Layout | None:
        """The sets with the least loss, if that is among `losses` and `effort` is enough to find them."""
        bounds = Bounds(points=problem.points, floor=losses.start, ceiling=losses.stop, effort=effort)
        return self._layout(problem, wanted, bounds)

    def best_keeping(
        self,
        problem: Problem,
        wanted: bytes,
        blocks: list[Block],
        losses: range,
        most_breaks: int,
        effort: int,
    ) -> tuple[Layout | None, bool]:
        """The sets within `losses` that break the fewest, and whether the effort was enough to be sure."""
        self.workspace["blocks"][0, : len(blocks)] = blocks
        bounds = Bounds(
            points=problem.points,
            floor=losses.start,
            ceiling=losses.stop,
            effort=effort,
            block_count=len(blocks),
            most_breaks=most_breaks,
        )
        return self._layout(problem, wanted, bounds), bool(self._answer[FINISHED])

    @property
    def visited(self) -> int:
        """All the search done so far, in the unit of `effort`."""
        return int(self.workspace["visited"][0])

    def _layout(self, problem: Problem, wanted: bytes, bounds: Bounds) -> Layout | None:
        loss = self._search(problem.fixed, problem.optional, wanted, problem.weights, bounds)
        return None if loss == IMPOSSIBLE else Layout(*self._sets_and_laid(), loss, self._answer[BROKEN])

    def _search(self, fixed: bytes, optional: bytes, wanted: bytes, weights: Weights, bounds: Bounds) -> int:
        """Returns the loss, and leaves the sets in `_answer`."""
        if weights is not self._loaded_weights:
            self._weights[:] = self._loaded_weights = weights
        return self._lay_out(self.workspace, self._answer, fixed, optional, wanted, self._weights, bounds)

    def _sets_and_laid(self) -> tuple[Table, Tiles]:
        answer = self._answer
        sets = self._view[HEADER : answer[TABLE_END] + answer[LAID_COUNT]].tobytes().split(_SET_END)
        laid = tuple([TILES[code] for code in sets.pop()])
        return tuple(map(_set_of, sets)), laid


@cache
def _set_of(codes: bytes) -> Tiles:
    """There are only so many valid sets, so every table can share the same tuples."""
    return tuple([TILES[code] for code in codes])
