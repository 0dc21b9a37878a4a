"""Openings that give the other players as little as possible."""

from itertools import islice

from rummikub._players.rack_sets import openings
from rummikub._rules.position import Position
from rummikub._rules.sets import worth
from rummikub._rules.tiles import JOKER, Table, tiles_on
from rummikub._solver.move import Move

# Big racks hold thousands. The short, high sets come first, so the best are among these.
_MOST_CONSIDERED = 40


def smallest_openings(position: Position) -> list[Move]:
    """Openings by fewest jokers, then fewest tiles, then most points."""
    found = islice(openings(position.rack, position.rules.opening_points), _MOST_CONSIDERED)
    return [Move(position.table + sets, tuple(tiles_on(sets))) for sets in sorted(found, key=_generosity)]


def _generosity(sets: Table) -> tuple[int, int, int]:
    tiles = tiles_on(sets)
    return tiles.count(JOKER), len(tiles), -sum(map(worth, sets))
