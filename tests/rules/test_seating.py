from collections import Counter
from itertools import combinations
from random import Random

import pytest

from rummikub._rules.seating import mixed_rounds, standing_round, table_sizes


def repeats(rounds):
    pairs = [frozenset(pair) for tables in rounds for table in tables for pair in combinations(table, 2)]
    return len(pairs) - len(set(pairs))


def spread(rounds, players):
    """How much more often one player sits at a smaller table than another."""
    small = Counter(p for tables in rounds for table in tables if len(table) < len(tables[0]) for p in table)
    return max(small[player] for player in players) - min(small[player] for player in players)


def seated(count, rounds, seed=0):
    made = mixed_rounds(range(count), rounds, Random(seed))
    assert len(made) == rounds
    for tables in made:
        assert [len(table) for table in tables] == table_sizes(count)
        assert sorted(player for table in tables for player in table) == list(range(count))
    return made


def test_tables_are_threes_and_as_many_fours_as_can_be():
    assert [table_sizes(count) for count in (4, 5, 6, 7, 9, 14)] == [
        [4],
        [3, 2],
        [3, 3],
        [4, 3],
        [3, 3, 3],
        [4, 4, 3, 3],
    ]
    for count in range(6, 201):
        sizes = table_sizes(count)
        assert sum(sizes) == count
        assert set(sizes) <= {3, 4}
        assert sizes.count(3) < 4


@pytest.mark.parametrize(
    ("count", "rounds"), [(9, 4), (14, 3), (14, 4), (15, 5), (16, 4), (16, 5), (20, 5), (24, 7), (200, 6)]
)
def test_nobody_meets_twice_where_that_is_possible(count, rounds):
    assert repeats(seated(count, rounds)) == 0


@pytest.mark.parametrize(("count", "rounds"), [(5, 5), (7, 3), (10, 3), (17, 4), (18, 4), (31, 5), (199, 4)])
def test_the_smaller_tables_are_shared_out_evenly(count, rounds):
    assert spread(seated(count, rounds), range(count)) <= 1


def test_fourteen_share_their_threes_as_well_as_they_can_without_a_repeat():
    """Any two such rounds have exactly two people at threes in both, which rules out a spread of one."""
    assert spread(seated(14, 3), range(14)) == 2


def test_repeats_that_cannot_be_avoided_are_as_few_as_can_be():
    # Each table of the second round holds at best two pairs from the first.
    assert repeats(seated(8, 2)) == 4
    assert repeats(seated(12, 2)) == 3


def test_later_rounds_take_account_of_those_played_by_other_people():
    names = [f"Player {number}" for number in range(22)]
    first = mixed_rounds(names[:20], 2, Random(1))
    rest = mixed_rounds(names[1:], 2, Random(2), earlier=first)
    assert {name for table in rest[0] for name in table} == set(names[1:])
    assert repeats(first + rest) == 0


def test_like_standing_sits_together():
    assert standing_round("ABCDEFGHIJ") == [list("ABCD"), list("EFG"), list("HIJ")]
