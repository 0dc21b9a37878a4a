"""Seeded turns, legal and nearly legal, with the referee's word on each.

`python -m tests.rules.generated_turns` prints them as JSON Lines, and `web/src/rules/agreement.test.ts`
holds the client's referee to them.
"""

import json
from contextlib import suppress
from random import Random

from rummikub._rules.errors import BadPosition
from rummikub._rules.faults import fault_of
from rummikub._rules.judge import judge
from rummikub._rules.opening import opening_worth
from rummikub._rules.position import Position
from rummikub._rules.position_json import table_to_json, tiles_to_json
from rummikub._rules.ruleset import RULE_VALUES, Rules, rules_to_json
from rummikub._rules.sets import in_order, is_run, is_valid, joker_namings, worth
from rummikub._rules.tiles import HIGHEST, JOKER, TILES, tile_of, tiles_on, without

TURNS = 6000


class TurnMaker:
    """Starts from a valid table, and does to it a few of the things that players do."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        self.rules = Rules(**{rule: random.choice(values) for rule, values in RULE_VALUES.items()})
        # Sets of near numbers can lend each other tiles.
        self.low = random.choice([1, 1, 9, random.randint(1, 9)])
        self.before = [self.some_set() for _ in range(random.randint(0, 4))]
        self.table = list(map(list, self.before))

    def some_tile(self):
        return tile_of(
            self.random.randrange(4),
            self.random.choice([self.low, self.random.randint(self.low, self.low + 4)]),
        )

    def some_set(self):
        random, first = self.random, self.some_tile()
        if random.random() < 0.5:
            tiles = [
                tile_of(colour, first.number) for colour in random.sample(range(4), random.randint(3, 4))
            ]
        else:
            length = random.choice([3, 3, 3, 4, 5, 7, 13])
            start = min(first.number, HIGHEST + 1 - length)
            tiles = [tile_of(first.colour, start + place) for place in range(length)]
        for place in random.sample(range(len(tiles)), random.choice([0, 0, 0, 1, 1, 2])):
            tiles[place] = JOKER
        return tiles

    def lay_a_set(self, _=None):
        self.table.append(self.some_set())

    def extend(self, tiles):
        fitting = [tile for tile in TILES if is_valid(in_order([*tiles, tile]))]
        tiles[:] = in_order([*tiles, *self.random.sample(fitting, min(1, len(fitting)))])

    def split(self, tiles):
        if len(tiles) > 4:
            at = self.random.randint(2, len(tiles) - 3)
            self.table.append(tiles[at:])
            del tiles[at + (at == 2) :]

    def borrow(self, tiles):
        if len(tiles) > 3:
            self.build_round(tiles.pop(self.random.choice([0, -1])))

    def free_a_joker(self, tiles):
        if namings := joker_namings(tuple(tiles)):
            tiles[tiles.index(JOKER)] = self.random.choice(namings)[0]
            self.build_round(JOKER)

    def build_round(self, tile):
        others = self.some_set() if tile is JOKER else [tile_of(colour, tile.number) for colour in range(4)]
        self.table.append([tile, *without(others, [tile])[1:]])

    def move_a_joker(self, tiles):
        tiles.remove(JOKER)
        tiles.insert(self.random.choice([0, len(tiles)]), JOKER)

    def steal_a_joker(self, tiles):
        """Mends the set with any tile that fits, which need not be the joker's own."""
        tiles.remove(JOKER)
        if len(tiles) == 2:
            self.extend(tiles)
        self.build_round(JOKER)

    def shuffle(self, tiles):
        self.random.shuffle(tiles)

    def slip(self, tiles):
        random = self.random
        place = random.randrange(len(tiles))
        other = random.choice(self.table)
        match random.randrange(8):
            case 0:
                del tiles[place]
            case 1:
                other.append(tiles.pop(place))
            case 2:
                tiles.append(random.choice([JOKER, tiles[place], self.some_tile()]))
            case 3:
                tiles[place] = tile_of(max(0, tiles[place].colour), random.choice([1, 2, 12, 13]))
            case 4:
                self.table.append([JOKER] * 3)
            case 5 if other is not tiles:
                other += tiles
                tiles.clear()
            case 6 | 7:
                tiles.insert(random.choice([0, len(tiles)]), JOKER)

    def play(self):
        random = self.random
        with_jokers = [self.free_a_joker, self.move_a_joker, self.steal_a_joker]
        others = [self.lay_a_set, self.extend, self.split, self.borrow, self.shuffle, self.slip, self.slip]
        for deed in random.choices(with_jokers + others, k=random.randint(1, 3)):
            if sets := [tiles for tiles in self.table if deed in others or JOKER in tiles]:
                deed(random.choice(sets))
                self.table = [tiles for tiles in self.table if tiles]
        if random.random() < 0.75:
            self.lay_a_set()
        random.shuffle(self.table)
        rack = without(tiles_on(self.table), tiles_on(self.before))[random.random() < 0.04 :]
        rack += [self.some_tile() for _ in range(random.choice([0, 2, 8]))]
        position = Position(tuple(map(tuple, self.before)), tuple(rack), random.random() < 0.4, self.rules)
        position.check()
        return position, tuple(map(tuple, self.table))


def describe_set(tiles):
    if is_valid(tiles):
        return {"kind": "run" if is_run(tiles) else "group", "worth": worth(tiles)}
    fault, mended = fault_of(tiles), in_order(tiles)
    return {
        "fault": {"reason": fault.reason} | ({"tile": str(fault.tile)} if fault.tile else {}),
        "mended": tiles_to_json(mended) if is_valid(mended) else None,
    }


def describe_turn(seed):
    position, after = TurnMaker(seed).play()
    refusal = judge(position, after)
    return {
        "seed": seed,
        "rules": rules_to_json(position.rules),
        "opened": position.opened,
        "table": table_to_json(position.table),
        "rack": tiles_to_json(position.rack),
        "after": table_to_json(after),
        "refusal": refusal and {"code": refusal.code, **refusal.details},
        "sets": list(map(describe_set, after)),
        "rack_worth": opening_worth(position.rack, position.rules.opening_points),
    }


if __name__ == "__main__":
    seed = made = 0
    while made < TURNS:
        seed += 1
        # Some turns need more copies of a tile than the box has.
        with suppress(BadPosition):
            print(json.dumps(describe_turn(seed)))
            made += 1
