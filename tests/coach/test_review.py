from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from rummikub._coach.record import PlayedTurn
from rummikub._coach.record_reader import read_record
from rummikub._coach.review.estimate import Estimate, estimate_turn
from rummikub._coach.review.facts import facts
from rummikub._coach.review.luck import Luck, luck_by_seat
from rummikub._rules.actions import Lay
from rummikub._rules.deal import shuffled_deal
from rummikub._rules.game import Game
from rummikub._rules.ruleset import STANDARD
from rummikub._solver.solve import solve
from tests.coach.games import SAMPLE, staged

RECORD = read_record(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("rack", "opened", "turn", "finding", "playable"),
    [
        ("r3 r7", True, "r3 r4 r5 r6 r7", "went_out", 2),
        ("r3 r7", True, "r3 r4 r5 r6", "missed_win", 2),
        ("r3 r7", True, None, "missed_win", 2),
        ("r3 r7 k1", True, "r3 r4 r5 r6", "more_tiles", 2),
        ("r3 r7 k1", True, "r3 r4 r5 r6 r7", "most_tiles", 2),
        ("k1 k2", True, None, "no_move", 0),
        ("r3 r7", False, None, "no_move", 0),
        ("k10 b10 j r3", False, None, "could_open", 3),
        ("k10 b10 j", False, None, "missed_win", 3),
    ],
)
def test_the_facts_of_a_turn(rack, opened, turn, finding, playable):
    [fact] = facts(staged("r4 r5 r6", rack, turn, opened=opened))
    assert (fact.finding, len(fact.playable)) == (finding, playable)


def test_a_win_matters_most_when_it_is_first_missed():
    first, _, again = facts(staged("r4 r5 r6", "r3 r7", None, None, None, pool="r8 k1 k2"))
    assert (first.finding, again.finding) == ("missed_win", "missed_win")
    assert first.interest > again.interest > 0


def test_luck_compares_each_draw_with_the_pool_that_it_came_from():
    luck, _ = luck_by_seat(staged("r4 r5 r6", "k1 b9", None, pool="r7 r3 o12 o12"), 2)
    assert luck == Luck(draws=1, helpful=1, expected=0.5, variance=0.25)
    luck, _ = luck_by_seat(staged("r4 r5 r6", "k1 b9", None, pool="o12 r7 o12 k13"), 2)
    assert (luck.helpful, luck.expected) == (0, 0.25)


@pytest.mark.parametrize(
    ("helpful", "fortune"),
    [(4, "very_unlucky"), (6, "unlucky"), (9, "average"), (10, "lucky"), (12, "very_lucky")],
)
def test_fortune_goes_by_standard_deviations(helpful, fortune):
    assert Luck(16, helpful, expected=8, variance=4).fortune == fortune


@pytest.mark.parametrize(
    ("loss", "error", "is_mistake"), [(20, 5, True), (20, 7, False), (15, 1, False), (6, 0.1, False)]
)
def test_a_mistake_is_a_loss_that_is_both_large_and_beyond_the_noise(loss, error, is_mistake):
    assert Estimate((), loss, error, deals=100).is_mistake == is_mistake


def test_laying_what_a_master_would_hold_is_remarked_on_but_is_no_mistake():
    game = Game.start(STANDARD, shuffled_deal(STANDARD, 3, Random(6)))
    estimate = estimate_turn(PlayedTurn(game, game.apply(Lay(solve(game.position).table))))
    assert estimate.holds_back
    assert estimate.is_clear
    assert not estimate.is_mistake


def test_holding_tiles_back_early_is_no_mistake():
    [turn] = staged("r4 r5 r6, k9 b9 o9", "r7 k1 k5 k12 b2 b6 b11 o3 o4 o13 r1 r11", None)
    assert next(facts([turn])).finding == "more_tiles"
    assert not estimate_turn(turn).is_mistake


def test_keeping_high_tiles_when_an_opponent_is_about_to_go_out_is_a_mistake():
    estimate = estimate_turn(RECORD.turns[36])
    assert estimate.is_mistake
    assert estimate.rival


def test_a_turn_without_a_choice_gets_no_estimate():
    assert estimate_turn(staged("r4 r5 r6", "k1 k2", None)[0]) is None


def test_an_estimate_is_the_same_on_any_thread_and_whatever_the_hidden_tiles_were():
    turn = RECORD.turns[28]
    own, *others = turn.before.racks
    hidden = [tile for tiles in (*others, turn.before.pool) for tile in tiles][::-1]
    racks = [tuple(hidden.pop(0) for _ in rack) for rack in others]
    elsewhere = PlayedTurn(turn.before._replace(racks=(own, *racks), pool=tuple(hidden)), turn.after)
    estimate = estimate_turn(turn)
    assert estimate.deals >= 30
    with ThreadPoolExecutor(1) as fresh_thread:
        assert fresh_thread.submit(estimate_turn, elsewhere).result() == estimate
