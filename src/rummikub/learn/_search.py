"""The one question that a mask asks of the solver. Tiles are bytes of their codes."""

from rummikub._rules.opening import holds_opening
from rummikub._rules.position import Position
from rummikub._rules.tiles import TILES, Table
from rummikub._solver.problem import Problem, Weights
from rummikub._solver.table_search import TableSearch
from rummikub._solver.turn import TurnSearch


class LaySearch:
    """Unlike `solve`, it does not check the position, nor look further when the best is to lay nothing."""

    def __init__(self, position: Position) -> None:
        rules, self._position = position.rules, position
        self._plays_on = rules.play_on and not position.opened
        rebuilt = position.table if position.opened else ()
        self._untouched = () if position.opened else position.table
        self._table_codes = b"".join(map(bytes, rebuilt))
        self._points = 0 if position.opened else rules.opening_points
        self._search = TableSearch(rebuilt, exact_tile=rules.joker_rule == "exact")

    def best(self, forced: bytes, optional: bytes, weights: Weights) -> tuple[Table, bytes] | None:
        """The table that holds `forced` and the heaviest of `optional`, and which of `optional` those are."""
        if self._plays_on:
            return self._opening_and_more(forced, optional, weights)
        found = self._search.best(Problem(self._table_codes + forced, optional, weights, self._points))
        return found and (self._untouched + found.sets, bytes(found.laid))

    def _opening_and_more(
        self, forced: bytes, optional: bytes, weights: Weights
    ) -> tuple[Table, bytes] | None:
        must, may = (tuple(TILES[code] for code in codes) for codes in (forced, optional))
        if self._points and not holds_opening(must + may, self._position.rules):
            return None
        move = TurnSearch(self._position, weights, 0).best_move(must, may)
        return (move.table, less(bytes(move.laid), forced)) if move else None


def less(codes: bytes, taken: bytes) -> bytes:
    rest = bytearray(codes)
    for code in taken:
        rest.remove(code)
    return bytes(rest)
