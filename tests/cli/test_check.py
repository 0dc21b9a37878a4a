import json
import subprocess
import sys
from pathlib import Path

TURNS = Path(__file__).parent.parent / "data" / "turns.jsonl"
CHECK = [sys.executable, "-m", "rummikub", "check", "--batch"]


def test_every_sample_turn_is_judged_rightly():
    done = subprocess.run([*CHECK, TURNS], capture_output=True, text=True, check=True)
    answers = list(map(json.loads, done.stdout.splitlines()))
    cases = list(map(json.loads, TURNS.read_text().splitlines()))
    assert [(a["id"], a["legal"], a["error"]) for a in answers] == [
        (case["id"], case["expect"]["legal"], case["expect"]["error"]) for case in cases
    ]


def test_each_line_is_answered_before_the_next_is_read_and_bad_ones_do_not_stop_the_run():
    lines = [
        ("{oops", "bad_position", "not JSON"),
        ('{"rack": ["r1"]}', "bad_position", '"after"'),
        ('{"rack": ["r1"], "after": [["x9"]]}', "bad_position", "x9"),
        ('{"rack": ["r1", "r1", "r1"], "after": []}', "bad_position", "3 copies of r1"),
        ('{"table": [["r4", "r6", "j"]], "rack": ["r7"], "after": []}', "bad_position", "r4 r6 j"),
        ('{"rack": ["r7", "r7", "k7"], "after": [["r7", "r7", "k7"]]}', "invalid_set", "two red 7s"),
    ]
    with subprocess.Popen([*CHECK, "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for line, error, words in lines:
            print(line, file=process.stdin, flush=True)
            answer = json.loads(process.stdout.readline())
            assert answer["error"] == error
            assert words in answer["message"]
    assert process.returncode == 1
