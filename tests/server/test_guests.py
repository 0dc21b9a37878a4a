"""Outside programs among the computers, as real processes."""

import asyncio
import json
import os
import shlex
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from rummikub._cli.bot_flags import read_guests
from rummikub._cli.main import app
from rummikub._players.arena.program import split_command
from rummikub._server.live.guest import MOST_PROCESSES, Guest
from tests.server.guests import bot_flag
from tests.server.playing import column, gather, play_to_the_end, started
from tests.servers import ServerProcess, is_running, wait_until

FAULTS = {
    "crash": "crash",
    "cheat": "illegal_move",
    "babble": "bad_answer",
    "endless": "bad_answer",
    "flood": "bad_answer",
    "noisy": "bad_answer",
}
CAPABLE = (
    "import rummikub; rummikub.run_bot(lambda view: print('hm') or rummikub.choose_move(view, 'compass'))"
)


def still_running(folder, behaviour):
    return [path for path in folder.glob(f"{behaviour}-*") if is_running(path.name.split("-")[1])]


def after_a_round(tab):
    """The guest's fault, once the visitor has drawn and it has had its turn."""
    assert tab.await_turn()
    tab.do("draw")
    assert tab.await_turn()
    return tab.view["players"][1]["guest"]["fault"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("guests")


@pytest.fixture(scope="module")
def site(folder):
    flags = [bot_flag(behaviour, folder) for behaviour in (*FAULTS, "moody", "stall", "idle")]
    flags.append(f"--bot=typo={shlex.join([sys.executable, 'no-such-file.py'])}")
    flags.append(f"--bot=Mine.2={shlex.join([sys.executable, '-c', CAPABLE])}")
    env = {"RUMMIKUB_WARM_UP_SECONDS": "3600", "RUMMIKUB_TIME_SCALE": "20"}
    running = ServerProcess(folder, *flags, "--bot-timeout=600", env=env).start()
    yield running
    running.stop()
    assert "Traceback" not in running.log, running.log
    wait_until(lambda: not still_running(folder, "*"))


def test_a_guest_plays_a_whole_game_which_is_not_rated(site, visit):
    visitor = visit(site)
    tab = visitor.open("solo", computers=["Mine.2", "beginner"])
    assert "Mine.2" in tab.view["guests"]
    assert ["guest" in player for player in tab.view["players"]] == [False, True, False]
    play_to_the_end(tab)
    assert any(turn["laid"] for turn in tab.turns if turn["seat"] == 1)
    assert '"computer": "Mine.2"' not in site.log
    assert visitor.games()["past"][0]["players"][1]["level"] == "Mine.2"
    assert (visitor.rating()["games"], visitor.figures()["levels"]) == (0, [])


@pytest.mark.parametrize("behaviour", FAULTS)
def test_a_guest_at_fault_draws_and_the_table_is_told(site, visit, folder, behaviour):
    tab = visit(site).open("solo", computers=[behaviour])
    assert [after_a_round(tab), after_a_round(tab)] == [FAULTS[behaviour]] * 2
    assert (tab.game["tile_counts"], tab.game["table"]) == ([16, 16], [])
    wait_until(lambda: not still_running(folder, behaviour))
    if behaviour == "crash":
        assert "out of ideas" in site.logged("A guest draws.")["stderr"]


def test_friends_seat_a_guest_which_recovers_and_knows_no_setting_of_the_server(site, visit, folder):
    (host,) = tabs = gather(visit, "Ann", server=site)
    assert host.attempt("add_computer", level="nobody") == "malformed"
    host.do("add_computer", level="moody")
    started(tabs)
    assert [after_a_round(host), after_a_round(host), after_a_round(host)] == ["crash", None, None]
    (kept,) = still_running(folder, "moody")
    assert "PATH" in kept.read_text()
    assert "RUMMIKUB_" not in kept.read_text()


def test_a_guest_that_cannot_start_is_reported_at_once(site):
    assert "no-such-file.py" in site.logged("A guest failed at its start.")["stderr"]


def test_an_unknown_guest_is_refused_and_costs_no_game(site, visit):
    visitor = visit(site)
    code = visitor.create("solo", computers=["idle"])
    refusal = visitor.post("/api/rooms", kind="solo", computers=["nobody"], replaces=code)
    assert (refusal["code"], "Mine.2" in refusal["message"]) == ("malformed", True)
    assert visitor.games()["unfinished"][0]["code"] == code


def test_stalled_tables_hold_up_no_other_and_start_few_processes(site, visit, folder):
    for _ in range(MOST_PROCESSES + 3):
        visit(site).open("solo", computers=["stall"]).do("draw")
    wait_until(lambda: len(still_running(folder, "asked")) >= 4)
    assert after_a_round(visit(site).open("solo", computers=["idle", "beginner"])) is None
    assert len(still_running(folder, "stall")) <= MOST_PROCESSES


def test_a_game_outlives_a_stall_and_then_its_guest(start_server, visit, tmp_path):
    first = start_server("--bot-timeout=0.3", bot_flag("stall", tmp_path))
    visitor = visit(first)
    tab = visitor.open("solo", computers=["stall"])
    assert [after_a_round(tab) for _ in range(3)] == ["stall"] * 3
    # Now a new copy only takes longer to load than a move may.
    (tmp_path / "go").touch()
    wait_until(lambda: after_a_round(tab) is None)
    first.stop()
    wait_until(lambda: not still_running(tmp_path, "*"))

    visitor.server = start_server(database=first.database)
    tab = visitor.open("solo", computers=["casual"], resume=True)
    assert ("guests" in tab.view, column(tab.view, "level")) == (False, [None, "stall"])
    assert after_a_round(tab) == "gone"
    tab.do("resign")
    review = visitor.get(f"/api/reviews/{tab.game['result']['game_id']}")
    assert json.loads(review["record"])["players"][1] == {"name": "stall", "level": None, "guest": True}
    uploaded = visitor.request("POST", "/api/reviews", content=review["record"]).json()
    assert uploaded["players"][1] == review["players"][1] == {"name": "", "level": "stall", "yours": False}
    tab.do("next_game")
    assert column(tab.view, "level") == [None, "casual"]
    assert visitor.rating()["games"] == 0


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["mine"], "takes NAME=COMMAND"),
        (["=cat"], "takes NAME=COMMAND"),
        (["<b>x</b>=cat"], "A name has up to 24"),
        (["x" * 25 + "=cat"], "A name has up to 24"),
        (["Master=cat"], "built-in"),
        (["mine=cat", "MINE=cat"], "twice"),
        (["mine=no-such-program bot.py"], "does not begin with a program"),
        (["mine=cat 'bot.py"], "Cannot read the command"),
        ([f"mine={shlex.quote(__file__)}"], "interpreter first"),
        (["mine='cat -u'"], "one word"),
        (["mine=cat\N{NO-BREAK SPACE}-u"], "one word"),
        (["mine=DEPTH=2 cat"], "without a shell"),
        (["mine=cat 2>log"], "cannot use '>'"),
    ],
)
def test_a_bad_flag_is_explained(flags, words, tmp_path):
    bots = [f"--bot={flag}" for flag in flags]
    result = CliRunner().invoke(app, ["serve", f"--database=sqlite:///{tmp_path}/games.db", *bots])
    assert words in str(result.exception)


def test_a_command_may_quote_operators_and_begin_a_path_at_home(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    (command,) = read_guests([r"""mine=cat ~/bot.py 'a|b' --c="d\">e" f\;"""]).values()
    assert split_command(command) == ["cat", f"{tmp_path}/bot.py", "a|b", '--c=d">e', "f;"]


def test_a_guest_that_speaks_first_is_told_so(caplog):
    asyncio.run(Guest("early", "echo loading", timeout=60).start())
    assert "before it was asked: 'loading" in caplog.records[-1].cause


def test_the_bare_command_and_the_variable_take_guests_too(tmp_path):
    command = [sys.executable, "-m", "rummikub", f"--database=sqlite:///{tmp_path}/games.db"]
    for flags, variable in ((["--bot", "a=cat -u", "--bot", "a=cat"], ""), ([], "a=cat -u\n\na=cat")):
        env = os.environ | {"RUMMIKUB_BOT": variable}
        ended = subprocess.run([*command, *flags], env=env, capture_output=True, text=True, check=False)
        assert (ended.returncode, ended.stderr) == (2, "rummikub: --bot gives the name 'a' twice.\n")
