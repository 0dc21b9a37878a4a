from random import Random

import pytest

from rummikub import IllegalTurn, Outcome, RummikubError, choose_move, new_game
from rummikub._players.cast import NAMES
from rummikub._rules.actions import Draw, Resign
from rummikub._rules.record import action_from_json, action_to_json
from rummikub._rules.ruleset import TOURNAMENT
from tests.rules.test_game import after, set_up


@pytest.mark.parametrize("seat", [0, 1])
def test_the_last_player_left_wins_whatever_their_rack(seat):
    scores = [(-39, 39), (30, -30)][seat]
    assert set_up("kbo13", "r1").resign(seat).outcome == Outcome(1 - seat, "resigned", scores, {seat})


def test_the_others_play_on_and_skip_the_seat():
    game = set_up("r1", "r2", "r3", "r4", pool="k1-6").resign(2)
    assert (game.to_move, game.outcome, game.view(0).resigned) == (0, None, {2})
    game = after(game, Draw(), Draw(), Draw(), Resign(0), Draw(), Draw())
    assert [turn.seat for turn in game.history] == [2, 0, 1, 3, 0, 1, 3]
    assert [turn.kind for turn in game.history].count("resign") == 2


def test_who_resigned_pays_the_rack_and_ranks_last():
    outcome = set_up("kbo10", "j k13 k12", "r1", "r9 j").resign(2).resign(3).lay("kbo10").outcome
    assert (outcome.ending, outcome.scores) == ("went_out", (124, -55, -30, -39))
    assert outcome.places == (1, 2, 3, 3)


def test_a_resigned_rack_cannot_win_a_blocked_game_and_pays_its_whole_sum():
    outcome = after(set_up("k10", "r1", "k12 k13", "j k5"), Resign(1), Resign(3), Draw(), Draw()).outcome
    assert (outcome.ending, outcome.scores, outcome.places) == (
        "lowest_sum",
        (80, -30, -15, -35),
        (1, 3, 2, 3),
    )


@pytest.mark.parametrize(("seat", "passes_left"), [(0, 2), (1, 2), (2, 1), (3, 1)])
def test_passes_count_among_those_still_in(seat, passes_left):
    game = after(set_up("r1", "r2", "r3", "r4"), Draw(), Draw(), Resign(seat))
    for _ in range(passes_left):
        assert game.outcome is None
        game = game.draw()
    assert game.outcome.ending == "lowest_sum"


def test_resigning_blocks_a_game_in_which_all_others_have_passed():
    assert after(set_up("r1", "r5", "r3"), Draw(), Draw(), Resign(2)).outcome.scores == (34, -4, -30)


def test_when_no_person_is_left_only_those_who_resigned_pay():
    outcome = set_up("kbo13", "r9", "r4 r5", "k12").resign(0, ends_game=True).outcome
    assert outcome == Outcome(1, "resigned", (-39, 39, 0, 0), {0})
    assert outcome.places == (4, 1, 2, 2)


@pytest.mark.parametrize(("draws", "opened", "pays"), [(0, [], 100), (1, [], 200), (1, [0], 40)])
def test_resigning_does_not_escape_the_never_opened_penalty(draws, opened, pays):
    game = after(set_up("kbo13", "r1", rules=TOURNAMENT, pool="k1", opened=opened), *[Draw()] * draws)
    assert game.resign(0).outcome.scores == (-pays, pays)


def test_a_resignation_is_not_a_first_turn():
    game = set_up("r1", "r2", "r3", pool="k1").draw().resign(1)
    assert [game.has_had_turn(seat) for seat in range(3)] == [True, False, False]


def test_a_seat_resigns_once_and_only_from_a_running_game():
    game = set_up("r1", "r2", "r3").resign(1)
    with pytest.raises(IllegalTurn, match="already resigned"):
        game.resign(1)
    with pytest.raises(RummikubError, match="no seat -1"):
        game.resign(-1)
    with pytest.raises(IllegalTurn, match="over"):
        game.resign(2).resign(0)


@pytest.mark.parametrize("action", [Resign(0), Resign(3, ends_game=True)])
def test_a_resignation_is_stored(action):
    assert action_from_json(action_to_json(action)) == action


@pytest.mark.parametrize("level", NAMES)
def test_every_computer_plays_on_to_the_end(level):
    random = Random(level)
    game = new_game(3, random=random)
    game = game._replace(pool=game.pool[:12]).draw().resign(0)
    while not game.outcome:
        table = choose_move(game.view(game.to_move), level, think_ms=2, random=random)
        game = game.lay(table) if table else game.draw()
    assert (game.outcome.places[0], sum(game.outcome.scores)) == (3, 0)
