"""Answers a JSON Lines file, one line at a time."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from typing import Any, cast

import typer

from rummikub._cli.lines import LONGEST_LINE, read_lines
from rummikub._rules.errors import BadPosition, RummikubError

Answer = Callable[[dict[str, Any]], dict[str, Any]]


def answer_lines(file: str, answer: Answer) -> None:
    """Prints `answer` for each line of `file`, or of standard input for "-". Exits 1 after any bad line."""
    failed = False
    with _open(file) as stream:
        for number, line in enumerate(read_lines(stream), start=1):
            # Files joined with `cat` have a byte-order mark in the middle.
            text = line if line is None else line.lstrip("\ufeff").strip()
            if text == "":
                continue
            asked: dict[str, Any] = {}
            try:
                asked = _parse(text)
                reply = answer(asked)
            except RummikubError as error:
                failed = True
                reply = {"error": "bad_position", "message": f"Line {number}: {error}"}
            print(json.dumps({"id": asked.get("id"), **reply}), flush=True)
    if failed:
        raise typer.Exit(1)


@contextmanager
def _open(file: str) -> Iterator[BufferedIOBase]:
    if file == "-":
        yield cast(BufferedIOBase, sys.stdin.buffer)
        return
    try:
        stream = open(file, "rb")  # noqa: SIM115 (only a failure to open is the user's error)
    except OSError as error:
        raise RummikubError(f"Cannot read {file}: {error.strerror}.") from None
    with stream:
        yield stream


def _parse(line: str | None) -> dict[str, Any]:
    if line is None:
        raise BadPosition(f"The line is longer than the limit of {LONGEST_LINE:,} characters.")
    try:
        value = json.loads(line)
    except json.JSONDecodeError as error:
        near = line[error.pos : error.pos + 20] or line[-20:]
        raise BadPosition(f"This is not JSON: {error.msg} at column {error.colno}, near {near!r}.") from None
    except (RecursionError, ValueError):
        raise BadPosition("This JSON is nested too deeply, or holds too long a number.") from None
    if not isinstance(value, dict):
        raise BadPosition('Each line must be one JSON object, like {"rack": ["r7"]}.')
    return value
