"""Python functions as players, and the records of their games."""

import json
import subprocess
import sys
import threading
from pathlib import Path
from random import Random

import pytest

from rummikub import (
    BadPosition,
    IllegalTurn,
    RummikubError,
    arena,
    choose_move,
    new_game,
    read_record,
    solve,
    write_record,
)

DATA = Path(__file__).parents[1] / "data"


def laying_at_least(tiles):
    def patient(view):
        move = solve(view.position, tidy=False)
        return move if move and (len(move.laid) >= min(tiles, len(view.rack)) or not view.pool) else None

    return patient


def results(standings):
    return [
        (each.wins, each.win_rate_interval, each.mean_score, each.mean_score_interval) for each in standings
    ]


def test_a_closure_plays_alike_on_two_processes():
    players = [laying_at_least(3), lambda view: None]
    mine, idle = here = arena(players, games=10, seed=4)
    assert (mine.name, mine.wins, idle.wins) == ("patient", 10, 0)
    assert 0 < mine.win_rate_interval[0] < mine.win_rate
    assert results(arena(players, games=10, seed=4, jobs=2)) == results(here)


def test_a_function_that_plays_as_a_computer_gets_its_results():
    copied = arena([laying_at_least(1), "beginner"], games=6)
    assert results(copied) == results(arena(["greedy", "beginner"], games=6))


@pytest.mark.parametrize(
    ("answer", "cause"), [("r1 r2", "illegal_move"), (54, "bad_answer"), ([], "illegal_move")]
)
def test_a_wrong_answer_forfeits_with_a_warning(answer, cause, caplog):
    mine, _ = arena([lambda view: answer, "beginner"], games=2)
    assert (mine.wins, {each.cause for each in mine.forfeits}) == (0, {cause})
    assert caplog.messages == [f"<lambda> forfeited 2 of 2 games. {mine.forfeits[0].message}"]


def test_an_error_in_a_player_reaches_its_author():
    with pytest.raises(ZeroDivisionError):
        arena([lambda view: 1 / 0, "beginner"])
    with pytest.raises(IllegalTurn):
        arena([lambda view: new_game().lay("r1 r2"), "beginner"])


def test_six_players_get_the_large_set():
    assert sum(each.wins for each in arena(["greedy"] * 6, games=6)) == 6


def test_a_script_without_a_main_guard_is_told_of_it(tmp_path):
    script = tmp_path / "unguarded.py"
    script.write_text("import rummikub\nrummikub.arena([lambda view: None, 'beginner'], games=4, jobs=2)")
    failed = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert "RummikubError: A process of the arena ended" in failed.stderr


def test_a_record_is_read_back_whole(tmp_path):
    random = Random(3)
    game = new_game(3, rules="classic", random=random)
    while not game.outcome:
        table = choose_move(game.view(game.to_move), "beginner", random=random)
        game = game.lay(table) if table else game.draw()
    text = write_record(game, ["Zoë", "", "mine"])
    (tmp_path / "game.json").write_text(text, encoding="utf-16")
    for record in map(read_record, (text, text.encode(), tmp_path / "game.json")):
        assert record.game == game
        assert [player.name for player in record.players] == ["Zoë", "", "mine"]
        assert [turn.before.history for turn in record.turns][-1] == game.history[:-1]
    with pytest.raises(BadPosition, match="cut off"):
        read_record(text[: len(text) // 2])


def test_a_stored_record_is_written_as_it_was():
    text = (DATA / "record-v2.json").read_text()
    assert json.loads(write_record(read_record(text).game))["turns"] == json.loads(text)["turns"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: arena("strong"), "a list"),
        (lambda: arena(["strong"]), "2 to 6"),
        (lambda: arena(["strong", "casual"], seed=None), "seed must"),
        (lambda: arena(["strong", "nobody"]), "no computer player"),
        (lambda: arena(["strong", "casual"], games=0), "games must"),
        (lambda: arena([lambda view, lock=threading.Lock(): None, "beginner"], jobs=2), "jobs=1"),  # noqa: B008
        (lambda: write_record(new_game()), "finished game"),
        (lambda: write_record(new_game().resign(0), ["Ann"]), "2 names"),
        (lambda: read_record("game.json"), "pass Path"),
    ],
)
def test_a_slip_is_named(call, words):
    with pytest.raises(RummikubError, match=words):
        call()
