from functools import cache
from itertools import combinations
from random import Random

import pytest

from rummikub._rules.notation import parse_rack
from rummikub._rules.opening import opening_worth
from rummikub._rules.sets import run_orders, worth
from rummikub._rules.tiles import JOKER, TILES, without


@cache
def brute_worth(heap):
    """Tries every subset of the sorted heap that holds its first tile."""
    if len(heap) < 3:
        return 0
    found = {(heap[0], *more) for size in range(2, len(heap)) for more in combinations(heap[1:], size)}
    worths = ((max(map(worth, [chosen, *run_orders(chosen)])), chosen) for chosen in found)
    laid = [points + brute_worth(tuple(without(heap, chosen))) for points, chosen in worths if points]
    return max([brute_worth(heap[1:]), *laid])


def test_the_worth_of_loose_tiles_matches_brute_force():
    random = Random(1)
    for _ in range(400):
        low, colours = random.choice([1, random.randint(1, 13)]), random.randint(1, 4)
        box = [
            tile for tile in TILES[:-1] if 0 <= tile.number - low < 7 - colours and tile.colour < colours
        ] * 3
        jokers = random.randint(0, 4)
        heap = tuple(
            sorted(random.sample(box, min(len(box), random.randint(1, 9 - jokers))) + [JOKER] * jokers)
        )
        assert opening_worth(heap, 1000) == brute_worth(heap), heap
        assert opening_worth(heap, 30) == min(30, brute_worth(heap)), heap


@pytest.mark.parametrize(
    ("rack", "points"),
    [
        ("krbo1 krbo1 krbo1 krbo2 krbo2 krbo2 j j j", 48),
        ("krbo1-13 krbo1-13 j j j j", 50),
        ("k1-2 k4-5 k7-8 k10-11 k13 r1-2 r4-5 r7-8 r10-11 r13 b3 b6 b9 b12 o3 o6 o9 o12 " * 3, 0),
        ("r1 r3 r4 r12 o12 k6 b9 j", 36),
        ("j j j j", 0),
    ],
)
def test_racks_too_large_for_brute_force(rack, points):
    assert opening_worth(parse_rack(rack), 50) == points
