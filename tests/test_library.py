from random import Random

import pytest

from rummikub import LEVELS, IllegalTurn, RummikubError, choose_move, format_table, new_game, solve


def play(seed):
    random = Random(seed)
    game = new_game(3, leader=2, random=random)
    while game.outcome is None:
        table = choose_move(game.view(game.to_move), LEVELS[game.to_move], random=random)
        game = game.lay(format_table(table)) if table else game.draw()
    return game


def test_a_seeded_game_repeats_itself_and_then_is_over():
    game = play(1)
    assert game == play(1) != play(2)
    with pytest.raises(IllegalTurn, match="over"):
        game.draw()


def test_a_tournament_notes_a_draw_with_an_opening_in_hand():
    games = [new_game(rules="tournament", random=Random(seed)) for seed in range(20)]
    noted = [game.draw().actions[-1].could_open for game in games]
    assert noted == [solve(game.position) is not None for game in games]
    assert set(noted) == {True, False}


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: new_game(5), "2 to 4 players"),
        (lambda: new_game(leader=2), "seat"),
        (lambda: new_game(rules="odd"), "'odd'"),
        (lambda: new_game().lay([]), "at least one tile"),
        (lambda: new_game().lay("r1 x2"), "x2"),
        (lambda: choose_move(new_game()), "game.view"),
        (lambda: choose_move(new_game().view(0), "wizard"), "'wizard'"),
        (lambda: choose_move(new_game().view(0), think_ms=float("nan")), "think_ms"),
    ],
)
def test_a_mistake_is_named(call, words):
    with pytest.raises(RummikubError, match=words):
        call()
