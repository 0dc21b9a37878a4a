"""What the sets on a table can take in and give away."""

from functools import lru_cache
from typing import NamedTuple

from rummikub._rules.sets import SHORTEST_SET, in_order, is_run, is_valid, joker_namings, readings
from rummikub._rules.tiles import HIGHEST, JOKER, TILES, Table, Tile, Tiles, tile_of


class Remains(NamedTuple):
    """What becomes of a set that is broken."""

    sets: Table
    loose: Tiles


class SetUses(NamedTuple):
    """By tile, what the set becomes when that tile is put in or taken out."""

    additions: dict[Tile, Tiles]
    insertions: dict[Tile, Remains]
    loans: dict[Tile, Remains]
    spare: frozenset[Tile]
    """The loans that leave nothing loose."""


class TableUses(NamedTuple):
    """Each set's uses, and the tiles for which some set has such a use."""

    sets: tuple[SetUses, ...]
    additions: set[Tile]
    insertions: set[Tile]
    loans: set[Tile]
    spare: set[Tile]


@lru_cache(maxsize=64)
def table_uses(table: Table) -> TableUses:
    sets = tuple(map(set_uses, table))
    nothing: set[Tile] = set()
    columns = zip(SetUses({}, {}, {}, frozenset()), *sets, strict=True)
    return TableUses(sets, *(nothing.union(*column) for column in columns))


@lru_cache(maxsize=4096)
def set_uses(tiles: Tiles) -> SetUses:
    tiles = in_order(tiles)
    loans = _loans(tiles)
    spare = frozenset(tile for tile, remains in loans.items() if not remains.loose)
    return SetUses(_additions(tiles), _insertions(tiles), loans, spare)


def _additions(tiles: Tiles) -> dict[Tile, Tiles]:
    """At the end of a run, or as the fourth of a group."""
    start, number = readings(tiles) or (None, None)
    longer: list[tuple[Tile, Tiles]] = []
    if start and is_run(tiles):
        colour = min(tiles).colour
        if start > 1:
            longer += [(tile, (tile, *tiles)) for tile in (tile_of(colour, start - 1), JOKER)]
        if (above := start + len(tiles)) <= HIGHEST:
            longer += [(tile, (*tiles, tile)) for tile in (tile_of(colour, above), JOKER)]
    elif number:
        longer += [(tile, (*tiles, tile)) for tile in TILES if tile.number in (number, JOKER.number)]
    return {tile: in_order(new) for tile, new in longer if is_valid(new)}


def _insertions(tiles: Tiles) -> dict[Tile, Remains]:
    """The second copy of a tile splits a long run in two, and the tile that a joker stands for frees it."""
    middle = range(SHORTEST_SET - 1, len(tiles) - SHORTEST_SET + 1)
    found = {tiles[at]: Remains((tiles[: at + 1], tiles[at:]), ()) for at in middle if tiles[at] is not JOKER}
    places = [at for at, tile in enumerate(tiles) if tile is JOKER]
    for naming in joker_namings(tiles):
        for at, tile in zip(places, naming, strict=True):
            found[tile] = Remains((in_order((*tiles[:at], tile, *tiles[at + 1 :])),), (JOKER,))
    return {tile: remains for tile, remains in found.items() if all(map(is_valid, remains.sets))}


def _loans(tiles: Tiles) -> dict[Tile, Remains]:
    """Any number tile can be taken, and a joker that the set can do without."""
    found = {}
    for at, tile in enumerate(tiles):
        before, after = tiles[:at], tiles[at + 1 :]
        pieces = (rest,) if is_valid(rest := in_order(before + after)) else (before, after)
        loose = tuple(left for piece in pieces if not is_valid(piece) for left in piece)
        if tile is not JOKER or not loose:
            found[tile] = Remains(tuple(filter(is_valid, pieces)), loose)
    return found
