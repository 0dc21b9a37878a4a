"""The plays that a person finds at a glance: new sets, additions and small rearrangements."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rummikub._players.rack_sets import PLAIN_SETS, sets_in
from rummikub._rules.sets import SHORTEST_SET, in_order, is_run, is_valid, joker_namings, readings
from rummikub._rules.tiles import HIGHEST, JOKER, TILES, Table, Tile, Tiles, tile_of, without

_TRIPLES = [[tiles for tiles in PLAIN_SETS if len(tiles) == SHORTEST_SET and tile in tiles] for tile in TILES]


class Play(NamedTuple):
    """Rack tiles to lay, what becomes of the table's sets (by their place), and the sets to add."""

    laid: Tiles
    changed: tuple[tuple[int, Table], ...] = ()
    added: Table = ()
    broken: int = 0
    """How many sets of the table it takes apart."""

    def on(self, table: Table) -> Table:
        changed = dict(self.changed)
        kept = (new for place, tiles in enumerate(table) for new in changed.get(place, (tiles,)))
        return (*kept, *self.added)


def new_sets(rack: Sequence[Tile], jokers: int) -> Iterator[Play]:
    """The longest first."""
    return (Play(tiles, added=(tiles,)) for tiles in sorted(sets_in(rack, jokers), key=len, reverse=True))


def additions(table: Table, rack: Sequence[Tile]) -> Iterator[Play]:
    """A tile at the end of a run, or the fourth of a group."""
    for place, tiles in enumerate(table):
        for tile, longer in _extensions(tiles):
            if tile in rack:
                yield Play((tile,), ((place, (longer,)),))


def splits(table: Table, rack: Sequence[Tile]) -> Iterator[Play]:
    """The second copy of a tile in the middle of a long run, which makes two runs of it."""
    for place, tiles in enumerate(table):
        for at in range(SHORTEST_SET - 1, len(tiles) - SHORTEST_SET + 1):
            halves = tiles[: at + 1], tiles[at:]
            if tiles[at] in rack and tiles[at] is not JOKER:
                yield Play((tiles[at],), ((place, halves),), broken=1)


def borrowings(table: Table, rack: Sequence[Tile]) -> Iterator[Play]:
    """A new set of three, completed by tiles that other sets can spare."""
    lenders: dict[Tile, list[tuple[int, Table]]] = {}
    for place, tiles in enumerate(table):
        for tile, rest in _spares(tiles):
            lenders.setdefault(tile, []).append((place, rest))
    at_hand = {*rack, *lenders}
    for triple in dict.fromkeys(tiles for tile in rack for tiles in _TRIPLES[tile]):
        if at_hand.issuperset(triple):
            laid = tuple(tile for tile in triple if tile in rack)
            for loans in product(*(lenders[tile] for tile in triple if tile not in laid)):
                if loans and len(dict(loans)) == len(loans):
                    yield Play(laid, loans, (triple,), len(loans))


def joker_swaps(table: Table, rack: Sequence[Tile]) -> Iterator[Play]:
    """The tile that a joker stands for takes its place, and the joker completes a pair from the rack."""
    for place, tiles in enumerate(table):
        if tiles.count(JOKER) != 1:
            continue
        for (tile,) in joker_namings(tiles):
            if tile in rack:
                filled = in_order(tile if old is JOKER else old for old in tiles)
                for new in sets_in(without(rack, [tile]), 1):
                    if JOKER in new:
                        yield Play((tile, *without(new, [JOKER])), ((place, (filled,)),), (new,), 1)


@lru_cache(maxsize=4096)
def _extensions(tiles: Tiles) -> tuple[tuple[Tile, Tiles], ...]:
    """Each tile that fits the set, with the set that it makes."""
    start, number = readings(tiles) or (None, None)
    longer: list[tuple[Tile, Tiles]] = []
    if start and is_run(tiles):
        colour = min(tiles).colour
        if (above := start + len(tiles)) <= HIGHEST:
            longer += [(tile, (*tiles, tile)) for tile in (tile_of(colour, above), JOKER)]
        if start > 1:
            longer += [(tile, (tile, *tiles)) for tile in (tile_of(colour, start - 1), JOKER)]
    elif number:
        longer += [(tile, (*tiles, tile)) for tile in TILES if tile.number in (number, JOKER.number)]
    return tuple((tile, in_order(new)) for tile, new in longer if is_valid(new))


@lru_cache(maxsize=4096)
def _spares(tiles: Tiles) -> tuple[tuple[Tile, Table], ...]:
    """Each number tile that the set can do without, with the sets that remain."""
    found = []
    for at, tile in enumerate(tiles):
        before, after = tiles[:at], tiles[at + 1 :]
        rest = tuple(filter(None, (before, after))) if is_run(tiles) else (before + after,)
        if tile is not JOKER and all(map(is_valid, rest)):
            found.append((tile, rest))
    return tuple(found)
