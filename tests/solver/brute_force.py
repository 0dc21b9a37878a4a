"""A plain solver that shares nothing with the real one: it lists every table, and asks the referee."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from rummikub._rules.judge import judge
from rummikub._rules.position import Position
from rummikub._rules.sets import is_valid
from rummikub._rules.tiles import JOKER, Table, Tiles, tiles_on, without


def legal_moves(position: Position) -> Iterator[tuple[Table, Tiles]]:
    """Every legal turn, as (table, tiles laid)."""
    rebuilds = position.opened or position.rules.play_on
    loose = tiles_on(position.table) if rebuilds else []
    rack = sorted(position.rack)
    for laid in {chosen for size in range(len(rack)) for chosen in combinations(rack, size + 1)}:
        for sets in _partitions(tuple(sorted([*loose, *laid]))):
            table = sets if rebuilds else position.table + sets
            if judge(position, table) is None:
                yield table, laid


def most_kept(before: Table, after: Table) -> int:
    if not before:
        return 0
    first, rest = before[0], before[1:]
    homes = [index for index, tiles in enumerate(after) if not without(first, tiles)]
    return max([most_kept(rest, after), *(1 + most_kept(rest, after[:at] + after[at + 1 :]) for at in homes)])


@cache
def _partitions(tiles: Tiles) -> list[Table]:
    if not tiles:
        return [()]
    return [
        (first, *rest)
        for first in _sets_with_first(tiles)
        for rest in _partitions(tuple(without(tiles, first)))
    ]


def _sets_with_first(tiles: Tiles) -> set[Tiles]:
    first, found = tiles[0], set()
    same_colour = sorted({tile for tile in tiles if tile.colour == first.colour} - {first, JOKER})
    same_number = sorted({tile for tile in tiles if tile.number == first.number} - {first, JOKER})
    for mates in (same_colour, same_number):
        for size in range(len(mates) + 1):
            for chosen in combinations(mates, size):
                for jokers in range(tiles.count(JOKER) + 1):
                    found |= _valid_orders((first, *chosen), jokers)
    return found


@cache
def _valid_orders(plain: Tiles, jokers: int) -> frozenset[Tiles]:
    orders = set()
    for places in combinations(range(len(plain) + jokers), jokers):
        rest = iter(plain)
        orders.add(tuple(JOKER if at in places else next(rest) for at in range(len(plain) + jokers)))
    return frozenset(filter(is_valid, orders))
