from dataclasses import replace
from random import Random

import pytest

from rummikub._coach.record import Player, Record
from rummikub._coach.review.luck import luck_by_seat
from rummikub._players.levels import choose_move
from rummikub._rules.deal import shuffled_deal
from rummikub._rules.game import Game
from rummikub._rules.ruleset import Rules
from rummikub._solver.solve import solve


def most_tiles(position, *extra):
    move = solve(replace(position, rack=position.rack + extra), tidy=False)
    return len(move.laid) if move else 0


@pytest.mark.parametrize("rules", [Rules(), Rules("classic", joker_rule="exact"), Rules(play_on=True)])
def test_luck_is_what_a_search_for_every_tile_gives_also_for_a_hoarder(rules):
    random = Random(5)
    game = Game.start(rules, shuffled_deal(rules, 2, random))
    while not game.outcome:
        is_drawing = game.to_move == 0 or random.random() < 0.6
        table = None if is_drawing else choose_move(game.view(1), "casual", random=random)
        game = game.lay(table) if table else game.draw()
    for turn in [turn for turn in Record.of(game, (Player(), Player())).turns if turn.drawn][::3]:
        position, pool = turn.before.position, turn.before.pool
        without_it = most_tiles(position)
        helping = sum(most_tiles(position, tile) > without_it for tile in pool)
        assert luck_by_seat([turn], 2)[turn.seat].expected == helping / len(pool)
