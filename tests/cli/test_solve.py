import json
import os
import pty
import subprocess
import sys
import time
import tracemalloc
from contextlib import redirect_stdout

import pytest

from rummikub._cli.batch import answer_lines
from rummikub._cli.main import main
from rummikub._solver.solve import warm_up
from tests.solver.cases import FILE, LINES

SOLVE = [sys.executable, "-m", "rummikub", "solve"]
LINE = '{"id": "é", "table": [["r4", "r5", "r6"]], "rack": ["r7"]}'
ANSWER = {"id": "é", "table": [["r4", "r5", "r6", "r7"]], "laid": ["r7"], "tidiest": True}


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command in this process, and returns its exit code, output and error output."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["rummikub", "solve", *map(str, arguments)])
        with pytest.raises(SystemExit) as raised:
            main()
        return raised.value.code, *capsys.readouterr()

    return run


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize(
    ("flags", "points"),
    [(["--rack", "r11 j r13"], 36), (["--rack", "kbo10 r7", "--house", "play_on=true"], 30)],
)
def test_an_opening_is_told_its_worth(run, flags, points):
    assert (
        f"\nThe opening is worth {points}, and needs 30.\n" in run("--opening", "--table", "r4-6", *flags)[1]
    )


def test_a_move_for_a_person(run):
    assert run("--table", "krbo4", "--rack", "blue 5, 6b, o13") == (
        0,
        "Lay 2 tiles (rack value 11): b5 b6\n\n"
        " 1. Take blue 4 from the group of 4s. Lay it with blue 5 and blue 6 from your rack.\n"
        "    b4 b5 b6\n\n"
        "The table afterwards:\n    k4 r4 o4\n    b4 b5 b6\n\n"
        "Left on your rack: o13\n",
        "",
    )


@pytest.mark.parametrize(
    ("arguments", "laid"),
    [
        (["--rack", "r1-3", "--opening"], []),
        (["--rack", "r1-3", "--opening", "--house", "opening-points=6"], ["r1", "r2", "r3"]),
        (["--table", "r1 j r3, kbo3, kbo1", "--rack", "k8 k9"], ["k8", "k9"]),
        (["--table", "r1 j r3, kbo3, kbo1", "--rack", "k8 k9", "--rules", "Classic"], []),
        (
            ["--rack", "r1 r2 j", "--house=clock_seconds=40", "--house=joker_cost=100", "--house=bulb=false"],
            ["r1", "r2", "j"],
        ),
        (["--table", "r1-3", "--rack", "r4 j", "--keep", "j"], ["r4"]),
        (["--rack", "r1 r2 k12 k13 j", "--lay", "r1"], ["r1", "r2", "j"]),
        (["--rack", "r1 r2 r4 k12 k13 j", "--objective", "points"], ["k12", "k13", "j"]),
    ],
)
def test_flags(run, arguments, laid):
    code, output, _ = run(*arguments, "--json")
    assert (code, json.loads(output)["laid"]) == (0, laid)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "--rack"),
        (["--rack", "r1 x2"], '"x2" in the rack'),
        (["--rack", "r1", "--table", "r1-3, k1 k2"], "Set 2"),
        (["--rack", "r1", "--rules", "odd"], "'odd'"),
        (["--rack", "r1", "--house", "large_set"], "RULE=VALUE"),
        (["--rack", "r1", "--batch", "-"], "--batch"),
        (["--batch", "no-such-file"], "no-such-file"),
    ],
)
def test_input_that_cannot_be_used(run, arguments, words):
    code, output, errors = run(*arguments)
    assert (code, output) == (2, "")
    assert words in errors


def test_every_sample_position(run):
    code, output, _ = run("--batch", FILE, "--fast")
    found = [(answer["id"], len(answer["laid"]), answer["table"] is None) for answer in answers(output)]
    assert (code, found) == (
        0,
        [(line["id"], line["expect"]["tiles"], not line["expect"]["tiles"]) for line in LINES],
    )


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_file_forms(run, tmp_path, encoding, newline):
    (tmp_path / "in").write_bytes(newline.join(["", LINE, "  ", LINE]).encode(encoding))
    code, output, _ = run("--batch", tmp_path / "in")
    assert (code, answers(output)) == (0, [ANSWER, ANSWER])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("[1]", "one JSON object"),
        ('{"rack": ["r1"', "not JSON"),
        ("[" * 100_000, "nested too deeply"),
        ('{"rack": [], "id": ' + "[" * 300 + "]" * 300 + "}", "nested too deeply"),
        ('{"rack": [' + "9" * 5000 + "]}", "too long a number"),
        ('{"rack": ["r1"], "opened": "no"}', '"opened"'),
        ("x" * 1_000_001, "limit of 1,000,000"),
    ],
    ids=range(7),
)
def test_a_bad_line_is_answered_and_the_run_goes_on(run, tmp_path, line, words):
    (tmp_path / "in").write_text(f"{line}\n{LINE}\n", encoding="utf-8")
    code, output, _ = run("--batch", tmp_path / "in")
    bad, good = answers(output)
    assert (code, bad["error"], good) == (1, "bad_position", ANSWER)
    assert bad["message"].startswith("Line 1: ")
    assert words in bad["message"]


def test_a_missing_value_written_as_nan_is_null(run, tmp_path):
    (tmp_path / "in").write_text('{"id": NaN, "table": NaN, "rack": ["r1"]}')
    assert run("--batch", tmp_path / "in")[1] == '{"id": null, "table": null, "laid": []}\n'


def test_memory_does_not_grow_with_the_length_of_a_batch(tmp_path):
    def peak(lines):
        (tmp_path / "in").write_text(f"{LINE}{' ' * 400}\n" * lines, encoding="utf-8")
        tracemalloc.start()
        with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):
            answer_lines(str(tmp_path / "in"), lambda asked: asked)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(5000) < peak(500) * 1.2


@pytest.fixture
def terminal():
    warm_up()
    screen, device = pty.openpty()
    os.set_blocking(screen, False)
    yield screen, device
    os.close(screen)
    os.close(device)


def shown_on(screen):
    try:
        return os.read(screen, 65536)
    except BlockingIOError:
        return b""


@pytest.mark.parametrize(("no_color", "is_coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(terminal, no_color, is_coloured):
    screen, device = terminal
    env = os.environ | {"TERM": "xterm", "NO_COLOR": no_color}
    subprocess.run([*SOLVE, "--rack", "r1-3"], stdout=device, env=env, check=True)
    shown = shown_on(screen)
    assert b"Lay 3 tiles" in shown
    assert (b"\x1b[" in shown) == is_coloured


def test_a_long_batch_shows_progress_on_a_terminal_and_answers_line_by_line(terminal):
    screen, device = terminal
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": device, "encoding": "utf-8"}
    shown, deadline = b"", time.monotonic() + 60
    with subprocess.Popen([*SOLVE, "--batch", "-"], **pipes) as process:
        while b" answered" not in shown and time.monotonic() < deadline:
            print(LINE, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline()) == ANSWER
            shown += shown_on(screen)
    assert b" answered" in shown


def test_with_no_move_the_rack_is_shown_as_it_was_read(run):
    code, printed, _ = run("--rack", "kb7")
    assert (code, printed.splitlines()[-1]) == (0, "Your rack: k7 b7")
