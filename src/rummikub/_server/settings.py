"""How a server is set up."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field

from platformdirs import user_data_path


@dataclass(frozen=True, slots=True)
class Settings:
    database: str
    public_url: str | None = None
    """Where invite links point, if not at the address that the host's page has."""
    trusted_proxies: tuple[str, ...] = ()
    limits: Mapping[str, int] = field(default_factory=dict)
    """Those that differ from the defaults."""
    keep_days: int = 0
    """How long a room may rest before it is cleared; 0 is for ever."""
    metrics: tuple[str, int] | None = None
    invitation: str | None = None
    """If set, only those who have opened `/invitation/` with this word can use the site."""
    guests: Mapping[str, str] = field(default_factory=dict)
    """The command of each outside program that is offered as a computer, by its name."""
    guest_seconds: float = 10
    """A guest's time for a move."""
    warm_up_seconds: float = field(
        default_factory=lambda: float(os.environ.get("RUMMIKUB_WARM_UP_SECONDS", "5"))
    )
    """How long the solver waits for the first pages. Tests put it off until it is needed."""
    time_scale: float = field(default_factory=lambda: float(os.environ.get("RUMMIKUB_TIME_SCALE", "1")))
    """How many times as fast the clocks run. For tests."""
    mock_push_port: int | None = field(
        default_factory=lambda: int(os.environ.get("RUMMIKUB_MOCK_PUSH_PORT", "0")) or None
    )
    """A port of 127.0.0.1 that may be a push address, over plain HTTP. For tests."""


def default_database() -> str:
    return f"sqlite:///{user_data_path('rummikub', appauthor=False) / 'games.db'}"
