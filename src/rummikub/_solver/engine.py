"""Python's handle on the compiled search. Importing this module loads Numba."""

from functools import cache, lru_cache
from itertools import chain

import numpy as np

from rummikub._rules.errors import BadPosition
from rummikub._rules.position import Position
from rummikub._rules.tiles import TILES, Table, Tile, Tiles
from rummikub._solver.keeping import Block
from rummikub._solver.kernel.numba_internals import without_dispatch
from rummikub._solver.kernel.search import search
from rummikub._solver.kernel.tiles_in_out import load, write_answer
from rummikub._solver.kernel.workspace import (
    IMPOSSIBLE,
    MOST_COPIES,
    MOST_JOKERS,
    MOST_SETS,
    MOST_TILES,
    SET_END,
    Integers,
    new_workspace,
)
from rummikub._solver.move import Move
from rummikub._solver.problem import ANY_EFFORT, ANY_LOSS, Layout, Problem, Weights
from rummikub._solver.weights import EQUAL_WEIGHTS

_SET_END = bytes([SET_END])
_NOT_TILES = "A position holds tuples of `Tile`. To make one from text, use `parse_position`."


class Engine:
    """One thread's memory for searching."""

    def __init__(self) -> None:
        self.workspace = workspace = new_workspace()
        self._answer = bytearray(MOST_SETS + 2 * MOST_TILES)
        self._view = memoryview(self._answer)
        self._weights, self._weight_array = EQUAL_WEIGHTS, _array_of(EQUAL_WEIGHTS)
        self._visited, self._breaks, self._finished = (
            workspace[key] for key in ("visited", "breaks", "finished")
        )
        self._load = without_dispatch(load, workspace, b"", b"", b"", self._weight_array, 0, 0)
        self._search = without_dispatch(search, workspace, 0, 0, 0, 0, 0, 0)
        self._write_answer = without_dispatch(write_answer, workspace, self._answer)

    def checked_table(self, position: Position, weights: Weights = EQUAL_WEIGHTS) -> bytes:
        """The table as `Problem.fixed` takes it. Raises `BadPosition` unless the position is sound.

        It also loads the position, for `plain_move`.
        """
        try:
            table, rack = _SET_END.join([*map(bytes, position.table), b""]), bytes(position.rack)
        except (TypeError, ValueError):
            raise BadPosition(_NOT_TILES) from None
        rules, array = position.rules, self._array(weights)
        if not self._load(self.workspace, table, rack, b"", array, rules.copies, rules.jokers):
            if not all(isinstance(tile, Tile) for tile in chain(position.rack, *position.table)):
                raise BadPosition(_NOT_TILES)
            position.check()
        return table

    def plain_move(self, position: Position, weights: Weights) -> Move | None:
        """`best` for an opened player with free jokers, with nothing in between. None if it lays no tile."""
        self.checked_table(position, weights)
        # Where every tile weighs 1, laying none loses as many as there are, and only less is of use.
        ceiling = len(position.rack) if weights is EQUAL_WEIGHTS else IMPOSSIBLE
        if self._search(self.workspace, 0, 0, ceiling, IMPOSSIBLE, 0, 0) == IMPOSSIBLE:
            return None
        table, laid = self._sets_and_laid()
        return Move(table, laid) if laid else None

    def best(
        self, problem: Problem, wanted: bytes = b"", losses: range = ANY_LOSS, effort: int = ANY_EFFORT
    ) -> Layout | None:
        """The sets with the least loss, if that is among `losses` and `effort` is enough to find them."""
        return self._layout(problem, wanted, losses, effort, 0, 0)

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
        found = self._layout(problem, wanted, losses, effort, len(blocks), most_breaks)
        return found, bool(self._finished.item())

    def least_loss(self, fixed: bytes, optional: bytes = b"", weights: Weights = EQUAL_WEIGHTS) -> int | None:
        """The loss of `best` without its sets, or None if `fixed` cannot all be used. Nothing is checked."""
        self._load(self.workspace, fixed, optional, b"", self._array(weights), MOST_COPIES, MOST_JOKERS)
        loss = self._search(self.workspace, 0, 0, IMPOSSIBLE, IMPOSSIBLE, 0, 0)
        return None if loss == IMPOSSIBLE else loss

    @property
    def visited(self) -> int:
        """All the search done so far, in the unit of `effort`."""
        return int(self._visited.item())

    def _layout(
        self, problem: Problem, wanted: bytes, losses: range, effort: int, block_count: int, most_breaks: int
    ) -> Layout | None:
        fixed, optional, weights, points = problem
        self._load(self.workspace, fixed, optional, wanted, self._array(weights), MOST_COPIES, MOST_JOKERS)
        loss = self._search(
            self.workspace, points, losses.start, losses.stop, effort, block_count, most_breaks
        )
        if loss == IMPOSSIBLE:
            return None
        return Layout(*self._sets_and_laid(), loss, self._breaks.item())

    def _array(self, weights: Weights) -> Integers:
        if weights is not self._weights:
            self._weights, self._weight_array = weights, _array_of(weights)
        return self._weight_array

    def _sets_and_laid(self) -> tuple[Table, Tiles]:
        sets = self._view[: self._write_answer(self.workspace, self._answer)].tobytes().split(_SET_END)
        laid = tuple([TILES[code] for code in sets.pop()])
        return tuple(map(_set_of, sets)), laid


@lru_cache(maxsize=16)
def _array_of(weights: Weights) -> Integers:
    return np.array(weights, np.int64)


@cache
def _set_of(codes: bytes) -> Tiles:
    """There are only so many valid sets, so every table can share the same tuples."""
    return tuple([TILES[code] for code in codes])
