from statistics import fmean, median
from typing import get_args

import pytest

from rummikub._coach.patterns import Pattern
from rummikub._coach.puzzles.grades import grade_for
from rummikub._coach.puzzles.puzzle import DIFFICULTIES
from rummikub._coach.puzzles.series import bank
from rummikub._coach.puzzles.stream import puzzle_near


def test_ratings_rise_with_the_levels():
    easy, medium, hard = (median(grade_for(level, n).rating for n in range(30)) for level in DIFFICULTIES)
    assert easy + 150 < medium < hard - 150


@pytest.mark.parametrize("rating", [750, 1100, 1500, 1900])
def test_the_stream_keeps_near_a_rating(rating):
    assert fmean(abs(grade_for(*puzzle_near(rating, n)).rating - rating) for n in range(25)) < 40


@pytest.mark.parametrize("pattern", [None, *get_args(Pattern)])
def test_every_pattern_has_its_puzzles_and_none_comes_back_soon(pattern):
    chosen = [puzzle_near(800 + 40 * (n % 3), n, pattern) for n in range(1010, 1060)]
    assert len({(level, seed % len(bank(level))) for level, seed in chosen[:25]}) == 25
    assert len(set(chosen)) == 50
    assert pattern is None or all(pattern in grade_for(*each).patterns for each in chosen)
