"""The solver against brute force, under every rule that changes what a move is."""

from random import Random

import pytest

from rummikub._rules.judge import change, judge
from rummikub._rules.position import Position
from rummikub._rules.ruleset import Rules
from rummikub._rules.tiles import TILES, without
from rummikub._solver.solve import solve
from tests.solver.breaks import fewest_breaks_to_go_out
from tests.solver.brute_force import legal_moves, most_kept
from tests.solver.random_positions import random_position


def check_against_brute_force(random: Random, position: Position) -> bool:
    """Returns whether the position has a move."""
    moves = [(laid, most_kept(position.table, table)) for table, laid in legal_moves(position)]
    sets = len(position.table)

    def merit(move, weights):
        if move is None:
            return None
        assert judge(position, move.table) is None
        assert sorted(change(position.table, move.table).laid) == sorted(move.laid)
        return sum(weights[tile] for tile in move.laid), most_kept(position.table, move.table)

    def best(candidates, weights):
        return max(((sum(weights[tile] for tile in laid), kept) for laid, kept in candidates), default=None)

    counts = dict.fromkeys(TILES, 1)
    points = {tile: tile.number or position.rules.joker_cost for tile in TILES}
    whims = {tile: random.randint(-4, 4) for tile in TILES}
    for objective, weights in [("tiles", counts), ("points", points), (whims, whims)]:
        expected = best(moves, weights)
        assert merit(solve(position, objective=objective), weights) == expected
        fast = merit(solve(position, objective=objective, tidy=False), weights)
        assert (fast and fast[0]) == (expected and expected[0])

    chosen = random.sample(position.rack, min(len(position.rack), random.randint(1, 2)))
    must_lay, must_keep = chosen[::2], chosen[1::2]
    allowed = [
        (laid, kept)
        for laid, kept in moves
        if not without(must_lay, laid) and not without(must_keep, without(position.rack, laid))
    ]
    assert merit(solve(position, must_lay=must_lay, must_keep=must_keep), counts) == best(allowed, counts)

    going_out = [sets - kept for laid, kept in moves if len(laid) == len(position.rack)]
    assert fewest_breaks_to_go_out(position) == min(going_out, default=None)
    return bool(moves)


def small_position(random: Random, joker_rule: str, turn: str, large_set: bool) -> Position:
    rules = Rules(
        joker_rule=joker_rule,
        large_set=large_set,
        play_on=turn == "playing on",
        opening_points=random.choice([0, 30, 50, random.randint(0, 50), random.randint(0, 20)]),
        joker_cost=random.choice([25, 30, 50]),
    )
    sets = {"later": random.randint(0, 3), "opening": 1, "playing on": random.randint(0, 2)}[turn]
    rack = random.randint(4, 9) if turn == "opening" else random.randint(1, 8 - 2 * sets) + (turn != "later")
    jokers = random.choice([0.05, 0.2, 0.45])
    return random_position(
        random,
        rules,
        opened=turn == "later",
        sets=sets,
        rack=rack,
        numbers=random.randint(3, 7),
        jokers=jokers,
    )


@pytest.mark.parametrize("large_set", [False, True], ids=["106 tiles", "160 tiles"])
@pytest.mark.parametrize("turn", ["later", "opening", "playing on"])
@pytest.mark.parametrize("joker_rule", ["free", "exact"])
def test_matches_brute_force(joker_rule, turn, large_set):
    random = Random(f"{joker_rule} {turn} {large_set}")
    positions = [small_position(random, joker_rule, turn, large_set) for _ in range(80)]
    with_a_move = sum(check_against_brute_force(random, position) for position in positions)
    assert 10 < with_a_move < len(positions)
