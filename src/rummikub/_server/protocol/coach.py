"""The bodies of the routes for reviews, puzzles and a player's figures."""

from typing import Literal

from rummikub._coach.patterns import Pattern
from rummikub._coach.puzzles.puzzle import Difficulty
from rummikub._coach.review.facts import Finding
from rummikub._coach.review.luck import Fortune
from rummikub._rules.position import Position
from rummikub._rules.position_json import table_to_json, tiles_to_json
from rummikub._server.protocol.basics import Incoming, Outgoing, TableRules
from rummikub._server.protocol.position import GivenPosition, TileList
from rummikub._server.protocol.requests import ListedPlayer
from rummikub._server.protocol.solver import SolverStep
from rummikub._server.protocol.terms import Level


class Situation(Outgoing):
    table: list[list[str]]
    rack: list[str]
    opened: bool
    rules: TableRules

    @staticmethod
    def of(position: Position) -> "Situation":
        return Situation(
            table=table_to_json(position.table),
            rack=tiles_to_json(sorted(position.rack)),
            opened=position.opened,
            rules=TableRules.of(position.rules),
        )


class ReviewedTurn(Outgoing):
    seat: int
    table: list[list[str]] | None
    """The table after the turn, if tiles were laid."""
    laid: list[str]
    drawn: list[str]
    timed_out: bool
    finding: Finding
    playable: list[str]
    """The most tiles that could have been laid."""
    interest: float
    """The higher, the more the turn is worth a look. Zero if it is not."""


class GameReview(Outgoing):
    record: str
    """The game's record file. Luck and estimates are asked for by posting it."""
    rules: TableRules
    players: list[ListedPlayer]
    table: list[list[str]]
    """As dealt, like `racks` and `opened`."""
    racks: list[list[str]]
    opened: list[bool]
    turns: list[ReviewedTurn]
    winner: int
    scores: list[int]


class SeatLuck(Outgoing):
    draws: int
    helpful: int
    expected: float
    fortune: Fortune


class GameLuck(Outgoing):
    seats: list[SeatLuck]


class TurnEstimate(Outgoing):
    turn: int
    """An index into the review's turns."""
    rival: list[str]
    """The tiles that the best other choice lays: none for a draw or a pass."""
    loss: float
    """The points by which the rival is ahead, give or take `margin`."""
    margin: float
    is_clear: bool
    """Whether the loss is beyond the noise. Only some such turns are called mistakes."""
    is_mistake: bool
    interest: float


class SomeEstimates(Outgoing):
    estimates: list[TurnEstimate]
    next: int | None
    """The `start` to ask for next, or null after the last turn."""


class AskMove(Incoming):
    position: GivenPosition
    laid: TileList


class TidyMove(Outgoing):
    table: list[list[str]]
    steps: list[SolverStep]


class PuzzleView(Outgoing):
    """A position whose whole rack can be laid, with the hints."""

    position: Situation
    broken: list[list[str]]
    """The sets that the answer takes apart."""
    steps: list[SolverStep]
    rating: int
    pattern: Pattern
    """That of the answer's hardest part."""
    level: Difficulty | None = None
    seed: int | None = None
    day: str | None = None
    """For a daily puzzle, like 2026-12-31."""
    today: str
    """The server's date in UTC."""


class MissedWin(Outgoing):
    position: Situation
    finished_at: float


class MissedWins(Outgoing):
    """From the visitor's latest games, newest first."""

    wins: list[MissedWin]


class LevelFigures(Outgoing):
    level: Level
    games: int
    wins: int
    mean_score: float


class LevelAdvice(Outgoing):
    verdict: Literal["up", "down", "stay", "too_soon"]
    level: Level
    """The level to play next."""
    recent: LevelFigures


class OwnFigures(Outgoing):
    levels: list[LevelFigures]
    advice: LevelAdvice | None
