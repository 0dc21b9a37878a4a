import json
import subprocess
import sys

from rummikub._rules.judge import judge
from rummikub._rules.position_json import position_from_json
from rummikub._rules.tiles import Tile
from tests.coach.games import SAMPLE, WITH_RESIGNING
from tests.solver.breaks import fewest_breaks_to_go_out


def run(*arguments, **options):
    command = [sys.executable, "-m", "rummikub", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def test_a_review_tells_of_resignations():
    printed = run("review", str(WITH_RESIGNING)).stdout
    assert "Radio (computer) won by resignation on turn 13" in printed
    assert "  6. Ben resigned.\n" in printed


def test_a_puzzle_is_a_position_whose_rack_can_be_laid():
    printed = json.loads(run("puzzle", "--level", "hard", "--seed", "7", "--json").stdout)
    assert printed["id"] == "hard-7"
    assert fewest_breaks_to_go_out(position_from_json(printed)) >= 4


def test_a_puzzle_and_its_answer_need_no_compiled_solver():
    script = "import sys; sys.modules['numba'] = None; from rummikub._cli.main import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", script, "puzzle", "--answer"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "Rack:" in done.stdout
    assert "\n1. " in done.stdout


def test_a_review_gives_lessons_in_steps_and_no_estimates():
    printed = run("review", SAMPLE).stdout
    assert printed.startswith("Radio 1 (computer) went out on turn 50")
    assert " 45. Player 1 laid b6 b10. There was a way out, but it was very hard to see.\n" in printed
    assert " 29. Player 1 laid k6 k10 k12 r11 b9 o1 o2 o4 o5. 2 more tiles were playable.\n" in printed
    assert ", turn 29: Could have laid o7 by borrowing from a group of four." in printed
    order = ["Best move of", "Lesson 1,", "Lesson 2,", "Lesson 3,", "All turns:"]
    assert sorted(order, key=printed.index) == order
    assert "    1. Take orange 6 from the group of 6s." in printed
    assert printed.count("Could have") == 3
    assert "Estimate" not in printed
    assert "Player 1: average. 3 of 8 drawn tiles helped, against 2.5 expected." in printed


def test_an_advanced_review_for_a_strong_player():
    printed = run("review", SAMPLE, "--advanced", "--rating", "2200").stdout
    assert " 45. Player 1 laid b6 b10. Mistake: could have gone out here.\n" in printed
    assert "  Turn 37: drew b8. 4 such turns in a row.\n    Estimate: a mistake." in printed


def test_a_review_as_json_holds_legal_moves_with_their_steps():
    printed = json.loads(run("review", SAMPLE, "--json", "--fast").stdout)
    assert (printed["winner"], len(printed["turns"])) == (2, 50)
    assert printed["turns"][44]["finding"] == "missed_win"
    [review] = printed["reviews"]
    assert (review["player"], len(review["lessons"])) == (1, 3)
    for play in [review["best"], *review["lessons"]]:
        after = tuple(tuple(map(Tile, tiles)) for tiles in play["after"])
        assert judge(position_from_json(play["position"]), after) is None
        assert play["steps"][0].startswith(("Take", "Add", "Lay"))


def test_a_record_that_is_cut_short_is_refused_by_its_turn():
    done = run("review", "-", input="".join(SAMPLE.read_text().splitlines(keepends=True)[:20]))
    assert (done.returncode, done.stdout) == (2, "")
    assert "cut off or damaged at turn 13" in done.stderr
