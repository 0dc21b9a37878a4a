"""The best legal turn: the search, run under the rules that it does not know by itself."""

from collections.abc import Iterator
from dataclasses import replace

from rummikub._rules.judge import judge, table_namings
from rummikub._rules.position import Position
from rummikub._rules.tiles import JOKER, Table, Tiles, tiles_on, without
from rummikub._solver.keeping import blocks_of, in_familiar_order, with_jokers_at_rest
from rummikub._solver.move import Move
from rummikub._solver.problem import Layout, Problem, Weights
from rummikub._solver.threads import engine
from rummikub._solver.weights import MOST_TILES

_ANY_LOSS = 1 << 59


class TurnSearch:
    """Finds the best move in one position. An `effort` of 0 leaves out the tidying."""

    def __init__(self, position: Position, weights: Weights, effort: int, most_breaks: int | None) -> None:
        self._engine = engine()
        self._position, self._weights = position, weights
        self._effort, self._most_breaks = effort, most_breaks
        rules = position.rules
        may_rebuild = position.opened or rules.play_on
        table_codes = self._engine.checked_table(position)
        self._table: Table = position.table if may_rebuild else ()
        self._table_codes = table_codes if may_rebuild else b""
        self._points_in_sets = 0 if may_rebuild else rules.opening_points
        self._points_among_laid = rules.opening_points if may_rebuild and not position.opened else 0
        self._namings = self._wanted_by_jokers() if rules.joker_rule == "exact" else [b""]
        self._best: Layout | None = None
        self._best_merit = (-_ANY_LOSS, 0)
        self._is_sure = effort > 0

    def best_move(self, forced: Tiles, optional: Tiles) -> Move | None:
        """The best move that lays all of `forced`, and nothing else but `optional` tiles."""
        self._explore(forced, optional)
        if self._best is None:
            return None
        table = self._best.sets
        if not self._table:
            table = self._position.table + table
        elif self._effort:
            table = self._presentable(table)
        return Move(table, tuple(sorted(self._best.laid)), self._is_sure)

    def _explore(self, forced: Tiles, optional: Tiles) -> None:
        problem = Problem(
            self._table_codes + bytes(forced), bytes(optional), self._weights, self._points_in_sets
        )
        found = self._best_layout(problem)
        if found and self._most_breaks is not None and self._table:
            found = self._keeping(problem, range(found.loss, _ANY_LOSS), self._most_breaks)
        if found is None or not self._could_improve(forced + found.laid):
            return
        if self._effort and self._table and self._most_breaks is None and self._offer(forced, found):
            found = self._keeping(problem, range(found.loss, found.loss + 1), len(self._table)) or found
        if not self._offer(forced, found):
            for more_forced, fewer_optional in self._ways_to_lay_more(forced, optional, found.laid):
                self._explore(more_forced, fewer_optional)

    def _best_layout(self, problem: Problem) -> Layout | None:
        best = None
        for wanted in self._namings:
            best = self._engine.best(problem, wanted, best.loss if best else _ANY_LOSS) or best
        return best._replace(broken=len(self._table)) if best and self._effort else best

    def _keeping(self, problem: Problem, losses: range, most_breaks: int) -> Layout | None:
        """The least loss that breaks at most so many sets, and then the fewest broken."""
        blocks = blocks_of(self._table, problem.fixed + problem.optional)
        best: Layout | None = None
        for wanted in self._namings:
            breaks = min(most_breaks, len(self._table))
            if best and best.loss == losses.start:
                breaks = best.broken - 1
            if breaks < 0:
                break
            effort = self._effort // len(self._namings) if self._most_breaks is None else _ANY_LOSS
            found, is_sure = self._engine.best_keeping(problem, wanted, blocks, losses, breaks, effort)
            self._is_sure &= is_sure
            if found and (best is None or (found.loss, found.broken) < (best.loss, best.broken)):
                best, losses = found, range(losses.start, found.loss + 1)
        return best

    def _could_improve(self, laid: Tiles) -> bool:
        return self._best is None or (self._weigh(laid), 0) > self._best_merit

    def _weigh(self, laid: Tiles) -> int:
        return sum(map(self._weights.__getitem__, laid))

    def _offer(self, forced: Tiles, found: Layout) -> bool:
        """Keep a layout if it is the best legal turn so far. Returns whether it is a legal turn."""
        laid = forced + found.laid
        if self._needed_among(laid) is None:
            return False
        merit = (self._weigh(laid), -found.broken)
        if merit > self._best_merit:
            self._best, self._best_merit = found._replace(laid=laid), merit
        return True

    def _needed_among(self, tiles: Tiles) -> Tiles | None:
        """Some of `tiles` that make laying them a legal turn: any one, or an opening when playing on."""
        if not self._points_among_laid:
            return tiles[:1] or None
        opening = self._engine.best(Problem(b"", bytes(tiles), MOST_TILES, self._points_among_laid))
        return opening.laid if opening else None

    def _ways_to_lay_more(self, forced: Tiles, optional: Tiles, laid: Tiles) -> Iterator[tuple[Tiles, Tiles]]:
        """`laid` is not enough for a legal turn, so a legal one has more of some tile. Split on which."""
        while needed := self._needed_among(forced + optional):
            tile = max(without(needed, forced + laid), key=lambda tile: tile.number)
            copies = (tile,) * (laid.count(tile) + 1)
            yield forced + copies, tuple(without(optional, copies))
            optional = tuple(other for other in optional if other is not tile) + copies[1:]

    def _wanted_by_jokers(self) -> list[bytes]:
        """The exact-tile rule, for each naming: what a joker stood for is laid, or still named."""
        on_table = tiles_on(self._table)
        namings = dict.fromkeys(bytes(sorted(naming)) for naming in table_namings(self._table))
        return [named + bytes(tile for tile in on_table if tile in named) for named in namings]

    def _presentable(self, sets: Table) -> Table:
        if any(JOKER in tiles for tiles in self._table):
            resting = with_jokers_at_rest(self._table, sets)
            if self._namings == [b""] or not judge(replace(self._position, opened=True), resting):
                sets = resting
        return in_familiar_order(self._table, sets)
