"""The sets and openings that a rack holds by itself."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from rummikub._rules.sets import LARGEST_GROUP, SHORTEST_SET, worth
from rummikub._rules.tiles import HIGHEST, JOKER, TILES, Table, Tile, Tiles, tile_of, without

# Any longer run is two shorter ones.
_LONGEST_RUN = 2 * SHORTEST_SET - 1
_COLOURS = range(LARGEST_GROUP)
_RUNS = [
    tuple(tile_of(colour, start + place) for place in range(length))
    for length in range(_LONGEST_RUN, SHORTEST_SET - 1, -1)
    for start in range(HIGHEST + 1 - length, 0, -1)
    for colour in _COLOURS
]
_GROUPS = [
    tuple(tile_of(colour, number) for colour in colours)
    for size in (LARGEST_GROUP, SHORTEST_SET)
    for number in range(HIGHEST, 0, -1)
    for colours in combinations(_COLOURS, size)
]
PLAIN_SETS: Table = tuple(sorted(_RUNS + _GROUPS, key=lambda tiles: (len(tiles), -worth(tiles))))
"""Every group and short run without a joker, the shortest and highest first."""
_MASKS = [sum(1 << tile for tile in tiles) for tiles in PLAIN_SETS]
_TRIPLE_MASKS = [mask for mask in _MASKS if mask.bit_count() == SHORTEST_SET]

TRIPLES = [
    [
        (tiles, tiles[tiles.index(tile) - 1], tiles[tiles.index(tile) - 2])
        for tiles in PLAIN_SETS
        if len(tiles) == SHORTEST_SET and tile in tiles
    ]
    for tile in TILES
]
"""By tile, each set of three that it is in, followed by the other two tiles."""


def longest_set(rack: Sequence[Tile]) -> Tiles:
    """Without a joker, and the highest of its length. Empty if there is none."""
    return max(sets_in(rack, 0), key=len, default=())


def pair_with_joker(rack: Sequence[Tile]) -> Tiles:
    """The highest set that two tiles make with a joker. Empty if there is none."""
    found = sets_in(rack, 1) if JOKER in rack else ()
    return next((tiles for tiles in found if JOKER in tiles and len(tiles) == SHORTEST_SET), ())


def sets_in(rack: Sequence[Tile], jokers: int) -> list[Tiles]:
    """The groups and short runs on a rack that need at most `jokers`, those that need fewest first."""
    absent = ~sum(1 << tile for tile in set(rack))
    if not jokers and all(map(absent.__and__, _TRIPLE_MASKS)):
        return []
    found = (
        tuple(tile if tile in rack else JOKER for tile in tiles)
        for tiles, mask in zip(PLAIN_SETS, _MASKS, strict=True)
        if (mask & absent).bit_count() <= jokers and mask & absent != mask
    )
    return sorted(dict.fromkeys(found), key=lambda tiles: tiles.count(JOKER))


def openings(rack: Tiles, points: int) -> Iterator[Table]:
    """Choices of sets that are together worth `points`, those with fewest jokers first."""
    for jokers in range(rack.count(JOKER) + 1):
        usable = [tile for tile in rack if tile is not JOKER] + [JOKER] * jokers
        for opening in _reaching(points, usable, sets_in(rack, jokers)):
            if sum(tiles.count(JOKER) for tiles in opening) == jokers:
                yield opening


def _reaching(points: int, rack: list[Tile], sets: list[Tiles]) -> Iterator[Table]:
    for index, tiles in enumerate(sets):
        rest = without(rack, tiles)
        if len(rest) + len(tiles) != len(rack):
            continue
        if worth(tiles) >= points:
            yield (tiles,)
        else:
            yield from ((tiles, *more) for more in _reaching(points - worth(tiles), rest, sets[index:]))
