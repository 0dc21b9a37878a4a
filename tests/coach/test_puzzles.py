import hashlib
from datetime import date

import pytest

from rummikub._coach.puzzles.mining import BANK_SIZE, GRADES, fits, mine
from rummikub._coach.puzzles.puzzle import DIFFICULTIES, Puzzle
from rummikub._coach.puzzles.series import daily, puzzle_for
from rummikub._rules.judge import judge
from rummikub._rules.tiles import format_table, format_tiles, tiles_on
from tests.solver.breaks import fewest_breaks_to_go_out


def written(puzzle):
    return f"{format_table(puzzle.position.table)} | {format_tiles(puzzle.position.rack)}"


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_every_puzzle_in_the_bank_has_a_legal_answer_and_the_grade_that_the_solver_gives(level):
    for seed in range(BANK_SIZE):
        puzzle = puzzle_for(level, seed)
        position = puzzle.position
        position.check()
        assert judge(position, puzzle.answer) is None
        assert sorted(tiles_on(puzzle.answer)) == sorted([*tiles_on(position.table), *position.rack])
        assert fewest_breaks_to_go_out(position) == len(puzzle.broken) >= 1
        assert fits(puzzle, GRADES[level])


def test_links_show_the_puzzles_that_they_always_did():
    assert written(puzzle_for("easy", 1)) == (
        "b1 b2 b3 b4, r3 r4 r5 r6 r7 r8, k13 r13 o13, k11 r11 b11, b6 b7 b8, o6 o7 o8 o9 o10 o11, o1 o2 o3"
        " | k6 b6 o12"
    )
    assert daily(date(2026, 12, 25)) == ("medium", 739975)
    many = [
        written(puzzle_for(level, seed)) for level in DIFFICULTIES for seed in range(-500, 1_000_000, 1999)
    ]
    assert hashlib.sha256("\n".join(many).encode()).hexdigest()[:16] == "8b288d6af9353753"


def test_a_second_lap_through_the_bank_repeats_no_puzzle():
    puzzles = [puzzle_for("easy", seed).position for seed in range(2 * BANK_SIZE)]
    assert len({(frozenset(position.table), position.rack) for position in puzzles}) == len(puzzles)


def test_the_miner_writes_lines_that_read_back_as_puzzles_of_their_level():
    for level, [mined] in mine(1).items():
        puzzle = Puzzle.from_line(mined.to_line())
        assert judge(puzzle.position, puzzle.answer) is None
        assert fewest_breaks_to_go_out(puzzle.position) in GRADES[level].broken
