"""Keeps a damaged row from harming anything else."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from rummikub._server.protocol.refusals import Refused

_log = logging.getLogger(__name__)


@contextmanager
def catching_damage(what: str, room: str | None = None) -> Iterator[None]:
    """Turns damage in one stored thing into a refusal of that thing alone."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
        # The error's own text could name tiles.
        _log.error("A stored %s is damaged.", what, extra={"room": room, "cause": type(error).__name__})
        raise Refused("unreadable", "This saved game is damaged and cannot be opened.") from None
