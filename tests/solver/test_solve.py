from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from rummikub import (
    BadPosition,
    Position,
    Rules,
    RummikubError,
    Tile,
    arrange,
    format_table,
    judge,
    parse_position,
    solve,
)
from rummikub._rules.ruleset import STANDARD, full_set
from rummikub._rules.sets import is_valid
from rummikub._rules.tiles import tiles_on
from rummikub._solver.keeping import blocks_of, kept_sets
from rummikub._solver.kernel.workspace import MOST_BLOCKS
from rummikub._solver.threads import engine
from tests.solver.cases import CASES
from tests.solver.random_positions import random_position

LARGE = Rules(large_set=True)


def laid(position, **options):
    move = solve(position, **options)
    assert move is None or judge(position, move).legal
    return move.laid if move else ()


@pytest.mark.parametrize("tidy", [False, True])
def test_the_most_tiles_and_the_most_points(tidy):
    for position, expect in CASES:
        assert len(laid(position, tidy=tidy)) == expect["tiles"]
        assert (
            sum(tile.number or 30 for tile in laid(position, objective="points", tidy=tidy))
            == expect["points"]
        )


def test_the_most_sets_are_kept():
    for position, expect in CASES:
        if move := solve(position):
            assert (len(kept_sets(position.table, move.table)), move.tidiest) == (expect["kept"], True)


def test_with_too_little_effort_the_move_is_still_the_best_and_says_that_it_may_be_untidy():
    unsure = kept_with_little = kept_with_none = 0
    for position, expect in CASES:
        if move := solve(position, effort=2000):
            kept = len(kept_sets(position.table, move.table))
            assert (len(move.laid), judge(position, move).code) == (expect["tiles"], None)
            assert kept == expect["kept"] or not move.tidiest
            if not move.tidiest:
                unsure += 1
                kept_with_little += kept
                kept_with_none += len(kept_sets(position.table, solve(position, tidy=False).table))
    assert unsure > 50
    assert kept_with_little > kept_with_none


def test_untouched_sets_stay_as_they_lie():
    position = parse_position(table="o11-13, j r5 r6, k2 j b2, b7-9", rack="b10 k1")
    assert format_table(solve(position).table) == "o11 o12 o13, j r5 r6, k2 j b2, b7 b8 b9 b10"


@pytest.mark.parametrize(
    "rules", [STANDARD, LARGE, Rules(large_set=True, joker_rule="exact")], ids=["106", "160", "exact"]
)
def test_big_positions_agree_with_their_mirror_image(rules):
    """The sweep runs from 1 to 13, so turning the numbers round gives it a wholly different search."""

    def mirrored(tiles):
        return tuple(
            Tile(f"{str(tile)[0]}{14 - tile.number}") if tile.number else tile for tile in tiles[::-1]
        )

    random = Random(2)
    for _ in range(120):
        position = random_position(
            random, rules, opened=True, sets=random.randint(0, 45), rack=random.randint(1, 60), jokers=0.04
        )
        mirror = Position(tuple(map(mirrored, position.table)), mirrored(position.rack), True, rules)
        assert (
            len(laid(position, tidy=False))
            == len(laid(mirror, tidy=False))
            == len(laid(mirror, effort=20_000))
        )


def test_an_answer_does_not_depend_on_earlier_searches_or_on_the_thread():
    def answer(case):
        before = engine().visited
        return solve(case[0]), engine().visited - before

    alone = list(map(answer, CASES))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(answer, CASES[::-1]))[::-1] == alone


@pytest.mark.parametrize("rules", [STANDARD, LARGE], ids=["106", "160"])
def test_the_whole_box_can_be_laid(rules):
    assert len(laid(Position((), full_set(rules), False, rules))) == len(full_set(rules))


def test_the_ways_to_keep_sets_fit_the_workspace():
    position = parse_position(table="r7 j j j j", rack="", rules=LARGE)
    assert len(blocks_of(position.table, bytes(full_set(LARGE)))) + 160 // 3 <= MOST_BLOCKS


@pytest.mark.parametrize(
    ("rack", "opened", "count"),
    [
        ("j j j", True, 0),
        ("j j j j", False, 0),
        ("j j j r1", False, 0),
        ("j j j r1 r2 r3", False, 0),
        ("j j j r13", False, 4),
    ],
)
def test_jokers_alone_are_no_set(rack, opened, count):
    assert len(laid(parse_position(rack=rack, opened=opened, rules=LARGE))) == count


def test_a_joker_splits_a_full_run():
    assert laid(parse_position(table="r1-13", rack="j")) == (Tile("j"),)


@pytest.mark.parametrize(
    ("heap", "is_possible"), [("", True), ("r1-5 r3 j", True), ("krbo5 j", False), ("r1 r2", False)]
)
def test_arranging_a_heap(heap, is_possible):
    sets = arrange(heap)
    assert (sets is not None) == is_possible
    if sets is not None:
        assert all(map(is_valid, sets))
        assert sorted(tiles_on(sets)) == sorted(parse_position(rack=heap).rack)


R1, R2, R3, R4, JOKER = map(Tile, ("r1", "r2", "r3", "r4", "j"))


@pytest.mark.parametrize(
    ("position", "options", "words"),
    [
        (Position(((R1, R2),), (R3,)), {}, "Set 1"),
        (Position(((R1, R2, R3), ()), (R4,)), {"tidy": False}, "Set 2"),
        (Position(((JOKER, R1, R2),), (R3,)), {"tidy": False}, "Set 1"),
        (Position((), (R1,) * 300), {"tidy": False}, "300 copies of r1"),
        (Position((), ("r1",)), {}, "parse_position"),
        (Position((), ("r1",)), {"must_lay": "r1"}, "parse_position"),
        (Position((), (99,)), {"tidy": False}, "parse_position"),
        (Position((), (R1,)), {"must_lay": "r2"}, "r2"),
        (Position((), (R1,)), {"must_lay": "r1", "must_keep": [R1]}, "r1"),
        (Position((), (R1,)), {"objective": "most"}, "'most'"),
        (Position((), (R1,)), {"objective": {"r1": float("nan")}}, "nan"),
        (Position((), (R1,)), {"objective": {"x1": 1}}, "x1"),
        (Position((), (R1,)), {"effort": 0}, "effort"),
    ],
)
def test_a_bad_question_is_refused_by_name(position, options, words):
    with pytest.raises(RummikubError, match=words):
        solve(position, **options)


def test_a_heap_cannot_hold_more_than_the_box():
    with pytest.raises(BadPosition, match="3 copies of r1"):
        arrange("r1 r1 r1")


def test_a_run_out_of_order_is_accepted():
    assert laid(Position(((R3, R1, R2),), (R4,)), tidy=False) == (R4,)
