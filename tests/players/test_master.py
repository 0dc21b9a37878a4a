import json
from random import Random

import numpy as np
import pytest

from rummikub._players.laying import going_out
from rummikub._players.levels import choose_move
from rummikub._players.master.beliefs import belief_about
from rummikub._players.master.blockers import Blockers
from rummikub._players.master.choice import master_move
from rummikub._players.master.evaluator import ALWAYS, WEIGHTS_FILE
from rummikub._players.master.features import Situation
from rummikub._players.master.forecast import Forecast
from rummikub._players.thinking import STEPS_PER_MS, Thinking
from rummikub._rules.actions import Draw, Lay, Turn
from rummikub._rules.notation import parse_rack
from rummikub._rules.ruleset import Rules
from rummikub._rules.scoring import rack_sum
from rummikub._rules.tiles import tiles_on, without
from rummikub._solver.solve import arrange
from tests.players.games import laid_by, played, view_of


def _results(view, moves, think_ms=30):
    forecast, thinking = Forecast(view, Random(0)), Thinking(think_ms, clock=False)
    batches = []
    while thinking.steps_left():
        batches.append(forecast.sample(moves, thinking))
    return np.concatenate(batches)


def _hoarders_at_an_empty_pool(seed):
    """The other hoarder has passed."""
    return next(game for game in played(["hoarder", "hoarder"], seed) if not game.pool)._replace(passes=1)


def test_it_draws_and_holds_while_the_end_is_far():
    assert laid_by("master", view_of("r4 r5 r6", "r7 k10 b10 o10 k1", others=(9, 9, 9))) == ""


def test_it_opens_late_and_with_as_little_as_it_can():
    view = view_of("", "k11 k12 k13 r5 r6 r7 r8 b9 o9 j k1", opened=False, others=(14,))
    assert laid_by("master", view) == ""
    assert laid_by("master", view._replace(tile_counts=(11, 5))) == "k11 k12 k13"


def test_it_sheds_points_when_the_game_is_lost():
    table = "k3-9, r3-9, b3-9, o3-9, k4-8, r4-8"
    view = view_of(table, "k13 r13 b13 k13 r13 o13 k1 k1 r1 r1", others=(1, 1, 1), pool=20)
    assert laid_by("master", view, think_ms=100) == "k13 k13 r13 r13 b13 o13"


def test_it_tells_a_hoarder_from_a_greedy_player_with_or_without_the_history():
    game = next(game for game in played(["hoarder", "hoarder", "greedy"], 1) if len(game.pool) < 40)
    for view in (game.view(0), game.view(0)._replace(history=())):
        assert belief_about(1, view).holds > 0.8
        assert belief_about(2, view).holds < 0.3


def test_a_last_tile_that_was_not_laid_is_taken_not_to_fit():
    view = view_of("k3-11, r3-11, b3-11, k12 r12 b12", "o1 o1", others=(1,), pool=0)
    opening, last = Turn(1, "lay", (), view.table[0]), Turn(1, "lay", (), view.table[1])
    stuck, unknown = (last, Turn(1, "draw", (), (), 1))
    wins_at_once = [
        (_results(view._replace(history=(opening, last, turn)), [()])[:, 0, 0] == -2).mean()
        for turn in (stuck, unknown)
    ]
    assert wins_at_once[0] + 0.15 < wins_at_once[1]


def test_rollouts_score_as_the_rules_do():
    game = _hoarders_at_an_empty_pool(1)
    view = game.view(game.to_move)
    outcome = game.apply(Draw()).outcome
    results = _results(view, [(), view.rack], think_ms=2)
    assert len(results) > 0
    assert (results[:, 0] == [outcome.scores[view.seat], outcome.winner == view.seat]).all()
    assert (results[:, 1] == [rack_sum(view.unseen, game.rules), 1]).all()


def test_rollouts_charge_a_tournament_player_who_never_opened():
    view = view_of("r4 r5 r6", "r7", rules=Rules("tournament"))._replace(opened=(True, False))
    assert set(_results(view, [parse_rack("r7")], think_ms=1)[:, 0, 0]) == {100}


def test_counts_that_the_box_cannot_hold_still_get_a_legal_move():
    view = view_of("r4 r5 r6", "r7 k10 b10 o10 k1", others=(1, 100, 100), pool=100)
    assert laid_by("master", view) in ("", "r7", "k10 b10 o10", "k10 r7 b10 o10")


@pytest.mark.parametrize("seed", range(4))
def test_in_the_open_endgame_it_gets_below_the_opponent_without_letting_them_out(seed):
    game = _hoarders_at_an_empty_pool(seed)
    seat = game.to_move
    assert going_out(game._replace(to_move=1 - seat).position) is None
    table = choose_move(game.view(seat), "master", random=Random(0), think_ms=30, clock=False)
    after = game.apply(Lay(table) if table else Draw())
    assert rack_sum(after.racks[seat], game.rules) < rack_sum(after.racks[1 - seat], game.rules)
    assert after.outcome or going_out(after.position) is None


def test_a_blocker_keeps_the_opponent_from_going_out_and_is_a_small_part_of_the_rack():
    game = _hoarders_at_an_empty_pool(0)
    table, (rack, other) = tiles_on(game.table), game.racks
    blockers = Blockers(tuple(table), rack, other, game.rules, Random(0), Thinking(100))
    for _ in range(30):
        blockers.look_for_one()
    found = blockers.best_first()
    assert len(found) > 5
    assert len(found[0]) < len(rack) / 3
    assert not any(arrange([*table, *other, *without(rack, blocker)]) for blocker in found)


def test_it_lays_single_tiles_so_that_two_hoarders_shed_before_its_turn():
    places = []
    for seed in range(12):
        states = played(["hoarder", "hoarder", "master", "hoarder"], seed, think_ms=10)
        places += [(2 - game.to_move) % 4 for game in states if not game.pool][:1]
    assert places.count(2) > len(places) / 2 >= 4


def test_the_weights_are_for_the_features_that_it_has():
    situation = Situation(view_of("r4 r5 r6", "r7 k1", others=(9, 9), pool=4))
    weights = json.loads(WEIGHTS_FILE.read_text())
    assert set(weights) == set(situation.effects((), 0))
    assert all(set(row) == {ALWAYS, *situation.context} for row in weights.values())


@pytest.mark.parametrize("think_ms", [5, 40])
def test_it_searches_no_more_than_its_time_buys(think_ms):
    spent = []
    for game in played(["master", "hoarder", "hoarder", "hoarder"], 2)[:-1]:
        thinking = Thinking(think_ms, clock=False)
        master_move(game.view(game.to_move), Random(0), thinking)
        spent.append(thinking.spent)
    assert 0.7 < max(spent) / (think_ms * STEPS_PER_MS) < 1.2


def test_the_clock_stops_a_search_only_when_it_is_asked_to():
    assert Thinking(1000, clock=True, started=-1e9).steps_left() == 0
    assert Thinking(1000, clock=False, started=-1e9).steps_left() > 0


@pytest.mark.parametrize("opponent", ["greedy", "keeper", "hoarder"])
def test_it_beats_each_baseline_on_five_milliseconds(opponent):
    winners = [played(["master", opponent], seed, think_ms=5)[-1].outcome.winner for seed in range(20)]
    assert winners.count(0) >= 16
