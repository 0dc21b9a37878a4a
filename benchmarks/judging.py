"""The CPU time of the hardest inputs known for the referee and the bulb, in Python and in the client.

python benchmarks/judging.py [--beside CHECKOUT]

The other checkout needs its .venv. Each case runs once, in a process of its own, so that no cache is warm.
"""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random

from rummikub import Rules, judge, new_game, parse_position, table_to_json
from rummikub._rules.game import replay
from rummikub._rules.notation import parse_rack
from rummikub._rules.opening import opening_worth

HERE = Path(__file__).resolve().parents[1]
PATIENCE_SECONDS = 5

RULES = {"opening_points": 50, "play_on": True, "joker_rule": "exact", "large_set": True}
RUNS = "k1-13, r1-13, b1-13, o1-13"
HUGE_RACK = "krbo1-13 krbo1-13 j j j j"
# Found by hill climbing on the size of the search. It is worth 49.
JUST_SHORT = "k1 k2 k2 k2 k3 k3 k4 r3 b1 b1 b1 b3 b3 b3 o1 o1 o1 o2 o2 o2 o3 o4 j j j"

# The table, the rack and the table afterwards, for a player who has not opened.
TURNS = {
    "1s and 2s that are worth 48": (
        "",
        "krbo1 krbo2 " * 3 + "j j j",
        "krbo1, krbo1, krbo1, krbo2, krbo2, kbo2, r2 j j j",
    ),
    "The longest search known": ("", JUST_SHORT, ""),
    "78 tiles with no set": ("", "kr1-2 kr4-5 kr7-8 kr10-11 kr13 bo3 bo6 bo9 bo12 " * 3, ""),
    "108 tiles, nearly all laid": (RUNS, HUGE_RACK, f"{RUNS}, {RUNS}, {RUNS}"),
    "Four exact-tile jokers": (
        f"k5 j j, r9 j j, {RUNS}, {RUNS}",
        "krbo13",
        f"j j k5, j j r9, {RUNS}, {RUNS}, krbo13",
    ),
    "A table pulled into single tiles": (RUNS, HUGE_RACK, [[tile] for tile in parse_rack(RUNS)]),
    "One set of 160 tiles": (RUNS, HUGE_RACK, f"krbo1-13 {HUGE_RACK}"),
}
DRAWS = "Replaying a tournament game of draws"


def work_of(case):
    if case == DRAWS:
        game = new_game(2, rules=Rules("tournament", **RULES), random=Random(1))
        while not game.outcome:
            game = game.draw()
        return lambda: list(replay(game.rules, game.deal, game.actions))
    table, rack, after = TURNS[case]
    position = parse_position(table=table, rack=rack, opened=False, rules=Rules(**RULES))
    # With nothing laid, the work is to tell whether the rack held an opening.
    return (lambda: judge(position, after)) if after else (lambda: opening_worth(position.rack, 50))


def timed(command, given=""):
    try:
        done = subprocess.run(
            command, input=given, stdout=subprocess.PIPE, text=True, check=True, timeout=PATIENCE_SECONDS
        )
    except subprocess.TimeoutExpired:
        return f"stopped at {PATIENCE_SECONDS} s"
    return done.stdout.strip()


def bundle(checkout, folder):
    """The checkout's referee, bulb and Sets as one module."""
    entry, output = Path(folder, "entry.js"), Path(folder, "client.mjs")
    modules = ("rules/judge", "rules/bulb", "draft/ready", "draft/draft")
    entry.write_text("".join(f'export * from "{checkout}/web/src/{module}.ts";' for module in modules))
    subprocess.run(
        [HERE / "web/node_modules/.bin/rolldown", entry, "-o", output], check=True, capture_output=True
    )
    return output


def report(checkout):
    print(f"{checkout}\n{'In ms':38}{'Python':>16}   The client's referee, bulb and Sets")
    with tempfile.TemporaryDirectory() as folder:
        client = ["node", HERE / "web/scripts/judging.js", bundle(checkout, folder)]
        for case in (*TURNS, DRAWS):
            line = f"{case:38}{timed([checkout / '.venv/bin/python', __file__, '--case', case]):>16}"
            if case in TURNS:
                table, rack, after = TURNS[case]
                turn = {"table": table_to_json(table), "after": table_to_json(after), "rules": RULES}
                line += "   " + timed(client, json.dumps(turn | {"rack": list(map(str, parse_rack(rack)))}))
            print(line, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    parser.add_argument("--case", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.case:
        work, started = work_of(arguments.case), time.process_time()
        work()
        print(f"{1000 * (time.process_time() - started):.1f}")
    else:
        for checkout in filter(None, (HERE, arguments.beside)):
            report(checkout.resolve())
