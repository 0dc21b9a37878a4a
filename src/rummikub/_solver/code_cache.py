"""Keeps compiled code between processes. Whatever goes wrong here costs only another compilation."""

import logging
import os
import uuid
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

unsaved: dict[str, bytes] = {}
"""The code that no folder would take, by name."""

_log = logging.getLogger(__name__)


def load(name: str) -> bytes | None:
    for folder in _folders():
        # The format has a checksum, so a file that is cut or changed counts as missing.
        with suppress(OSError, zlib.error):
            return zlib.decompress((folder / name).read_bytes())
    if name not in unsaved:
        _announce_compiling()
    return unsaved.get(name)


@cache
def _announce_compiling() -> None:
    _log.warning("Compiling the solver for this machine. Only the first run takes this long.")


def save(name: str, code: bytes) -> None:
    failures = []
    for folder in _folders():
        try:
            _replace(folder / name, zlib.compress(code))
            return
        except OSError as error:
            failures.append(f"{folder}: {error.strerror}")
    if not unsaved:
        _log.warning(
            "The compiled solver cannot be saved (%s), so every start compiles it again. "
            "Set NUMBA_CACHE_DIR to a folder that can be written.",
            "; ".join(failures),
        )
    unsaved[name] = code


def _replace(path: Path, content: bytes) -> None:
    """Another process sees the whole file or none of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{uuid.uuid4().hex}")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _folders() -> Iterator[Path]:
    yield Path(os.environ.get("NUMBA_CACHE_DIR") or Path(__file__).parent / "kernel" / "__pycache__")
    from platformdirs import user_cache_path

    yield user_cache_path("rummikub", appauthor=False)
