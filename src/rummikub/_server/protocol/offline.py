"""The bodies of the routes for playing without a connection."""

from rummikub._server.protocol.basics import Outgoing
from rummikub._server.protocol.coach import PuzzleView


class OfflineFile(Outgoing):
    path: str
    size: int
    sent: int
    """Its bytes on the way, compressed."""


class OfflineFiles(Outgoing):
    """All that a device needs of one release."""

    build: str
    """The path of the page's first script, whose name has a hash of the whole client."""
    runtime: str
    """The path of Pyodide's loader."""
    sources: str
    """The path of the game's Python."""
    files: list[OfflineFile]


class OfflineStock(Outgoing):
    puzzles: list[PuzzleView]
    """The daily ones from today on, and some of each level."""
    rating: float | None
    """The visitor's, for Match me."""


class StoredGame(Outgoing):
    game_id: str
