"""Says, in a player's words, why tiles are not a set."""

from itertools import pairwise
from typing import NamedTuple

from rummikub._rules.sets import LARGEST_GROUP, SHORTEST_SET, run_orders
from rummikub._rules.tiles import HIGHEST, JOKER, Tile, Tiles, format_tiles, tile_of


class Fault(NamedTuple):
    reason: str
    sentence: str
    tile: Tile | None = None
    """The tile that is there twice, or that is missing."""


def describe_invalid(tiles: Tiles) -> str:
    shown = format_tiles(tiles[: HIGHEST + 2]) + (" ..." if len(tiles) > HIGHEST + 2 else "")
    return f'The set "{shown}" is not valid. {fault_of(tiles).sentence}'


def fault_of(tiles: Tiles) -> Fault:
    """The first thing to mend in an invalid set."""
    plain = [tile for tile in tiles if tile is not JOKER]
    if len(tiles) < SHORTEST_SET:
        return Fault("too_short", "It is too short: a set needs at least three tiles.")
    if not plain:
        return Fault("only_jokers", "A set needs at least one number tile.")
    one_number = len({tile.number for tile in plain}) == 1
    if one_number and len(plain) > 1:
        return _group_fault(plain)
    if len({tile.colour for tile in plain}) == 1:
        return _run_fault(tiles, plain)
    return Fault("mixed", "A run is all one colour, and a group is all one number.")


def _twice(plain: list[Tile]) -> Tile | None:
    return next((low for low, high in pairwise(sorted(plain)) if low is high), None)


def _group_fault(plain: list[Tile]) -> Fault:
    if twin := _twice(plain):
        return Fault("colour_twice", f"A group can't hold two {twin.name}s.", twin)
    return Fault("group_too_large", f"A group holds at most {LARGEST_GROUP} tiles, one of each colour.")


def _run_fault(tiles: Tiles, plain: list[Tile]) -> Fault:
    if twin := _twice(plain):
        return Fault("number_twice", f"A run can't hold two {twin.name}s.", twin)
    if len(tiles) > HIGHEST:
        return Fault("past_13", "A run can't go past 13.")
    if run_orders(tiles):
        return _joker_fault(tiles)
    numbers = {tile.number for tile in plain}
    if _wraps(numbers, len(tiles)):
        return Fault("wraps", "A run ends at 13, and can't carry on with 1.")
    gaps = [number for number in range(min(numbers), max(numbers)) if number not in numbers]
    missing = tile_of(plain[0].colour, gaps[tiles.count(JOKER)])
    return Fault("gap", f"The run has a gap: {missing.name} is missing.", missing)


def _wraps(numbers: set[int], length: int) -> bool:
    starts = range(HIGHEST + 2 - length, HIGHEST + 1)
    return any(all((number - start) % HIGHEST < length for number in numbers) for start in starts)


def _joker_fault(tiles: Tiles) -> Fault:
    starts = {tile.number - place for place, tile in enumerate(tiles) if tile is not JOKER}
    if len(starts) > 1:
        return Fault("joker_misplaced", "A run with a joker must count upward, with the joker in the gap.")
    if starts.pop() < 1:
        return Fault("below_1", "The joker would stand below 1.")
    return Fault("past_13", "The joker would stand past 13.")
