"""Two seats and an empty pool: finding the few tiles without which the opponent cannot go out.

The opponent can go out if all the tiles outside this rack make sets. So whether some tiles block does not
change as the others are laid, and what is found for a rack holds for the rest of the game.
"""

from random import Random

from rummikub._players.thinking import Thinking
from rummikub._rules.ruleset import Rules
from rummikub._rules.scoring import rack_sum
from rummikub._rules.tiles import HIGHEST, JOKER, KINDS, TILES, Tile, Tiles, without
from rummikub._solver.threads import engine

_DISORDER = 10
"""By how many numbers the order of giving tiles up is shuffled."""
_FRESH_STARTS = 0.3
_PARENTS = 6
_ADDED = 6
_STEPS_PER_LOOK = 500
_NO_WEIGHTS = (0,) * KINDS


class Blockers:
    """The best that have been found in one rack: those that cost little, and strand much of the other."""

    def __init__(
        self, table: Tiles, rack: Tiles, other: Tiles, rules: Rules, random: Random, thinking: Thinking
    ) -> None:
        self._table, self._rack, self._other = bytes(table), tuple(sorted(rack)), bytes(other)
        self._rules, self._random, self._thinking = rules, random, thinking
        self._points = tuple(tile.number or rules.joker_cost for tile in TILES)
        self._known: dict[Tiles, bool] = {}
        self._costs: dict[Tiles, int] = {}

    def best_first(self) -> list[Tiles]:
        return sorted(self._costs, key=self._costs.__getitem__)

    def look_for_one(self) -> None:
        """Starts from the low tiles, or from a good blocker and a few more, and gives up all that it can."""
        order = self._cheapest_first()
        if self._costs and self._random.random() > _FRESH_STARTS:
            parent = self._random.choice(self.best_first()[:_PARENTS])
            added = without(order, parent)[:_ADDED]
            starts = [added + self._random.sample(parent, len(parent))]
        else:
            starts = [order[:count] for count in range(2 * _ADDED, len(order), _ADDED)] + [order]
        self._thinking.spent += _STEPS_PER_LOOK
        if kept := next(filter(self._blocks, starts), None):
            blocker = tuple(sorted(self._thinned(kept, len(kept) // 4)))
            if blocker not in self._costs:
                self._costs[blocker] = rack_sum(blocker, self._rules) - self._stranded(blocker)

    def _cheapest_first(self) -> list[Tile]:
        random = self._random.random
        rank = {tile: tile.number + _DISORDER * random() for tile in dict.fromkeys(self._rack)}
        rank[JOKER] = 0 if random() < 0.5 else HIGHEST + _DISORDER
        return sorted(self._rack, key=rank.__getitem__)

    def _thinned(self, kept: list[Tile], step: int) -> list[Tile]:
        """Gives tiles up from the end, `step` at a time while that works, and then fewer."""
        end = len(kept)
        while end:
            start = max(0, end - max(1, step))
            if self._blocks(fewer := kept[:start] + kept[end:]):
                kept, end = fewer, start
            elif step > 1:
                step //= 2
            else:
                end = start
        return kept

    def _blocks(self, kept: list[Tile]) -> bool:
        """The rest of the rack must fit the table, with the help of some of the other rack but not of all."""
        key = tuple(sorted(kept))
        if key not in self._known:
            whole = self._table + bytes(without(self._rack, key))
            ask, loss = self._thinking.ask_briefly, engine().least_loss
            self._known[key] = (
                ask(loss, whole + self._other) is None
                and ask(loss, whole, self._other, _NO_WEIGHTS) is not None
            )
        return self._known[key]

    def _stranded(self, kept: Tiles) -> int:
        """The points that the other rack can then not lay."""
        whole = self._table + bytes(without(self._rack, kept))
        return self._thinking.ask_briefly(engine().least_loss, whole, self._other, self._points) or 0
