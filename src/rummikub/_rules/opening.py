"""Whether loose tiles hold an opening. The search stops at the points needed, so it stays small."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from rummikub._rules.position import Position
from rummikub._rules.sets import LARGEST_GROUP, SHORTEST_SET, run_orders, worth
from rummikub._rules.tiles import JOKER, Tile, Tiles, without


def holds_back_opening(position: Position) -> bool:
    """Whether drawing now doubles the never-opened penalty, which only a tournament has."""
    if position.opened or position.rules.name != "tournament":
        return False
    needed = max(1, position.rules.opening_points)
    return opening_worth(position.rack, needed) == needed


def opening_worth(tiles: Iterable[Tile], enough: int) -> int:
    """The most that sets made from `tiles` alone are worth, or `enough` if they reach that."""

    @cache
    def most(rest: Tiles, needed: int) -> int:
        if needed <= 0 or len(rest) < SHORTEST_SET or rest[0] is JOKER:
            return 0
        best = 0
        for found in _sets_from_first(rest):
            points = worth(found)
            best = max(best, points + most(tuple(without(rest, found)), needed - points))
            if best >= needed:
                return needed
        return max(best, most(rest[1:], needed))

    return min(enough, most(tuple(sorted(tiles)), enough))


def _sets_from_first(tiles: Tiles) -> Iterator[Tiles]:
    """Each set, at its highest worth, whose first number tile is the first of the sorted `tiles`."""
    first = tiles[0]
    others = sorted({tile for tile in tiles if tile is not JOKER and tile is not first})
    mates = [tile for tile in others if tile.number == first.number]
    above = [tile for tile in others if tile.colour == first.colour]
    for jokers in range(tiles.count(JOKER) + 1):
        wild = (JOKER,) * jokers
        for size in range(max(0, SHORTEST_SET - 1 - jokers), LARGEST_GROUP - jokers):
            for chosen in combinations(mates, size):
                yield (first, *chosen, *wild)
        for size in range(max(0, SHORTEST_SET - 1 - jokers), len(above) + 1):
            in_reach = [tile for tile in above if tile.number - first.number <= size + jokers]
            for chosen in combinations(in_reach, size):
                yield from run_orders((first, *chosen, *wild))[-1:]
