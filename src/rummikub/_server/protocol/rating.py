"""The answer of the route for a player's rating."""

from rummikub._server.protocol.basics import Outgoing
from rummikub._server.protocol.terms import Level


class RatedGame(Outgoing):
    game_id: str
    finished_at: float
    rating: int
    """After the game."""
    change: int


class OwnRating(Outgoing):
    rating: int
    """On the computers' scale. Before the first game it is only where everybody starts."""
    games: int
    is_settled: bool
    """False while a single game still moves it a long way."""
    history: list[RatedGame]
    """The latest games, oldest first."""
    beaten: list[Level]
    match: Level
    """The computer that is nearest in strength."""
