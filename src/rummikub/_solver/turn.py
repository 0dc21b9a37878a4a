"""The best legal turn. A turn must lay something, and an opening must be worth enough."""

from collections.abc import Iterator
from dataclasses import replace

from rummikub._rules.judge import judge
from rummikub._rules.opening import opening_worth
from rummikub._rules.position import Position
from rummikub._rules.tiles import JOKER, Table, Tiles, without
from rummikub._solver.keeping import in_previous_order, with_jokers_unmoved
from rummikub._solver.move import Move
from rummikub._solver.problem import Layout, Problem, Weights
from rummikub._solver.table_search import TableSearch
from rummikub._solver.threads import engine
from rummikub._solver.weights import EQUAL_WEIGHTS


class TurnSearch:
    """Finds the best move in one position. An `effort` of 0 leaves out the tidying."""

    def __init__(self, position: Position, weights: Weights, effort: int) -> None:
        self._position, self._weights, self._effort = position, weights, effort
        rules, table_codes = position.rules, engine().checked_table(position)
        may_rebuild = position.opened or rules.play_on
        self._table: Table = position.table if may_rebuild else ()
        self._table_codes = table_codes if may_rebuild else b""
        self._points_in_sets = 0 if may_rebuild else rules.opening_points
        self._points_among_laid = rules.opening_points if may_rebuild and not position.opened else 0
        self._search = TableSearch(self._table, exact_tile=rules.joker_rule == "exact")
        self._best: Layout | None = None

    def best_move(self, forced: Tiles, optional: Tiles) -> Move | None:
        """The best move that lays all of `forced`, and nothing else but `optional` tiles."""
        self._explore(forced, optional)
        if self._best is None:
            return None
        table = self._best.sets
        if not self._table:
            table = self._position.table + table
        elif self._effort:
            table = self._like_the_old_table(table)
        return Move(table, tuple(sorted(self._best.laid)), self._effort > 0 and self._search.is_sure)

    def _explore(self, forced: Tiles, optional: Tiles) -> None:
        """Branch and bound. The search may lay too little for a legal turn, but it nearly never does."""
        fixed = self._table_codes + bytes(forced)
        problem = Problem(fixed, bytes(optional), self._weights, self._points_in_sets)
        found = self._search.best(problem)
        if found is None or not self._beats_best(forced + found.laid, 0):
            return
        if self._table and self._effort and self._is_turn(forced + found.laid):
            found = self._search.tidy(problem, found, self._effort)
        laid = forced + found.laid
        if not self._is_turn(laid):
            for more_forced, fewer_optional in self._ways_to_lay_more(forced, optional, found.laid):
                self._explore(more_forced, fewer_optional)
        elif self._beats_best(laid, found.broken):
            self._best = found._replace(laid=laid)

    def _beats_best(self, laid: Tiles, broken: int) -> bool:
        best = self._best
        return best is None or (self._weigh(laid), -broken) > (self._weigh(best.laid), -best.broken)

    def _weigh(self, laid: Tiles) -> int:
        return sum(map(self._weights.__getitem__, laid))

    def _is_turn(self, laid: Tiles) -> bool:
        points = self._points_among_laid
        return opening_worth(laid, points) == points if points else bool(laid)

    def _needed_among(self, tiles: Tiles) -> Tiles:
        """Some of `tiles` that make laying them a legal turn: any one, or an opening when playing on."""
        if not self._points_among_laid:
            return tiles[:1]
        opening = engine().best(Problem(b"", bytes(tiles), EQUAL_WEIGHTS, self._points_among_laid))
        return opening.laid if opening else ()

    def _ways_to_lay_more(self, forced: Tiles, optional: Tiles, laid: Tiles) -> Iterator[tuple[Tiles, Tiles]]:
        """`laid` is not enough for a legal turn, so a legal one has more of some tile. Split on which."""
        while needed := self._needed_among(forced + optional):
            tile = max(without(needed, forced + laid), key=lambda tile: tile.number)
            copies = (tile,) * (laid.count(tile) + 1)
            yield forced + copies, tuple(without(optional, copies))
            optional = tuple(other for other in optional if other is not tile) + copies[1:]

    def _like_the_old_table(self, sets: Table) -> Table:
        if any(JOKER in tiles for tiles in self._table):
            unmoved = with_jokers_unmoved(self._table, sets)
            if judge(replace(self._position, opened=True), unmoved) is None:
                sets = unmoved
        return in_previous_order(self._table, sets)
