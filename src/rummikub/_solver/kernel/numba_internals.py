"""Every use of a part of Numba that it does not document. `benchmarks/numba_internals.py` times each."""

import inspect
import pickle
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, compiler, serialize, types

from rummikub._solver import code_cache

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Options of `njit`.
NO_REFERENCE_COUNTS = {"_nrt": False}
NO_PYTHON_WRAPPER = {"no_cpython_wrapper": True}
NO_C_WRAPPER = {"no_cfunc_wrapper": True}

_unliteral: Any = types.unliteral
_typeof: Any = numba.typeof
_dumps: Any = serialize.dumps
_rebuild: Any = compiler.CompileResult._rebuild


def ignore_constants(dispatcher: Any) -> None:
    """Numba would compile a function, and all that it calls, again for each constant that it is passed."""
    for_types = dispatcher.get_call_template
    dispatcher.get_call_template = lambda given, named: for_types(tuple(map(_unliteral, given)), named)


def without_dispatch(function: _Function, *example: object) -> _Function:
    """The machine code for arguments like these, which Numba would otherwise look up at every call."""
    dispatcher: Any = function
    return cast(_Function, dispatcher.compile(tuple(map(_typeof, example))))


def use_code_cache(dispatcher: Any) -> None:
    dispatcher._cache = _Cache(dispatcher.py_func)


class _Cache(caching.NullCache):
    """Stands in for `cache=True`, which fails on a damaged file or a full disk, and misses changed callees.

    Before it loads anything, that also imports all of Numba's compiler and starts its allocator, which code
    without reference counts does not need.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        folders = sorted({Path(__file__).parent, Path(inspect.getfile(function)).parent})
        sources = b"".join(path.read_bytes() for folder in folders for path in sorted(folder.glob("*.py")))
        self._stem = f"kernel-{zlib.crc32(sources):08x}/{function.__name__}"

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        code = code_cache.load(self._name(sig, target_context.codegen()))
        return code and _rebuild(target_context, *pickle.loads(code))

    def save_overload(self, sig: Any, cres: Any) -> None:
        code_cache.save(self._name(sig, cres.codegen), _dumps(cres._reduce()))

    def _name(self, signature: Any, codegen: Any) -> str:
        """Differs whenever the machine code would: by source, arguments, Numba, Python and processor."""
        build = f"{signature} {numba.__version__} {sys.implementation.cache_tag} {codegen.magic_tuple()}"
        return f"{self._stem}-{zlib.crc32(build.encode()):08x}.nbc"
