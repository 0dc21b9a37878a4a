"""The page on learning and its example are true."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

from rummikub import RATINGS, learn, new_game
from rummikub._players.arena.program import Program

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "learning.md"
EXAMPLE = ROOT / "examples" / "train.py"


def test_the_examples():
    results = doctest.testfile(str(PAGE), False, encoding="utf-8")
    assert (results.attempted > 0, results.failed) == (True, 0)


def test_every_name_field_and_size_is_documented():
    page = PAGE.read_text(encoding="utf-8")
    assert {*learn.__all__, *learn.FIELDS} <= set(re.findall(r"\w+", page))
    (numbers,), (actions,) = (
        learn.gym_env().observation_space[key].shape for key in ("observation", "action_mask")
    )
    assert f'{{"observation": {numbers} float32, "action_mask": {actions} int8}}' in page


def test_the_bot_plays_a_game(tmp_path):
    script = tmp_path / "mine.py"
    script.write_text(re.search(r"```python\n(from .*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1])
    bot, game = Program(shlex.join([sys.executable, str(script)]), timeout=60), new_game()
    try:
        while not game.outcome:
            table = bot.move(game.view(game.to_move))
            game = game.lay(table) if table else game.draw()
    finally:
        bot.stop()
    assert game.table


def test_the_short_form_of_the_example_learns_to_beat_strong():
    assert len(EXAMPLE.read_text().splitlines()) < 100
    command = [sys.executable, EXAMPLE, "--short"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=600).stdout
    assert float(re.findall(r"beats strong in ([\d.]+)%", printed)[-1]) > 60
    ladder = re.findall(r"^ ?\d+\. +\d+  (\w+)", printed, re.MULTILINE)
    assert sorted(ladder) == sorted([*RATINGS, "YOUR"])
    assert ladder.index("YOUR") < ladder.index("strong")
