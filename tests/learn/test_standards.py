"""The environments behave as PettingZoo and Gymnasium lay down."""

import pickle
import subprocess
import sys
from copy import copy, deepcopy
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from rummikub import RATINGS, IllegalTurn, Rules, RummikubError, learn, new_game

# Its test has a list of its own games that may put the mask into the observation, and warns of any other.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test")


def any_allowed(seen, random):
    return random.choice(np.flatnonzero(seen["action_mask"]))


def play_out(env, seed):
    """The last reward and info of a Gymnasium game of random actions."""
    (seen, _), random, is_over = env.reset(seed=seed), Random(seed), False
    while not is_over:
        assert (env.unwrapped.action_masks() == seen["action_mask"]).all()
        seen, reward, is_over, _, info = env.step(any_allowed(seen, random))
    return reward, info


def test_the_default_game_meets_both_standards():
    api_test(learn.env(), 300)
    seed_test(learn.env, 100)
    check_env(learn.gym_env())


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("rules", ["standard", "classic", "tournament"])
def test_every_table_passes_pettingzoos_tests(players, rules):
    api_test(learn.env(players, rules), 20)
    seed_test(lambda: learn.env(players, rules), 20)


@pytest.mark.parametrize(
    ("players", "rules", "reward"), [(3, Rules("classic", play_on=True), "win"), (6, "tournament", "score")]
)
def test_rewards_come_at_the_end_and_sum_to_zero(players, rules, reward):
    env, random, rewards = learn.env(players, rules, reward=reward), Random(1), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, gained, is_over, _, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        assert is_over or gained == 0
        rewards[agent] = gained
        env.step(None if is_over else any_allowed(seen, random))
    outcome = env.game.outcome
    assert rewards[f"player_{outcome.winner}"] == (1 if reward == "win" else outcome.scores[outcome.winner])
    assert sum(rewards.values()) == pytest.approx(0)


@pytest.mark.parametrize("make", [learn.env, learn.gym_env])
@pytest.mark.parametrize("copied", [copy, deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone_and_alike(make, copied):
    env = make(render_mode="ansi")
    env.reset(seed=3)
    before, other = env.render(), copied(env)
    other.step(learn.DRAW)
    assert env.render() == before != other.render()
    env.step(learn.DRAW)
    assert env.game == other.game


def test_after_the_end_it_asks_for_a_reset():
    env = learn.env()
    env.reset(seed=0)
    for _ in env.agent_iter():
        env.step(None if env.game.outcome else learn.DRAW)
    for call in (env.last, lambda: env.step(None)):
        with pytest.raises(IllegalTurn, match="reset"):
            call()


def test_every_computer_can_be_the_opponent():
    for name in RATINGS:
        env = learn.gym_env(name, think_ms=1)
        env.reset(seed=0)
        env.step(learn.DRAW)
        assert env.game.to_move == env.seat
        assert env.game.has_had_turn(1 - env.seat)


def test_a_seed_repeats_a_game_against_computers_and_functions():
    env = gymnasium.make(
        "rummikub.learn:Rummikub-v0", opponents=["beginner", lambda view: None], reward="score"
    )
    reward, info = play_out(env, 5)
    game = env.unwrapped.game
    assert reward == info["score"] == game.outcome.scores[env.unwrapped.seat]
    play_out(env, 5)
    assert env.unwrapped.game == game


def test_a_masked_action_changes_nothing_in_pettingzoo_and_loses_in_gymnasium():
    env = learn.env()
    env.reset(seed=0)
    with pytest.raises(IllegalTurn, match="no tile is chosen"):
        env.step(learn.DONE)
    env.step(learn.DRAW)
    assert len(env.game.history) == 1

    single = learn.gym_env("beginner")
    single.reset(seed=0)
    _, reward, is_over, _, info = single.step(learn.DONE)
    assert (reward, is_over, info["won"]) == (-1, True, False)
    assert "no tile is chosen" in info["refusal"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: learn.env(1), "2 to 6"),
        (lambda: learn.env(7), "6"),
        (lambda: learn.env("2"), "how many play"),
        (lambda: learn.env(rules="house"), "standard"),
        (lambda: learn.env(reward="points"), '"win" or "score"'),
        (lambda: learn.env().step(0), "reset"),
        (lambda: learn.env().last(), "reset"),
        (lambda: learn.env().reset(options={"game": new_game(3)}), "2 players"),
        (lambda: learn.env().reset(options={"game": new_game(rules="classic")}), "other rules"),
        (lambda: learn.env().reset(options={"game": new_game().resign(0)}), "unfinished"),
        (lambda: learn.gym_env("nobody"), "no computer player"),
        (lambda: learn.gym_env(think_ms=0), "think_ms"),
        (lambda: learn.as_player(lambda seen: 99)(new_game().view(0)), "from 0 to 54"),
    ],
)
def test_a_slip_is_named(call, words):
    with pytest.raises(RummikubError, match=words):
        call()


def test_without_the_extra_the_import_says_how_to_get_it():
    script = "import sys; sys.modules['gymnasium'] = None; import rummikub._cli.main; rummikub.learn"
    failed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert "scripts/setup --no-dev --extra learn" in failed.stderr.splitlines()[-1]
