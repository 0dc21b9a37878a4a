"""The best sets from a table and some rack tiles, under either joker rule, keeping old sets if asked."""

from rummikub._rules.judge import table_namings
from rummikub._rules.tiles import JOKER, Table, tiles_on
from rummikub._solver.keeping import blocks_of
from rummikub._solver.problem import ANY_LOSS, Layout, Problem
from rummikub._solver.threads import engine


class TableSearch:
    """Every problem passed in has this table's tiles among its fixed ones."""

    def __init__(self, table: Table, *, exact_tile: bool) -> None:
        self._table = table
        self._namings = _wanted_by_jokers(table) if exact_tile else [b""]
        self.is_sure = True
        """Whether every tidy search so far ran to its end."""

    def best(self, problem: Problem) -> Layout | None:
        best = None
        for wanted in self._namings:
            best = engine().best(problem, wanted, range(best.loss) if best else ANY_LOSS) or best
        return best

    def tidy(self, problem: Problem, best: Layout, effort: int) -> Layout:
        """A layout as good as `best` that breaks the fewest sets, or at least few if the effort runs out."""
        losses = range(best.loss, best.loss + 1)
        return self._keeping(problem, losses, effort) or self._setting_aside(
            problem, best, losses, effort // 2
        )

    def _keeping(self, problem: Problem, losses: range, effort: int) -> Layout | None:
        blocks = blocks_of(self._table, problem.fixed + problem.optional)
        best: Layout | None = None
        stop = engine().visited + effort
        for wanted in self._namings:
            breaks, left = best.broken - 1 if best else len(self._table), stop - engine().visited
            found, is_sure = engine().best_keeping(problem, wanted, blocks, losses, breaks, left)
            self.is_sure &= is_sure
            best = found or best
        return best

    def _setting_aside(self, problem: Problem, best: Layout, losses: range, effort: int) -> Layout:
        """Take one old set after another out of the problem, whenever the rest does as well without it."""
        aside: Table = ()
        namings, share = self._namings, effort // (len(self._table) * len(self._namings))
        for tiles in self._table:
            if JOKER in tiles:
                continue
            rest = problem._replace(fixed=_less(problem.fixed, bytes(tiles)))
            rest_namings = [_less(wanted, bytes(tiles)) for wanted in namings]
            tries = (engine().best(rest, wanted, losses, share) for wanted in rest_namings)
            if found := next(filter(None, tries), None):
                problem, namings, best, aside = rest, rest_namings, found, (*aside, tiles)
        return best._replace(sets=aside + best.sets, broken=len(self._table) - len(aside))


def _wanted_by_jokers(table: Table) -> list[bytes]:
    """The exact-tile rule, for each naming: what a joker stood for is laid, or still named."""
    namings = dict.fromkeys(bytes(sorted(naming)) for naming in table_namings(table))
    return [named + bytes(tile for tile in tiles_on(table) if tile in named) for named in namings]


def _less(codes: bytes, taken: bytes) -> bytes:
    for code in taken:
        codes = codes.replace(bytes([code]), b"", 1)
    return codes
