"""The examples in the documentation are true."""

import doctest
import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

import rummikub
from rummikub._cli.main import app

DOCS = Path(__file__).parents[2] / "docs"


def test_the_library_examples():
    for results in (
        doctest.testfile(str(DOCS / "library.md"), False, encoding="utf-8"),
        doctest.testmod(rummikub),
    ):
        assert results.attempted > 0
        assert results.failed == 0


def test_every_public_name_is_documented():
    words = set(re.findall(r"\w+", (DOCS / "library.md").read_text(encoding="utf-8")))
    assert set(rummikub.__all__) - words == set()


def test_the_command_example():
    page = (DOCS / "command-line.md").read_text(encoding="utf-8")
    command, output = re.search(r"```console\n\$ rummikub (.*?)\n(.*?)```", page, re.DOTALL).groups()
    assert CliRunner().invoke(app, shlex.split(command)).output == output
