"""How a server is set up."""

import os
from dataclasses import dataclass, field

from platformdirs import user_data_path


@dataclass(frozen=True, slots=True)
class Settings:
    database: str
    public_url: str | None = None
    """Where invite links point, if not at the address that the host's page has."""
    time_scale: float = field(default_factory=lambda: float(os.environ.get("RUMMIKUB_TIME_SCALE", "1")))
    """How many times as fast the clocks run. For tests."""


def default_database() -> str:
    return f"sqlite:///{user_data_path('rummikub', appauthor=False) / 'games.db'}"
