"""The puzzle for a level and a seed, or for a day.

Links depend on every detail here and in `bank/`, so neither may ever change. Only SHA-256 chooses:
not the solver, not the players, and not Python's random numbers.
"""

import hashlib
from datetime import date
from functools import cache
from importlib.resources import files
from itertools import permutations

from rummikub._coach.puzzles.puzzle import Difficulty, Puzzle
from rummikub._rules.position import Position
from rummikub._rules.tiles import HIGHEST, JOKER, Table, Tile, Tiles, format_tiles, tile_of

# The rules look the same with the colours swapped, and with the numbers counted down from 13.
_SYMMETRIES = [(colours, mirrored) for colours in permutations(range(4)) for mirrored in (False, True)]
_FROM_MONDAY: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "medium")


def puzzle_for(level: Difficulty, seed: int) -> Puzzle:
    """Seeds in a row go through the whole bank, and then through it again in another disguise."""
    lines = bank(level)
    lap, index = divmod(seed, len(lines))
    colours, mirrored = _SYMMETRIES[(_hash(f"{level} {index}") + lap) % len(_SYMMETRIES)]
    mined = Puzzle.from_line(lines[index])

    def disguised(table: Table) -> Table:
        sets = (_disguised_set(tiles, colours, mirrored) for tiles in table)
        return tuple(sorted(sets, key=lambda tiles: _hash(f"{level} {seed} {format_tiles(tiles)}")))

    rack = tuple(sorted(_disguised_tile(tile, colours, mirrored) for tile in mined.position.rack))
    return Puzzle(Position(disguised(mined.position.table), rack), disguised(mined.answer))


def daily(day: date) -> tuple[Difficulty, int]:
    """The level and the seed of a day's puzzle."""
    return _FROM_MONDAY[day.weekday()], day.toordinal()


@cache
def bank(level: Difficulty) -> list[str]:
    return (files(__package__) / "bank" / f"{level}.txt").read_text("ascii").splitlines()


def _hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])


def _disguised_tile(tile: Tile, colours: tuple[int, ...], mirrored: bool) -> Tile:
    if tile is JOKER:
        return tile
    return tile_of(colours[tile.colour], HIGHEST + 1 - tile.number if mirrored else tile.number)


def _disguised_set(tiles: Tiles, colours: tuple[int, ...], mirrored: bool) -> Tiles:
    changed = tuple(_disguised_tile(tile, colours, mirrored) for tile in tiles)
    is_group = len({tile.number for tile in tiles if tile is not JOKER}) == 1
    if is_group:
        return tuple(sorted(changed))
    return changed[::-1] if mirrored else changed
