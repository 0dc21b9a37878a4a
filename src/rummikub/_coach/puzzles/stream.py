"""Puzzles of the bank, chosen for a player's rating and for a pattern that they want to practise."""

from functools import cache
from typing import NamedTuple

from rummikub._coach.patterns import Pattern
from rummikub._coach.puzzles.puzzle import DIFFICULTIES, Difficulty, Puzzle
from rummikub._coach.puzzles.series import bank
from rummikub._solver.checkpoints import checkpoint

_SHARES = 25


class _Entry(NamedTuple):
    rating: int
    level: Difficulty
    line: int
    patterns: frozenset[Pattern]


def puzzle_near(rating: float, number: int, pattern: Pattern | None = None) -> tuple[Difficulty, int]:
    """The level and the seed of a player's `number`th puzzle.

    The bank is dealt into shares that each span all ratings, and numbers in a row take turns among them.
    So no puzzle comes back soon, whatever the rating does, and then it comes in another disguise.
    """
    lap, share = divmod(number, _SHARES)
    fitting = [entry for entry in _by_rating() if pattern is None or pattern in entry.patterns]
    chosen = min(fitting[share::_SHARES], key=lambda entry: abs(entry.rating - rating))
    return chosen.level, chosen.line + lap * len(bank(chosen.level))


@cache
def _by_rating() -> list[_Entry]:
    entries = (_entry(level, line) for level in DIFFICULTIES for line in range(len(bank(level))))
    return sorted(entries, key=lambda entry: entry.rating)


@cache
def _entry(level: Difficulty, line: int) -> _Entry:
    """Kept one by one, so that a request that is dropped halfway has not worked in vain."""
    checkpoint()
    puzzle = Puzzle.from_line(bank(level)[line])
    return _Entry(puzzle.rating, level, line, frozenset(puzzle.patterns))
