"""The decorators that compile a function with Numba. None of these functions can allocate."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from rummikub._rules.errors import RummikubError

from . import numba_internals

Function = TypeVar("Function", bound=Callable[..., Any])

_numba: Any = numba

if _numba.config.DISABLE_JIT:
    raise RummikubError("The solver needs Numba's compiler, which NUMBA_DISABLE_JIT turns off. Unset it.")


def inner(function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    return cast(Function, _compiled(function, **numba_internals.NO_PYTHON_WRAPPER))


def inlined(function: Function) -> Function:
    """An `inner` function that becomes part of its caller."""
    return cast(Function, _compiled(function, forceinline=True, **numba_internals.NO_PYTHON_WRAPPER))


def entry(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and is kept for the next process."""
    compiled = _compiled(function, nogil=True)
    numba_internals.use_code_cache(compiled)
    return cast(Function, compiled)


def _compiled(function: Callable[..., Any], **options: bool) -> Any:
    options |= numba_internals.NO_C_WRAPPER | numba_internals.NO_REFERENCE_COUNTS
    compiled = _numba.njit(error_model="numpy", **options)(function)
    numba_internals.ignore_constants(compiled)
    return compiled
