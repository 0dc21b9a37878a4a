"""Runs and groups: whether tiles are one, what it is worth, and what its jokers stand for."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rummikub._rules.tiles import COLOUR_LETTERS, HIGHEST, JOKER, Tile, Tiles, tile_of

SHORTEST_SET = 3
LARGEST_GROUP = len(COLOUR_LETTERS)


class Readings(NamedTuple):
    """The ways to read a set. One number tile among jokers can be both a run and a group."""

    run_start: int | None
    group_number: int | None


def readings(tiles: Tiles) -> Readings | None:
    """None if the tiles, in this order, are neither run nor group."""
    # Typed text can hold thousands of tiles, which the cache must not keep.
    return _readings(tiles) if SHORTEST_SET <= len(tiles) <= HIGHEST else None


@lru_cache(maxsize=16384)
def _readings(tiles: Tiles) -> Readings | None:
    plain = [tile for tile in tiles if tile is not JOKER]
    if not plain:
        return None
    found = Readings(_run_start(tiles, plain), _group_number(tiles, plain))
    return found if any(found) else None


def _run_start(tiles: Tiles, plain: list[Tile]) -> int | None:
    if any(tile.colour != plain[0].colour for tile in plain):
        return None
    placed = sorted(tiles) if len(plain) == len(tiles) else tiles
    starts = {tile.number - place for place, tile in enumerate(placed) if tile is not JOKER}
    start = starts.pop()
    return start if not starts and 1 <= start <= HIGHEST + 1 - len(tiles) else None


def _group_number(tiles: Tiles, plain: list[Tile]) -> int | None:
    number = plain[0].number
    fits = len(tiles) <= LARGEST_GROUP and len(set(plain)) == len(plain)
    return number if fits and all(tile.number == number for tile in plain) else None


def is_valid(tiles: Tiles) -> bool:
    return readings(tiles) is not None


def _worths(tiles: Tiles) -> tuple[int, int]:
    start, number = readings(tiles) or (None, None)
    return sum(range(start, start + len(tiles))) if start else 0, (number or 0) * len(tiles)


def worth(tiles: Tiles) -> int:
    """The higher reading's points, or 0 for an invalid set."""
    return max(_worths(tiles))


def is_run(tiles: Tiles) -> bool:
    """Whether the set is shown as a run. A tie goes to the run."""
    as_run, as_group = _worths(tiles)
    return as_run > 0 and as_run >= as_group


def joker_namings(tiles: Tiles) -> list[Tiles]:
    """Each choice of tiles that the set's jokers can stand for, under either reading."""
    start, number = readings(tiles) or (None, None)
    namings = []
    if start:
        colour = min(tiles).colour
        namings.append(tuple(tile_of(colour, start + at) for at, tile in enumerate(tiles) if tile is JOKER))
    if number:
        group = (tile_of(colour, number) for colour in range(LARGEST_GROUP))
        namings += combinations([tile for tile in group if tile not in tiles], tiles.count(JOKER))
    return namings


def identity(tiles: Tiles) -> tuple[Tiles, Readings | None]:
    """Equal for two sets that differ only in an order that has no meaning."""
    return tuple(sorted(tiles)), readings(tiles)


def appearance(tiles: Tiles) -> tuple[Tiles, bool, int]:
    """Equal for two sets that are shown as the same run, or as the same group."""
    return tuple(sorted(tiles)), is_run(tiles), worth(tiles)


def in_order(tiles: Iterable[Tile]) -> Tiles:
    """The set as it is shown. Jokers move only if they must, and an invalid set stays as given."""
    given = tuple(tiles)
    if is_valid(given):
        return given if JOKER in given else tuple(sorted(given))
    leading = next((place for place, tile in enumerate(given) if tile is not JOKER), 0)
    # Jokers that were written in front stay in front, as far as the run allows.
    return min(run_orders(given), key=lambda run: abs(run.index(min(run)) - leading), default=given)


def run_orders(tiles: Tiles) -> list[Tiles]:
    """Every order in which the tiles are a run, from the lowest to the highest."""
    plain = {tile.number: tile for tile in tiles if tile is not JOKER}
    if not plain or len(plain) + tiles.count(JOKER) != len(tiles):
        return []
    starts = range(max(1, max(plain) - len(tiles) + 1), min(min(plain), HIGHEST + 1 - len(tiles)) + 1)
    runs = (tuple(plain.get(start + place, JOKER) for place in range(len(tiles))) for start in starts)
    return [run for run in runs if (read := readings(run)) and read.run_start]
