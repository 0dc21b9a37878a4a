"""Packs the installed Python that `device` needs, so that no copy of it can go stale."""

import io
import zipfile
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
_SOURCES = (
    "_rules/*.py",
    "_solver/*.py",
    "_players/**/*.py",
    "_coach/*.py",
    "_server/__init__.py",
    "_server/offline/*.py",
    "_server/protocol/*.py",
    "_server/rooms/*.py",
)


def packed_sources() -> bytes:
    """A zip to import from, with the same bytes on every node. The response compresses it."""
    paths = (path for pattern in _SOURCES for path in _PACKAGE.glob(pattern))
    sources = {path.relative_to(_PACKAGE).as_posix(): path.read_bytes() for path in paths}
    # The library's own names would only slow the start.
    sources["__init__.py"] = b""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(sources):
            archive.writestr(zipfile.ZipInfo(f"rummikub/{name}"), sources[name])
    return packed.getvalue()
