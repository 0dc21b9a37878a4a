"""How hard a puzzle is, and what it takes."""

from functools import cache
from typing import NamedTuple

from rummikub._coach.patterns import Pattern, pattern_of
from rummikub._coach.puzzles.puzzle import Difficulty, Puzzle
from rummikub._coach.puzzles.series import bank
from rummikub._players.difficulty import difficulty, parts
from rummikub._solver.checkpoints import checkpoint


class Grade(NamedTuple):
    rating: int
    """That of a player who finds the answer half the time."""
    patterns: tuple[Pattern, ...]
    """Of each part of the answer, the hardest first."""


def grade(puzzle: Puzzle) -> Grade:
    checkpoint()
    rating = int(round(difficulty(puzzle.position, puzzle.answer), -1))
    return Grade(rating, tuple(map(pattern_of, parts(puzzle.position.table, puzzle.answer))))


def grade_for(level: Difficulty, seed: int) -> Grade:
    """The same in every disguise of a puzzle."""
    return _grade_of_line(level, seed % len(bank(level)))


@cache
def _grade_of_line(level: Difficulty, line: int) -> Grade:
    return grade(Puzzle.from_line(bank(level)[line]))
