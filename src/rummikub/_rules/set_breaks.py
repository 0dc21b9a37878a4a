"""Where one typed set ends and the next begins.

A mark such as a comma ends a set, as in `r3 r4 r5, b9 o9 r9`. But a mark that stands between single
tiles only separates tiles, as in `r3,r4,r5;b9,o9,r9` or in JSON.
"""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from rummikub._rules.sets import SHORTEST_SET, in_order, is_valid
from rummikub._rules.tiles import Table, Tile, Tiles

BRACKETS = "[](){}"
MARKS = (*BRACKETS, "\n\n", "\n", *";|/.,-+&")
"""From the strongest. A gap with several marks counts as its strongest."""


class TypedTile(NamedTuple):
    gap: str
    """What stands between it and the tile before."""
    tile: Tile


_Piece = list[TypedTile]


def into_sets(typed: list[TypedTile]) -> Table:
    """Each set is put in a valid order if it has one."""
    pieces: list[_Piece] = []
    for each in typed:
        if not pieces or _mark(each.gap):
            pieces.append([])
        pieces[-1].append(each)
    return tuple(tiles for piece in _joined(pieces) for tiles in _parted(piece))


def _mark(gap: str) -> str:
    return next((mark for mark in MARKS if mark in gap), "") if gap != " " else ""


def _joined(pieces: list[_Piece]) -> list[_Piece]:
    """Joins short pieces across the mark that is most often found between single tiles."""
    counts = Counter(_mark(two[0].gap) for one, two in pairwise(pieces) if len(one) == len(two) == 1)
    if not counts:
        return pieces
    between_tiles = max(reversed(MARKS), key=counts.__getitem__)
    joined = [list(pieces[0])]
    for one, two in pairwise(pieces):
        if _mark(two[0].gap) == between_tiles and max(len(one), len(two)) < SHORTEST_SET:
            joined[-1] += two
        else:
            joined.append(list(two))
    return joined


def _parted(piece: _Piece) -> list[Tiles]:
    """Tiles that are no set are parted at gaps unlike the rest, such as tabs, if every part is a set."""
    whole = in_order(tile for _, tile in piece)
    if len(piece) < 2 * SHORTEST_SET or is_valid(whole):
        return [whole]
    parts: list[list[Tile]] = []
    for gap, tile in piece:
        if not parts or (gap != piece[1].gap and len(parts[-1]) >= SHORTEST_SET):
            parts.append([])
        parts[-1].append(tile)
    sets = list(map(in_order, parts))
    return sets if all(map(is_valid, sets)) else [whole]
