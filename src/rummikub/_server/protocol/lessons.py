"""What the coach teaches: the lessons of one game, and the patterns missed over several."""

from rummikub._coach.patterns import Pattern
from rummikub._coach.review.chances import Goal
from rummikub._server.protocol.basics import Outgoing
from rummikub._server.protocol.coach import Situation
from rummikub._server.protocol.solver import SolverStep


class TaughtPlay(Outgoing):
    turn: int
    """An index into the review's turns."""
    goal: Goal
    pattern: Pattern
    position: Situation
    """At the start of the turn, or where the player stopped."""
    laid: list[str]
    steps: list[SolverStep]
    turns_open: int
    """On how many of the player's turns in a row it was there."""


class SeatLessons(Outgoing):
    best: TaughtPlay | None
    """The best move that the player made."""
    lessons: list[TaughtPlay]
    """At most three moves that they missed, the weightiest first."""
    overlooked_wins: list[int]
    """The turns with a way out that a player of the visitor's rating might have found."""


class MissedPattern(Outgoing):
    pattern: Pattern
    times: int


class MissedPatterns(Outgoing):
    patterns: list[MissedPattern]
    """The most missed first."""
    games: int
    waiting: int
    """Games that are yet to be studied. Each request studies one."""
