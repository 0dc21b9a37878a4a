"""Numba decorators, and the choice of a folder for compiled code."""

import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

_KERNEL = Path(__file__).parent
_njit: Any = numba.njit
_config: Any = numba.config
_unliteral: Any = numba.core.types.unliteral


def inner(function: Function) -> Function:
    """Compile a function that only compiled code calls. It cannot allocate, so it counts no references."""
    return cast(Function, _unwrapped(function, forceinline=False))


def inlined(function: Function) -> Function:
    """An `inner` function that becomes part of its caller."""
    return cast(Function, _unwrapped(function, forceinline=True))


def _unwrapped(function: Callable[..., Any], **options: bool) -> Any:
    options |= {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return _compiled(function, **options)


def _compiled(function: Callable[..., Any], **options: bool) -> Any:
    compiled = _njit(error_model="numpy", **options)(function)
    # Numba would compile the function, and all that it calls, again for each constant that it is passed.
    for_types = compiled.get_call_template
    compiled.get_call_template = lambda types, named: for_types(tuple(map(_unliteral, types)), named)
    return compiled


def entry(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and is kept on disk if possible."""
    return cast(Function, _cached(function))


def lean_entry(function: Function) -> Function:
    """An `entry` that cannot allocate. That makes it cheaper to call, and much quicker to load."""
    compiled = _cached(function, _nrt=False)
    # Before it loads anything, Numba imports all that it can compile, SciPy included, and starts its
    # allocator. That takes half a second, and code which allocates nothing needs none of it.
    on_disk = getattr(compiled, "_cache", None)
    if on_disk and (load := getattr(on_disk, "_load_overload", None)):
        on_disk.load_overload = load
    return cast(Function, compiled)


def _cached(function: Callable[..., Any], **options: bool) -> Any:
    folder = _cache_folder(Path(function.__code__.co_filename).parent)
    usual, _config.CACHE_DIR = _config.CACHE_DIR, folder or ""
    try:
        options |= {"nogil": True, "cache": folder is not None, "no_cfunc_wrapper": True}
        return _compiled(function, **options)
    finally:
        _config.CACHE_DIR = usual


@cache
def _cache_folder(package: Path) -> str | None:
    # Numba notices a change only in a function's own file, not in what it calls: name the folder after all.
    sources = sorted({*_KERNEL.glob("*.py"), *package.glob("*.py")})
    digest = zlib.crc32(b"".join(source.read_bytes() for source in sources))
    for parent in _cache_parents():
        folder = parent / f"kernel-{digest:08x}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return str(folder)
    return None


def _cache_parents() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    yield _KERNEL / "__pycache__"
    from platformdirs import user_cache_path

    yield user_cache_path("rummikub", appauthor=False)
