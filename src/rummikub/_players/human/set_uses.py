"""What the sets on a table can take in and give away."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from rummikub._players.difficulty import BREAK_EFFORT, JOKER_EFFORT, STEP_EFFORT
from rummikub._rules.sets import SHORTEST_SET, in_order, is_run, is_valid, joker_namings, readings
from rummikub._rules.tiles import HIGHEST, JOKER, KINDS, TILES, Table, Tile, Tiles, tile_of


class Remains(NamedTuple):
    """What becomes of a set that is broken."""

    sets: Table
    loose: Tiles


class TableUses(NamedTuple):
    """By tile, the sets that it concerns, each with its place on the table."""

    additions: dict[Tile, list[tuple[int, Tiles]]]
    insertions: dict[Tile, list[tuple[int, Remains]]]
    loans: dict[Tile, list[tuple[int, Remains]]]
    prices: list[float]
    """The least effort that borrowing the tile can take."""


@lru_cache(maxsize=64)
def table_uses(table: Table) -> TableUses:
    uses = TableUses({}, {}, {}, [inf] * KINDS)
    for place, tiles in enumerate(table):
        for tile, longer in additions(tiles).items():
            uses.additions.setdefault(tile, []).append((place, longer))
        for tile, remains in _insertions(tiles):
            uses.insertions.setdefault(tile, []).append((place, remains))
        for tile, remains, price in _loans(tiles):
            uses.loans.setdefault(tile, []).append((place, remains))
            if price < uses.prices[tile]:
                uses.prices[tile] = price
    return uses


@lru_cache(maxsize=4096)
def additions(tiles: Tiles) -> dict[Tile, Tiles]:
    """Each tile that fits the end of a run or completes a group, with the set that it makes."""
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


@lru_cache(maxsize=4096)
def _insertions(tiles: Tiles) -> list[tuple[Tile, Remains]]:
    """The second copy of a tile splits a long run in two, and the tile that a joker stands for frees it."""
    middle = range(SHORTEST_SET - 1, len(tiles) - SHORTEST_SET + 1)
    found = [
        (tiles[at], Remains((tiles[: at + 1], tiles[at:]), ())) for at in middle if tiles[at] is not JOKER
    ]
    places = [at for at, tile in enumerate(tiles) if tile is JOKER]
    for naming in joker_namings(tiles):
        for at, tile in zip(places, naming, strict=True):
            found.append((tile, Remains((in_order((*tiles[:at], tile, *tiles[at + 1 :])),), (JOKER,))))
    return [(tile, remains) for tile, remains in dict.fromkeys(found) if all(map(is_valid, remains.sets))]


@lru_cache(maxsize=4096)
def _loans(tiles: Tiles) -> list[tuple[Tile, Remains, float]]:
    """Each tile that can be taken, what is then left, and the least effort that it takes."""
    found = []
    for at, tile in enumerate(tiles):
        before, after = tiles[:at], tiles[at + 1 :]
        pieces = (rest,) if is_valid(rest := in_order(before + after)) else (before, after)
        loose = tuple(left for piece in pieces if not is_valid(piece) for left in piece)
        if tile is not JOKER or not loose:
            price = BREAK_EFFORT + JOKER_EFFORT * (tile is JOKER) + STEP_EFFORT * len(loose) / SHORTEST_SET
            found.append((tile, Remains(tuple(filter(is_valid, pieces)), loose), price))
    return found
