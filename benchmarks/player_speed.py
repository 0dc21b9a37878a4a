"""Greedy games a second on one core, and the master's time for a move, with every turn judged."""

import time

from rummikub._players.arena.referee import Entry, Match
from rummikub._players.arena.standings import standings
from rummikub._players.arena.workers import play_match
from rummikub._players.levels import warm_up
from rummikub._rules.ruleset import STANDARD, Rules

THINK_MS = 100


def greedy_games_a_second(deals=500):
    started = time.process_time()
    list(play_match(Match((Entry("greedy"),) * 2, deals, seed=1)))
    return 2 * deals / (time.process_time() - started)


def move_times(rules):
    entries = (Entry("master"), *[Entry("casual")] * (rules.most_seats - 1))
    match = Match(entries, 60 // len(entries), seed=1, rules=rules, think_ms=THINK_MS)
    result = standings(match, list(play_match(match)))[0]
    return f"{result.ms_per_move:.2f} / {result.slowest_move_ms:.0f}"


def main():
    warm_up()
    print(f"Two greedy players: {greedy_games_a_second():.0f} games a second\n")
    print(f"The master's mean / slowest move in ms at --think {THINK_MS}, over 60 games against casual:")
    print(f"Four seats: {move_times(STANDARD)}\nSix seats, large set: {move_times(Rules(large_set=True))}")


if __name__ == "__main__":
    main()
