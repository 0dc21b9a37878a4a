"""What the rest of the program knows of a computer player."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal

from rummikub._players.thinking import Thinking
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView

Compiled = Literal["solver", "rollouts"]
"""The compiled parts. The rollouts need the solver too."""

Policy = Callable[[SeatView, Random, Thinking], Table | None]
"""Gives the table after the turn, or None to draw or pass."""


@dataclass(frozen=True, slots=True)
class Computer:
    name: str
    """For commands, messages and stored games."""
    shown_name: str
    rating: int
    """A player with 400 points more wins ten two-seat games for each one lost."""
    description: str
    move: Policy
    needs: Compiled | None = None
    """What must be loaded or compiled before it can move."""
    thinks_long: bool = False
    """Whether it may use all the time that it is given."""
