"""Reads a text file or a pipe line by line, in whatever encoding an editor saved it."""

import json
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper

from rummikub._rules.encodings import AS_WINDOWS_TEXT

LONGEST_LINE = 1_000_000


def read_lines(stream: BufferedReader) -> Iterator[str | None]:
    """Yields each line as soon as it is complete, and None for one over `LONGEST_LINE` characters."""
    with TextIOWrapper(stream, json.detect_encoding(stream.peek()), AS_WINDOWS_TEXT) as text:
        while line := text.readline(LONGEST_LINE + 1):
            fits = len(line := line.removesuffix("\n")) <= LONGEST_LINE
            while not fits and line and not line.endswith("\n"):
                line = text.readline(LONGEST_LINE)
            yield line if fits else None
