"""The CPU time of each part of a review, and of a puzzle. There is no peer to compare with."""

import time
from collections import defaultdict
from contextlib import contextmanager
from itertools import product
from random import Random
from statistics import median

from rummikub._coach.puzzles.puzzle import DIFFICULTIES
from rummikub._coach.puzzles.series import puzzle_for
from rummikub._coach.puzzles.stream import puzzle_near
from rummikub._coach.record import Player, Record, write_record
from rummikub._coach.record_reader import read_record
from rummikub._coach.review.estimate import estimate_turn
from rummikub._coach.review.facts import facts
from rummikub._coach.review.lessons import advise
from rummikub._coach.review.luck import luck_by_seat
from rummikub._players.levels import choose_move, warm_up
from rummikub._rules.actions import Draw, Lay
from rummikub._rules.deal import shuffled_deal
from rummikub._rules.game import Game
from rummikub._rules.ruleset import STANDARD
from rummikub._solver.steps import steps

GAMES = 30
OPPONENTS = ("casual", "strong", "hoarder")

milliseconds = defaultdict(list)


@contextmanager
def timed(name):
    started = time.process_time()
    yield
    milliseconds[name].append(1000 * (time.process_time() - started))


def record_file(seed):
    random, seats = Random(seed), 2 + seed // len(OPPONENTS) % 3
    game = Game.start(STANDARD, shuffled_deal(STANDARD, seats, random))
    while not game.outcome:
        level = OPPONENTS[seed % len(OPPONENTS)] if game.to_move else "casual"
        table = choose_move(game.view(game.to_move), level, random=random)
        game = game.apply(Lay(table) if table else Draw())
    return write_record(Record.of(game, (Player(),) * seats)).encode()


def main():
    warm_up()
    for content in map(record_file, range(GAMES)):
        with timed("Reading a record, and the facts of all its turns"):
            record = read_record(content)
            list(facts(record.turns))
        with timed("One seat's lessons"):
            advise(record.turns, 0, 1000)
        with timed("Luck"):
            luck_by_seat(record.turns, len(record.players))
        with timed("One seat's estimates"):
            for turn in record.turns[:: len(record.players)]:
                estimate_turn(turn)
    for level, seed in product(DIFFICULTIES, range(100)):
        with timed("A puzzle with its hints"):
            puzzle = puzzle_for(level, seed)
            steps(puzzle.position, puzzle.answer)
    with timed("Rating the whole bank, once after each start"):
        puzzle_near(1000, 0)
    print("| | Median | Worst |\n|---|---|---|")
    for name, times in milliseconds.items():
        print(f"| {name} | {median(times):,.1f} ms | {max(times):,.1f} ms |")


if __name__ == "__main__":
    main()
