import json
import subprocess
import sys

from rummikub._players.cast import CAST


def _printed(*flags):
    return subprocess.check_output([sys.executable, "-m", "rummikub", "levels", *flags], text=True)


def test_the_computers_are_listed_weakest_first():
    rated = [(computer.name, computer.rating) for computer in CAST]
    assert [(row["name"], row["rating"]) for row in json.loads(_printed("--json"))] == rated
    rows = [line.split() for line in _printed().splitlines()[1:] if not line.startswith(" ")]
    assert [(row[0], int(row[1])) for row in rows] == rated
