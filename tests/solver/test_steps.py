from datetime import date
from random import Random

import pytest

from rummikub import IllegalTurn, Rules, format_table, parse_position, solve, steps
from rummikub._coach.puzzles.series import daily, puzzle_for
from rummikub._rules.sets import identity
from tests.solver.cases import CASES
from tests.solver.random_positions import random_position


def replay(position, plan):
    """Carries out each step by hand, from its takes and target. What is left of a set may lie in pieces."""
    table, rack = [list(tiles) for tiles in position.table], list(position.rack)
    for step in plan:
        target = [] if step.target is None else table[step.target]
        for take in step.takes:
            for tile in take.tiles:
                (rack if take.source is None else table[take.source]).remove(tile)
                target.append(tile)
        table = [tiles for tiles in ([*table, target] if step.target is None else table) if tiles]
        pieces = iter(step.table)
        for tiles in table:
            joined = []
            while len(joined) < len(tiles):
                joined += next(pieces)
            assert sorted(joined) == sorted(tiles)
        assert next(pieces, None) is None
        table = [list(tiles) for tiles in step.table]
        assert (sorted(target), rack) == (sorted(step.result), list(step.rack))
    return table


@pytest.mark.parametrize("tidy", [True, False])
def test_replaying_the_steps_arrives_at_the_move(tidy):
    random, large = Random(3), Rules(large_set=True, joker_rule="exact")
    wild = [
        random_position(random, large, opened=True, sets=4, rack=5, numbers=6, jokers=0.4) for _ in range(200)
    ]
    for position in [position for position, _ in CASES] + wild:
        if move := solve(position, tidy=tidy):
            plan = steps(position, move.table)
            assert sorted(map(sorted, replay(position, plan))) == sorted(map(sorted, move.table))
            assert set(map(identity, plan[-1].table)) == set(map(identity, move.table))
            assert len(plan) <= len(move.table)


@pytest.mark.parametrize(
    ("table", "rack", "after", "text"),
    [
        (
            "krbo4",
            "b5 b6",
            "kro4, b4-6",
            "Take blue 4 from the group of 4s. Lay it with blue 5 and blue 6 from your rack.",
        ),
        ("", "r1-5 j", "r1-5 j", "Lay red 1 to 5 and the joker from your rack as a new run."),
        (
            "r3-7",
            "r5",
            "r3-5, r5-7",
            "Take red 6 and red 7 from the red run 3-7. Lay them with red 5 from your rack.",
        ),
        ("kro4, kbo4", "b4", "krbo4, kbo4", "Add blue 4 from your rack to the group of 4s (k4 r4 o4)."),
        (
            "r9 j r11",
            "r10 k1 k2",
            "r9-11, k1 k2 j",
            "Add red 10 from your rack to the red run 9-11. That frees the joker. "
            "Take the joker from the red run 9-11. Lay it with black 1 and black 2 from your rack.",
        ),
        (
            "r4 r5 j",
            "r6",
            "j r4 r5 r6",
            "Add red 6 from your rack to the red run 4-5. The joker moves, to stand for red 3.",
        ),
        ("r4 r5 j", "r7", "r4 r5 j r7", "Add red 7 from your rack to the red run 4-5."),
        (
            "r5 r6 j",
            "kbo1",
            "j r5 r6, kbo1",
            "Move the joker within the red run 5-6, to make j r5 r6. "
            "Lay black 1, blue 1 and orange 1 from your rack as a new group.",
        ),
    ],
)
def test_steps_in_words(table, rack, after, text):
    assert " ".join(step.text for step in steps(parse_position(table=table, rack=rack), after)) == text


def test_a_run_that_loses_its_middle_lies_in_two_pieces():
    puzzle = puzzle_for(*daily(date(2026, 12, 25)))
    first, second, _ = steps(puzzle.position, puzzle.answer)
    assert "b2 b3 b4, b6 b7," in format_table(first.table)
    assert "from the blue run 6-7" in second.text


def test_an_illegal_turn_has_no_steps():
    with pytest.raises(IllegalTurn, match="red 4"):
        steps(parse_position(table="r1-3", rack="k1"), "r1-4")
