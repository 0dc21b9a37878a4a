import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rummikub._cli.main import app
from rummikub._rules.errors import RummikubError

DOCS = Path(__file__).parent.parent.parent / "docs" / "computer-players.md"


def run(flags, *more):
    return CliRunner().invoke(app, ["arena", *flags.split(), *more], catch_exceptions=False)


def results(flags, *more):
    """The JSON report, less the times."""
    report = json.loads(run(f"{flags} --json", *more).stdout)
    assert report.pop("seconds") > 0
    for player in report["players"]:
        assert player.pop("slowest_move_ms") >= player.pop("ms_per_move") >= 0
    return report


def against(script, flags=""):
    command = shlex.join([sys.executable, "-c", script])
    return results(f"--players mine,casual --games 4 --jobs 1 {flags}", "--bot", f"mine={command}")["players"]


def test_a_seed_gives_one_result_on_any_number_of_cores():
    flags = "--players master,hoarder,casual --games 12 --think 5"
    alone = results(f"{flags} --seed 1 --jobs 1")
    assert alone == results(f"{flags} --seed 1 --jobs 2")
    assert alone["players"] != results(f"{flags} --seed 2 --jobs 1")["players"]
    assert sum(player["wins"] for player in alone["players"]) == alone["games"] == 12


def test_each_deal_is_played_from_every_seat():
    report = results("--players greedy,greedy,greedy --games 7 --jobs 1")
    assert (report["games"], report["deals"]) == (9, 3)
    assert [(player["wins"], player["mean_score"]) for player in report["players"]] == [(3, 0)] * 3


def test_house_rules_seat_six():
    report = results(f"--players {'casual,' * 5}Beginner --games 1 --rules classic --house large_set=true")
    assert (report["rules"]["joker_rule"], report["rules"]["large_set"]) == ("exact", True)
    assert report["players"][5]["name"] == "beginner"
    assert report["players"][5]["win_rate_interval"] is None


def test_the_table_for_people_has_wins_scores_intervals_and_times():
    lines = run("--players casual,beginner --games 6 --jobs 1").stdout.splitlines()
    assert lines[0].startswith("6 games on 3 deals under standard")
    assert re.fullmatch(r"casual +[\d.]+% +[\d.]+% to [\d.]+% +\+[\d.]+ +\S+ to \S+ +[\d.]+ +0", lines[2])


def test_the_example_bot_of_the_manual_plays_without_a_forfeit():
    (script,) = re.findall(r"```python\n(.*?)```", DOCS.read_text(), re.DOTALL)
    assert against(script)[0]["forfeits"] == []


def test_a_level_plays_the_same_through_the_line_protocol():
    command = shlex.join([sys.executable, "-m", "rummikub", "bot", "--level", "keeper"])
    flags = "--players keeper,greedy --games 2 --jobs 1 --timeout 60 --rules classic"
    assert results(flags, "--bot", f"keeper={command}") == results(flags)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("raise SystemExit(3)", "crashed: it exited with status 3"),
        ("input(); print('hello', flush=True); input()", "answered 'hello', which is not a JSON object"),
        ("input(); print('x' * 10**6, flush=True); input()", "answered 'xxx"),
        ("""input(); print('{"table": [["x9"]]}', flush=True); input()""", "cannot be read"),
        (
            """while input(): print('{"table": [["j", "j", "j"]]}', flush=True)""",
            "moved illegally: You have no",
        ),
    ],
)
def test_a_faulty_program_forfeits_with_its_cause(script, cause):
    mine, other = against(script)
    assert sum(each["games"] for each in mine["forfeits"] if cause in each["message"]) == other["wins"] == 4
    assert other["mean_score"] == -mine["mean_score"] > 0


@pytest.mark.parametrize("rules", ["standard", "tournament"])
def test_a_forfeit_costs_more_than_the_worst_honest_play(rules):
    only_draws = """while input(): print('{"table": null}', flush=True)"""
    honest, crashed = (against(script, f"--rules {rules}")[0] for script in (only_draws, "pass"))
    assert (bool(honest["forfeits"]), bool(crashed["forfeits"])) == (False, True)
    assert crashed["mean_score"] < honest["mean_score"] < 0


def test_a_stalling_program_forfeits_and_is_not_waited_for_in_every_game():
    assert against("import time; time.sleep(60)", "--timeout 0.02")[0]["forfeits"] == [
        {"cause": "stall", "message": "It stalled: no answer within 0.12 seconds.", "games": 3},
        {"cause": "stall", "message": "It stalled 3 times in a row, and was not started again.", "games": 1},
    ]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--players casual", "2 to 4 players, not 1"),
        ("--players casual,wizard", "no computer player 'wizard'"),
        ("--players casual,casual --rules mine", "no rule set 'mine'"),
        ("--players casual,casual --bot mine", "--bot takes NAME=COMMAND"),
        ("--players casual,casual --house joker_cost=101", "joker_cost must be 0 to 100"),
        ("--players casual,casual --bot mine=python", "--players does not list it"),
        ("--players casual,mine --bot mine=no-such-program", "does not begin with a program"),
    ],
)
def test_flags_that_cannot_be_used_name_the_cause(flags, words):
    with pytest.raises(RummikubError, match=words):
        run(flags)


@pytest.mark.parametrize("flag", ["--think 0", "--think nan", "--games 0", "--jobs 0", "--timeout -1"])
def test_numbers_out_of_range_are_refused(flag):
    assert run(f"--players casual,casual {flag}").exit_code == 2
