"""A set is kept whole if all its tiles lie in one new set, one old set to a new set."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from rummikub._rules.sets import LARGEST_GROUP, SHORTEST_SET
from rummikub._rules.tiles import HIGHEST, JOKER, KINDS, Table, Tiles, without


class Block(NamedTuple):
    """One way to keep an old set: the smallest new set that holds it. The fields are the kernel's columns."""

    old_set: int
    tiles: int
    jokers: int
    first: int
    last: int
    vacancy: int


def blocks_of(table: Table, supply: bytes) -> list[Block]:
    """Every way to keep each set of a valid table, when `supply` is all the tiles there are."""
    blocks: list[Block] = []
    for index, tiles in enumerate(table):
        plain = sorted(int(tile) for tile in tiles if tile is not JOKER)
        jokers = len(tiles) - len(plain)
        if plain[0] // HIGHEST == plain[-1] // HIGHEST:
            blocks += _run_blocks(index, plain, jokers, supply)
        if plain[0] % HIGHEST == plain[-1] % HIGHEST and len(tiles) <= LARGEST_GROUP:
            blocks += _group_blocks(index, plain, jokers)
    return blocks


def _run_blocks(index: int, plain: list[int], jokers: int, supply: bytes) -> Iterator[Block]:
    """The jokers may move anywhere in the colour, if other tiles fill the gaps that this leaves."""
    lowest = plain[0] - plain[0] % HIGHEST
    for places in combinations(_other_cells(range(lowest, lowest + HIGHEST), plain), jokers):
        first, last = min(plain[0], *places, plain[-1]), max(plain[0], *places, plain[-1])
        cells = _other_cells(range(first, last + 1), places)
        if all(cell in supply for cell in cells):
            yield Block(index, _mask(cells), _mask(places), first, last, -1)


def _group_blocks(index: int, plain: list[int], jokers: int) -> Iterator[Block]:
    rank = plain[0] % HIGHEST
    missing = _other_cells(range(rank, KINDS - 1, HIGHEST), plain)
    for places in combinations(missing, jokers):
        vacancy = _other_cells(missing, places)[0] if len(plain) + jokers == SHORTEST_SET else -1
        yield Block(index, _mask(plain), _mask(places), rank, -1, vacancy)


def _other_cells(cells: Iterable[int], taken: Iterable[int]) -> list[int]:
    return [cell for cell in cells if cell not in taken]


def _mask(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def kept_sets(before: Table, after: Table) -> dict[int, int]:
    """The most sets that can be called kept, as {index after: index before}. Unchanged sets pair up first."""
    holders = [_sets_holding(tiles, after) for tiles in before]
    kept: dict[int, int] = {}

    def assign(old: int, tried: set[int]) -> bool:
        for new in sorted(holders[old], key=kept.__contains__):
            if new not in tried:
                tried.add(new)
                if new not in kept or assign(kept[new], tried):
                    kept[new] = old
                    return True
        return False

    for old in sorted(range(len(before)), key=lambda old: -len(before[old])):
        assign(old, set())
    return kept


def _sets_holding(tiles: Tiles, after: Table) -> list[int]:
    plain = min(tiles)
    holders = [new for new, other in enumerate(after) if plain in other and not without(tiles, other)]
    return sorted(holders, key=lambda new: len(after[new]))


def in_previous_order(before: Table, after: Table) -> Table:
    """`after`, with each set where the old set that it is most like used to lie, and new sets last."""
    places = kept_sets(before, after)
    broken = [old for old in range(len(before)) if old not in places.values()]
    for new, tiles in enumerate(after):
        if new not in places:
            shared = {old: (Counter(tiles) & Counter(before[old])).total() for old in broken}
            nearest = max(broken, key=shared.__getitem__, default=0)
            places[new] = nearest if shared.get(nearest, 0) >= 2 else len(before)
    return tuple(after[new] for new in sorted(places, key=lambda new: (places[new], min(after[new]))))


def with_jokers_unmoved(before: Table, after: Table) -> Table:
    """`after`, with each set that has just the tiles of an old set written as that set was."""
    unmoved = list(after)
    for new, old in kept_sets(before, after).items():
        if len(after[new]) == len(before[old]) and JOKER in before[old]:
            unmoved[new] = before[old]
    return tuple(unmoved)
