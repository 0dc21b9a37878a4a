"""Each computer below the master stands in for a new player who always presses Match me."""

from random import Random
from statistics import fmean, median

import typer

import rummikub
from rummikub._coach import rating as ratings
from rummikub._coach.matching import matching_computers, nearest_computer
from rummikub._players.cast import CAST, NAMES
from rummikub._players.levels import DEFAULT_LEVEL, choose_move

SETTLING_GAMES = 10


def winner(levels, leader, random):
    game = rummikub.new_game(len(levels), leader=leader, random=random)
    while not game.outcome:
        table = choose_move(game.view(game.to_move), levels[game.to_move], random=random, clock=False)
        game = game.lay(table) if table else game.draw()
    return game.outcome.winner


def career(level, seats, games, random):
    """The rung that matches after ten games, and whether each later game was won."""
    rating, opponents, won = ratings.NEWCOMER, [DEFAULT_LEVEL] * (seats - 1), []
    for number in range(games):
        seat = winner([level, *opponents], number % seats, random)
        others = list(map(ratings.computer_rating, opponents))
        rating = ratings.after_loss(rating, others[seat - 1]) if seat else ratings.after_win(rating, others)
        opponents = matching_computers(rating.points, opponents)
        won.append(seat == 0)
        if number + 1 == SETTLING_GAMES:
            reached = NAMES.index(nearest_computer(rating.points))
    return reached, won[SETTLING_GAMES:]


def main(seats: int = 3, players: int = 20, games: int = 20, seed: int = 0, rungs: str = ""):
    print(f"Rungs off after {SETTLING_GAMES} games, and later wins, where {1 / seats:.0%} is a fair share")
    for rung, computer in enumerate(CAST[:-1]):
        if rungs and computer.name not in rungs.split(","):
            continue
        random = Random(f"{seed} {computer.name}")
        careers = [career(computer.name, seats, games, random) for _ in range(players)]
        off = [reached - rung for reached, _ in careers]
        near, wins = (
            fmean(abs(steps) <= 1 for steps in off),
            fmean(won for _, later in careers for won in later),
        )
        print(
            f"{computer.name:12} median {median(off):+.1f}, within one {near:.0%}, wins {wins:.0%}",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
