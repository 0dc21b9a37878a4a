"""A score sheet that is shared by link. The page that keeps it has done the scoring."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rummikub._rules.ruleset import FEWEST_SEATS
from rummikub._server.protocol.basics import Incoming, Name, Outgoing, SeatNumber
from rummikub._server.protocol.game_entry import MOST_PLAYERS

MOST_ROWS = 300

_Score = Annotated[int, Field(gt=-100_000, lt=100_000)]


class SheetRow(Incoming):
    winner: SeatNumber
    scores: Annotated[list[_Score | None], Field(max_length=MOST_PLAYERS)]
    """One for each name: null for a player who sat this game out."""


class ScoreSheet(Incoming):
    revision: Annotated[int, Field(ge=0, lt=2**31)]
    """Rises with each change. A sheet never gives way to an older one."""
    names: Annotated[list[Name], Field(min_length=FEWEST_SEATS, max_length=MOST_PLAYERS)]
    games: Annotated[list[SheetRow], Field(max_length=MOST_ROWS)]
    by_wins: bool = False
    """Whether games won count before points."""

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        for number, game in enumerate(self.games, 1):
            if len(game.scores) != len(self.names) or game.winner >= len(self.names):
                raise ValueError(f"game {number} needs a score for each name, and one of them as its winner")
            if sum(filter(None, game.scores)):
                raise ValueError(f"the scores of game {number} do not sum to zero")
        return self


class SheetLink(Outgoing):
    code: str
    link: str
