"""Answers a JSON Lines file, one line at a time."""

import json
import math
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedReader
from typing import Any, cast

import typer

from rummikub._cli.lines import LONGEST_LINE, read_lines
from rummikub._cli.progress import Progress
from rummikub._rules.errors import BadPosition, RummikubError

Answer = Callable[[dict[str, Any]], dict[str, Any]]

_INVISIBLE = " \t\v\f\x1a\xa0\u200b\u3000\ufeff"
_DEEPEST = 50


def answer_lines(
    file: str, answer: Answer, prepare: Callable[[], None] = lambda: None, *, shows_progress: bool = True
) -> None:
    """Prints `answer` for each line of `file`, or of standard input for "-". Exits 1 after any bad line.

    `prepare` does any slow setting up, once the file is known to be there.
    """
    failed = False
    with _open(file) as stream:
        prepare()
        # Someone who types the lines needs no progress, and would be disturbed by it.
        progress = Progress(partial(_share_read, stream), is_wanted=shows_progress and not stream.isatty())
        try:
            for number, line in enumerate(read_lines(stream), start=1):
                # Files joined with `cat` have a byte-order mark in the middle.
                text = line if line is None else line.strip(_INVISIBLE)
                if text != "":
                    reply = _reply(number, text, answer)
                    failed |= reply.get("error") == "bad_position"
                    progress.print(json.dumps(reply))
        finally:
            progress.clear()
    if failed:
        raise typer.Exit(1)


def _reply(number: int, line: str | None, answer: Answer) -> dict[str, Any]:
    asked: dict[str, Any] = {}
    try:
        asked = _parse(line)
        return {"id": asked.get("id"), **answer(asked)}
    except RummikubError as error:
        return {"id": asked.get("id"), "error": "bad_position", "message": f"Line {number}: {error}"}


def _share_read(stream: BufferedReader) -> float | None:
    size = os.fstat(stream.fileno()).st_size if stream.seekable() else 0
    return min(1.0, stream.tell() / size) if size else None


@contextmanager
def _open(file: str) -> Iterator[BufferedReader]:
    if file == "-":
        yield cast(BufferedReader, sys.stdin.buffer)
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
        value = _DECODER.decode(line)
    except json.JSONDecodeError as error:
        near = line[error.pos : error.pos + 20] or line[-20:]
        fault = f"This is not JSON: {error.msg} at column {error.colno}, near {near!r}."
        raise BadPosition(f"{fault} Each position must be whole on a line of its own.") from None
    except (RecursionError, ValueError):
        raise BadPosition("This JSON is nested too deeply, or holds too long a number.") from None
    if not isinstance(value, dict):
        raise BadPosition('Each line must be one JSON object, like {"rack": ["r7"]}.')
    if not _is_shallow(value.get("id"), _DEEPEST):
        raise BadPosition('The "id" is nested too deeply to be echoed.')
    return value


def _is_shallow(value: object, depth: int) -> bool:
    if not isinstance(value, list | dict):
        return True
    inside = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_shallow(item, depth - 1) for item in inside)


def _finite(text: str) -> float | None:
    """Python and pandas write NaN for a missing value. Echoed as an id, it would not be JSON."""
    return number if math.isfinite(number := float(text)) else None


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)
