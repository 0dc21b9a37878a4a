"""The mask and the candidate moves, against a solver that lists every table."""

from copy import deepcopy
from functools import cache
from random import Random

import numpy as np
import pytest

from rummikub import Rules, RummikubError, candidate_moves, judge, learn, new_game, parse_position, solve
from rummikub._rules.tiles import TILES, without
from rummikub.learn._turn import DONE, DRAW, OpenTurn
from tests.solver.brute_force import legal_moves
from tests.solver.random_positions import random_position

SITUATIONS = {
    "free jokers": (Rules(), True),
    "exact jokers": (Rules("classic"), True),
    "large set": (Rules("classic", large_set=True), True),
    "opening": (Rules("tournament"), False),
    "any opening": (Rules(opening_points=0), False),
    "playing on": (Rules(play_on=True, opening_points=20), False),
    "playing on, exact jokers": (Rules("classic", play_on=True, opening_points=12), False),
}


@cache
def solved(situation):
    """Positions, each with every choice of tiles that some legal move lays."""
    (rules, opened), random = SITUATIONS[situation], Random(situation)
    positions = [
        random_position(
            random, rules, opened=opened, sets=random.randint(1, 2), rack=6, numbers=5, jokers=0.12
        )
        for _ in range(20)
    ]
    found = [(position, {laid for _, laid in legal_moves(position)}) for position in positions]
    assert sum(len(choices) > 1 for _, choices in found) >= 4
    return found


@pytest.mark.parametrize("situation", SITUATIONS)
def test_the_mask_reaches_every_legal_choice_and_no_dead_end(situation):
    for position, choices in solved(situation):
        finished, visited, waiting = set(), set(), [OpenTurn(position)]
        while waiting:
            turn = waiting.pop()
            chosen = tuple(TILES[code] for code in sorted(turn.chosen))
            further = [without(choice, chosen) for choice in choices if not without(chosen, choice)]
            allowed = {TILES[code] for code in range(DONE) if turn.mask[code]}
            assert allowed == {tile for tiles in further for tile in tiles}, (position, chosen)
            assert (turn.mask[DONE], turn.mask[DRAW]) == (chosen in choices, not chosen)
            assert any(turn.mask)
            assert len(turn.most) == max(map(len, further), default=0)
            if turn.mask[DONE]:
                table = turn.take(DONE).table
                assert judge(position, table)
                assert sorted(without(sum(table, ()), sum(position.table, ()))) == list(chosen)
                finished.add(chosen)
            for tile in allowed if chosen not in visited else ():
                waiting.append(deepcopy(turn))
                waiting[-1].take(TILES.index(tile))
            visited.add(chosen)
        assert finished == choices


@pytest.mark.parametrize("rules", [Rules(), Rules("classic", play_on=True)])
def test_in_whole_games_the_mask_agrees_with_a_solve_for_each_tile(rules):
    env, random, chosen = learn.env(np.int64(2), rules), Random(0), []
    env.reset(seed=1)
    while not env.game.outcome:
        position, mask = env.game.position, env.last()[0]["action_mask"]
        left = without(position.rack, chosen)
        fitting = {tile for tile in left if solve(position, must_lay=[*chosen, tile], tidy=False)}
        assert {TILES[code] for code in np.flatnonzero(mask[:DONE])} == fitting
        assert mask[DONE] == bool(chosen and solve(position, must_lay=chosen, must_keep=left, tidy=False))
        action = DRAW if mask[DRAW] and random.random() < 0.5 else random.choice(np.flatnonzero(mask))
        chosen = [*chosen, TILES[action]] if action < DONE else []
        env.step(action)


def test_a_view_is_not_mistaken_for_its_position():
    with pytest.raises(RummikubError, match=r"view\.position"):
        candidate_moves(new_game().view(0))


@pytest.mark.parametrize("situation", SITUATIONS)
def test_a_list_of_candidates_with_room_to_spare_holds_each_choice_once(situation):
    for number, (position, choices) in enumerate(solved(situation)):
        moves = candidate_moves(position, 100, tidy=number % 4 == 0)
        assert sorted(move.laid for move in moves) == sorted(choices), position
        assert all(judge(position, move) for move in moves)


def test_a_short_list_has_the_largest_move_and_a_small_one():
    position = parse_position(table="r4-6, kbo9", rack="r1-3 r7-13 k1-13 b2-8 o1 j")
    sizes = [len(move.laid) for move in candidate_moves(position, 5)]
    assert (len(sizes), sizes[0], min(sizes)) == (5, len(solve(position).laid), 1)
