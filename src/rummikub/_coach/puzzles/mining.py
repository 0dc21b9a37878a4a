"""Finds puzzles in self-play. `python -m rummikub._coach.puzzles.mining FOLDER` writes a bank.

The bank that ships is frozen, since links point into it: it is not mined again when the players change.
"""

import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from rummikub._coach.puzzles.puzzle import DIFFICULTIES, Difficulty, Puzzle
from rummikub._players.levels import choose_move
from rummikub._rules.actions import Draw, Lay
from rummikub._rules.deal import shuffled_deal
from rummikub._rules.game import Game
from rummikub._rules.position import Position
from rummikub._rules.ruleset import STANDARD
from rummikub._rules.tiles import JOKER, tiles_on
from rummikub._solver.solve import solve

BANK_SIZE = 500


class Grade(NamedTuple):
    broken: range
    rack: range
    table: range


# The bulb's simple plays break no set, so they solve none of these.
GRADES: dict[Difficulty, Grade] = {
    "easy": Grade(broken=range(1, 2), rack=range(3, 6), table=range(15, 41)),
    "medium": Grade(broken=range(2, 4), rack=range(3, 7), table=range(21, 51)),
    "hard": Grade(broken=range(4, 7), rack=range(3, 8), table=range(27, 61)),
}


def mine(size: int) -> dict[Difficulty, list[Puzzle]]:
    """A game gives each level one puzzle at most, so that no two of a level share a table."""
    bank: dict[Difficulty, list[Puzzle]] = {level: [] for level in DIFFICULTIES}
    for seed in count():
        if all(len(puzzles) == size for puzzles in bank.values()):
            break
        random = Random(seed)
        found = list(filter(None, map(_as_puzzle, _self_play(random))))
        for level, puzzles in bank.items():
            fitting = [puzzle for puzzle in found if fits(puzzle, GRADES[level])]
            if fitting and len(puzzles) < size:
                puzzles.append(random.choice(fitting))
    return bank


def fits(puzzle: Puzzle, grade: Grade) -> bool:
    return (
        len(puzzle.broken) in grade.broken
        and len(puzzle.position.rack) in grade.rack
        and len(tiles_on(puzzle.position.table)) in grade.table
    )


def _self_play(random: Random) -> Iterator[Position]:
    """The kind levels overlook moves as people do, and leave tables like theirs."""
    levels = random.choices(("beginner", "casual"), k=random.randint(2, 4))
    game = Game.start(STANDARD, shuffled_deal(STANDARD, len(levels), random))
    while not game.outcome and len(tiles_on(game.table)) < GRADES["hard"].table.stop:
        yield game.position
        table = choose_move(game.view(game.to_move), levels[game.to_move], random=random)
        game = game.apply(Lay(table) if table else Draw())


def _as_puzzle(position: Position) -> Puzzle | None:
    """The table as it was, and those tiles of the rack that the best move lays."""
    best = solve(position, tidy=False) if position.opened else None
    if not best or not GRADES["easy"].rack.start <= len(best.laid) < GRADES["hard"].rack.stop:
        return None
    position = Position(position.table, best.laid)
    move = solve(position)
    # A set with two jokers can read two ways, which is no fun to be asked.
    if not move or not move.tidiest or any(tiles.count(JOKER) > 1 for tiles in position.table + move.table):
        return None
    return Puzzle(position, move.table)


if __name__ == "__main__":
    for level, puzzles in mine(BANK_SIZE).items():
        Path(sys.argv[1], f"{level}.txt").write_text("".join(f"{puzzle.to_line()}\n" for puzzle in puzzles))
