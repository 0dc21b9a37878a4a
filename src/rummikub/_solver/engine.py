"""Python's handle on the compiled search. Importing this module loads Numba."""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any, cast

import numpy as np

from rummikub._rules.errors import BadPosition
from rummikub._rules.position import Position
from rummikub._rules.tiles import KINDS, TILES, Table, Tile, Tiles
from rummikub._solver.keeping import Block
from rummikub._solver.kernel.compiling import Function
from rummikub._solver.kernel.tiles_in_out import (
    BROKEN,
    FINISHED,
    HEADER,
    LAID_COUNT,
    TABLE_END,
    is_plainly_sound,
    lay_out,
)
from rummikub._solver.kernel.workspace import IMPOSSIBLE, MOST_SETS, MOST_TILES, SET_END, new_workspace
from rummikub._solver.move import Move
from rummikub._solver.problem import ANY_EFFORT, ANY_LOSS, Layout, Problem, Weights

_SET_END = bytes([SET_END])
_NOT_TILES = "A position holds tuples of `Tile`. To make one from text, use `parse_position`."


class Engine:
    """One thread's memory for searching."""

    def __init__(self) -> None:
        self.workspace = new_workspace()
        self._answer = bytearray(HEADER + MOST_SETS + 2 * MOST_TILES)
        self._view = memoryview(self._answer)
        self._weights = np.zeros(KINDS, np.int64)
        self._loaded_weights: Sequence[int] = ()
        self._is_sound = _without_dispatch(is_plainly_sound, self.workspace, b"", b"", 0, 0)
        self._lay_out = _without_dispatch(
            lay_out, self.workspace, self._answer, b"", b"", b"", self._weights, *[0] * 6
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
        if weights is not self._loaded_weights:
            self._weights[:] = self._loaded_weights = weights
        self._lay_out(
            self.workspace, self._answer, table, bytes(position.rack), b"", self._weights, 0,
            0, 0, IMPOSSIBLE, 0, IMPOSSIBLE,
        )  # fmt: skip
        return Move(*self._sets_and_laid()) if self._answer[LAID_COUNT] else None

    def best(
        self, problem: Problem, wanted: bytes = b"", losses: range = ANY_LOSS, effort: int = ANY_EFFORT
    ) -> Layout | None:
        """The sets with the least loss, if that is among `losses` and `effort` is enough to find them."""
        return self._run(problem, wanted, 0, losses.start, losses.stop, 0, effort)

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
        found = self._run(problem, wanted, len(blocks), losses.start, losses.stop, most_breaks, effort)
        return found, bool(self._answer[FINISHED])

    @property
    def visited(self) -> int:
        """All the search done so far, in the unit of `effort`."""
        return int(self.workspace["visited"][0])

    def _run(
        self, problem: Problem, wanted: bytes, blocks: int, floor: int, ceiling: int, breaks: int, effort: int
    ) -> Layout | None:
        fixed, optional, weights, points = problem
        if weights is not self._loaded_weights:
            self._weights[:] = self._loaded_weights = weights
        loss = self._lay_out(
            self.workspace, self._answer, fixed, optional, wanted, self._weights, points,
            blocks, floor, ceiling, breaks, effort,
        )  # fmt: skip
        return None if loss == IMPOSSIBLE else Layout(*self._sets_and_laid(), loss, self._answer[BROKEN])

    def _sets_and_laid(self) -> tuple[Table, Tiles]:
        answer = self._answer
        sets = self._view[HEADER : answer[TABLE_END] + answer[LAID_COUNT]].tobytes().split(_SET_END)
        laid = tuple([TILES[code] for code in sets.pop()])
        return tuple(map(_set_of, sets)), laid


def _without_dispatch(function: Function, *example: object) -> Function:
    """The machine code for arguments like these. Numba's own look at their types costs a microsecond."""
    dispatcher: Any = function
    return cast(Function, dispatcher.compile(tuple(map(dispatcher.typeof_pyval, example))))


@cache
def _set_of(codes: bytes) -> Tiles:
    """There are only so many valid sets, so every table can share the same tuples."""
    return tuple([TILES[code] for code in codes])
