"""What sets one human-like computer apart from another."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    sight: int
    """The difficulty of a play that it sees half the time."""
    most_effort: int = 5
    """The largest rearrangement that it tries, while there is a pool."""
    asks_solver: bool = False
    """The solver tells it of any way to go out. It still has to see that move."""
    keeps_jokers: bool = False
    keeps_sets: bool = False
    favours_high: int = 0
    """The sight that it gains for each number above 7, and loses for each below."""
    least_laid: int = 1
    """With a large rack, it draws rather than lay fewer tiles than this."""
    caution: float = 0
    """Above 0 it makes just one play in a turn, and this is the chance that it draws instead."""
