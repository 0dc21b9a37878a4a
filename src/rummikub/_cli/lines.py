"""Reads a text file or a pipe line by line, in whatever encoding an editor saved it."""

import codecs
from collections.abc import Iterator
from io import BufferedIOBase

LONGEST_LINE = 1_000_000
_CHUNK = 65536
_AS_WINDOWS_TEXT = "rummikub.as_windows_text"


def read_lines(stream: BufferedIOBase) -> Iterator[str | None]:
    """Yields each line as soon as it is complete, and None for one over `LONGEST_LINE` characters."""
    line: str | None = ""
    after_return = False
    for text in _decode(stream):
        whole = text.removeprefix("\n") if after_return else text
        after_return = text.endswith("\r") if text else after_return
        *ends, rest = whole.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        for end in ends:
            yield _extend(line, end)
            line = ""
        line = _extend(line, rest)
    if line != "":
        yield line


def _extend(line: str | None, more: str) -> str | None:
    return None if line is None or len(line) + len(more) > LONGEST_LINE else line + more


def _decode(stream: BufferedIOBase) -> Iterator[str]:
    chunk = stream.read1(_CHUNK)
    if len(chunk) == 1:
        chunk += stream.read1(_CHUNK)
    decoder = codecs.getincrementaldecoder(_encoding(chunk))(errors=_AS_WINDOWS_TEXT)
    while chunk:
        yield decoder.decode(chunk)
        chunk = stream.read1(_CHUNK)
    yield decoder.decode(b"", final=True)


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if start[1:2] == b"\0" else "utf-8-sig"


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 most likely come from an older Windows editor."""
    assert isinstance(error, UnicodeDecodeError)
    if error.encoding != "utf-8":
        return "\ufffd", error.end
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS_TEXT, _as_windows_text)
