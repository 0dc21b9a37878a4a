from itertools import pairwise
from random import Random

import pytest

from rummikub._players.difficulty import (
    chance_to_see,
    difficulty,
    difficulty_on_table,
    hardest_seen,
    most_effort,
    parts,
)
from rummikub._rules.notation import parse_table
from rummikub._rules.position import Position
from rummikub._rules.ruleset import Rules
from rummikub._rules.tiles import tiles_on
from tests.players.games import played

OTHER_SETS = "k1 b1 o1, k2 b2 o2, k11 k12 k13, b11 b12 b13"

# The table before and after, and the sets broken, steps and jokers freed. The easiest come first.
MOVES = [
    ("r4 r5 r6", "r4 r5 r6, k9 b9 o9", (0, 1, 0)),
    ("r4 r5 r6", "r3 r4 r5 r6 r7", (0, 1, 0)),
    ("r4 j r6", "r4 r5 r6 j", (0, 1, 1)),
    ("r3 r4 r5 r6 r7", "r3 r4 r5, r5 r6 r7", (1, 1, 0)),
    ("r1 r2 r3 r4 r5 r6 r7", "r1 r2 r3, r5 r6 r7, r4 k4 b4", (1, 1, 0)),
    ("r4 j r6", "r4 r5 r6, k9 k10 j", (1, 2, 1)),
    ("r4 r5 r6 r7, b7 b8 b9 b10", "r4 r5 r6, b8 b9 b10, r7 b7 k7", (2, 1, 0)),
    ("r5 r6 r7, b5 b6 b7, k5 k6 k7", "r5 b5 k5 o5, r6 b6 k6, r7 b7 k7", (3, 3, 0)),
]


def _difficulty(before, after):
    return difficulty(Position(parse_table(before), ()), parse_table(after))


@pytest.mark.parametrize(("before", "after", "counts"), MOVES)
def test_broken_sets_steps_and_freed_jokers_are_counted(before, after, counts):
    (part,) = parts(parse_table(f"{before}, {OTHER_SETS}"), parse_table(f"{OTHER_SETS}, {after}"))
    assert (part.broken, part.steps, part.jokers_freed) == counts


def test_more_rearranging_is_harder():
    ratings = [_difficulty(before, after) for before, after, _ in MOVES]
    assert ratings == sorted(ratings)
    assert chance_to_see(ratings[0], 500) > 0.85
    assert chance_to_see(ratings[-1], 500) < 0.05


def test_a_crowded_table_hides_all_but_the_sets_on_the_rack():
    gains = [
        _difficulty(f"{old}, {OTHER_SETS}", f"{new}, {OTHER_SETS}") - _difficulty(old, new)
        for old, new, _ in MOVES
    ]
    assert gains[0] == 0
    assert min(gains[1:]) > 0


def test_separate_plays_are_only_a_little_harder_than_the_hardest():
    before = "r3 r4 r5 r6 r7, k9 b9 o9"
    split, both = "r3 r4 r5, r5 r6 r7, k9 b9 o9", "r3 r4 r5, r5 r6 r7, k9 b9 o9 r9"
    assert [part.broken for part in parts(parse_table(before), parse_table(both))] == [1, 0]
    assert 0 < _difficulty(before, both) - _difficulty(before, split) < 50
    assert _difficulty(before, before) == 0


def test_the_parts_of_any_turn_hold_its_tiles_whatever_the_order_of_the_sets():
    for before, after in pairwise(played(["greedy"] * 5, 1, Rules(large_set=True))):
        found = parts(before.table, after.table)
        assert sorted(tiles_on(part.laid for part in found)) == sorted(after.history[-1].laid)
        assert difficulty(before.position, after.table[::-1]) == difficulty(before.position, after.table)


def test_a_look_reaches_a_difficulty_with_the_stated_chance():
    random = Random(1)
    looks = [hardest_seen(1000, random) for _ in range(4000)]
    for hard in (600, 1000, 1200):
        assert sum(look >= hard for look in looks) / 4000 == pytest.approx(
            chance_to_see(hard, 1000), abs=0.025
        )


def test_the_most_effort_is_the_last_that_is_easy_enough():
    for effort in range(20):
        assert most_effort(difficulty_on_table(effort, 40) + 1, 40) == effort
        assert most_effort(difficulty_on_table(effort, 40) - 1, 40) == effort - 1
