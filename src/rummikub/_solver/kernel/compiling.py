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
    return _compiled(function, **numba_internals.NO_PYTHON_WRAPPER)


def inlined(function: Function) -> Function:
    """An `inner` function that becomes part of its caller."""
    return _compiled(function, forceinline=True, **numba_internals.NO_PYTHON_WRAPPER)


def pasted(function: Function) -> Function:
    """Never compiled by itself: Numba copies its source into each caller.

    Every function that is compiled apart optimises all that it calls once more. So this is for the functions
    that lead to the sweep, which is large.
    """
    return cast(Function, _numba.njit(inline="always")(function))


def entry(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and is kept for the next process."""
    return _kept(_compiled(function, nogil=True))


def brief_entry(function: Function) -> Function:
    """An `entry` that is over too soon to be worth releasing the GIL."""
    return _kept(_compiled(function))


def _kept(compiled: Function) -> Function:
    numba_internals.use_code_cache(compiled)
    return compiled


def _compiled(function: Function, **options: bool) -> Function:
    options |= numba_internals.NO_C_WRAPPER | numba_internals.NO_REFERENCE_COUNTS
    compiled = _numba.njit(error_model="numpy", **options)(function)
    numba_internals.ignore_constants(compiled)
    return cast(Function, compiled)
