"""Seeded positions. A small window of colours and numbers makes the tiles meet."""

from random import Random

from rummikub._rules.position import Position
from rummikub._rules.ruleset import Rules, full_set
from rummikub._rules.tiles import JOKER, Tile, Tiles, tile_of, without


def random_position(
    random: Random,
    rules: Rules,
    *,
    opened: bool,
    sets: int,
    rack: int,
    numbers: int = 13,
    jokers: float = 0.2,
) -> Position:
    """Up to `sets` sets and `rack` tiles from so many `numbers`. `jokers` is the chance of a joker."""
    low = random.choice([1, 14 - numbers, random.randint(1, 14 - numbers)])
    window = range(low, low + numbers)
    colours = random.sample(range(4), 4 if numbers > 6 else random.randint(1, 4))
    box = list(full_set(rules))
    table: list[Tiles] = []
    for _ in range(sets * 8):
        tiles = tuple(JOKER if random.random() < jokers else tile for tile in _set(random, window, colours))
        if len(table) < sets and set(tiles) != {JOKER} and not without(tiles, box):
            table.append(tiles)
            box = without(box, tiles)
    near = [tile for tile in box if tile.number in window and tile.colour in colours]
    wild = [JOKER for _ in range(rack) if random.random() < jokers][: box.count(JOKER)]
    hand = wild + random.sample(near, min(len(near), rack - len(wild)))
    return Position(tuple(table), tuple(hand), opened, rules)


def _set(random: Random, window: range, colours: list[int]) -> list[Tile]:
    if random.random() < 0.4:
        number = random.choice(window)
        return [tile_of(colour, number) for colour in random.sample(range(4), random.randint(3, 4))]
    size = min(len(window), random.choice([3, 3, 3, 4, 4, 5]))
    start, colour = random.randint(window.start, window.stop - size), random.choice(colours)
    return [tile_of(colour, start + place) for place in range(size)]
