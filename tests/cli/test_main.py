import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from rummikub._cli.main import app


def run(*words, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([sys.executable, "-m", "rummikub", *words], text=True, **options)


def test_the_release_is_named():
    assert run("--version").stdout == f"rummikub {version('rummikub')}\n"


@pytest.mark.parametrize("words", [[], *([command.callback.__name__] for command in app.registered_commands)])
def test_help_shows_no_value_after_a_flag(words):
    shown = CliRunner().invoke(app, [*words, "--help"]).output
    assert "Show this message" in shown
    assert "bool" not in shown.lower()


def test_a_full_disk_gets_one_line():
    with open("/dev/full", "w") as full:
        done = run("check", "--batch", "-", input='{"rack": [], "after": []}', stdout=full)
    assert (done.returncode, done.stderr) == (2, "rummikub: [Errno 28] No space left on device\n")


@pytest.mark.parametrize("stream", [0, 1])
def test_a_closed_stream_is_an_empty_one(stream):
    done = run("check", "--batch", "-", stdin=subprocess.DEVNULL, preexec_fn=lambda: os.close(stream))
    assert (done.returncode, done.stderr) == (0, "")


def test_repeated_tiles_add_up_and_the_servers_settings_do_not_matter():
    flags = ["--table", "r4-6", "--table", "kbo7", "--rack", "r3", "--rack", "r7", "--json"]
    done = run("solve", *flags, env=os.environ | {"RUMMIKUB_PORT": "tcp://node:8106"})
    assert json.loads(done.stdout)["laid"] == ["r3", "r7"]


@pytest.mark.parametrize(
    ("rules", "laid"), [("classic", 3), ({"name": "classic"}, 3), ({"opening_points": 22.0}, 0)]
)
def test_a_house_rule_holds_unless_the_line_sets_it(rules, laid):
    line = json.dumps({"rack": "kbo7", "opened": False, "rules": rules})
    done = run("solve", "--batch", "-", "--house", "opening_points=20", input=line)
    assert len(json.loads(done.stdout)["laid"]) == laid
