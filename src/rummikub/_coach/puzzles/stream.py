"""Puzzles of the bank, chosen for a player's rating and for a pattern that they want to practise."""

from functools import cache

from rummikub._coach.patterns import Pattern
from rummikub._coach.puzzles.grades import grade_for
from rummikub._coach.puzzles.puzzle import DIFFICULTIES, Difficulty
from rummikub._coach.puzzles.series import bank

_SHARES = 25


def puzzle_near(rating: float, number: int, pattern: Pattern | None = None) -> tuple[Difficulty, int]:
    """The level and the seed of a player's `number`th puzzle.

    The bank is dealt into shares that each span all ratings, and numbers in a row take turns among them.
    So no puzzle comes back soon, whatever the rating does, and then it comes in another disguise.
    """
    lap, share = divmod(number, _SHARES)
    level, line = min(_by_rating(pattern)[share::_SHARES], key=lambda at: abs(grade_for(*at).rating - rating))
    return level, line + lap * len(bank(level))


@cache
def _by_rating(pattern: Pattern | None) -> list[tuple[Difficulty, int]]:
    lines = ((level, line) for level in DIFFICULTIES for line in range(len(bank(level))))
    fitting = (at for at in lines if pattern is None or pattern in grade_for(*at).patterns)
    return sorted(fitting, key=lambda at: grade_for(*at).rating)
