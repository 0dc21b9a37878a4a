"""A player's rating, on the computers' scale."""

from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from rummikub._players.cast import COMPUTERS
from rummikub._players.levels import DEFAULT_LEVEL

_LOWEST = 100
_SETTLED_DEVIATION = 130
# With this spread, 400 points more win ten games for each one lost, as between the computers.
_SPREAD = 400 / log(10) / sqrt(2)
# People improve, so each game adds a little doubt.
_DRIFT = 10
# The library's own gamma keeps a rating in doubt for far longer than the games warrant.
_MODEL = BradleyTerryFull(beta=_SPREAD, tau=_DRIFT, gamma=lambda *_: 1)


class Rating(NamedTuple):
    points: float
    deviation: float

    @property
    def is_settled(self) -> bool:
        return self.deviation <= _SETTLED_DEVIATION

    @property
    def shown_so_far(self) -> float:
        """One lucky win must not make the coach expect a club player."""
        doubt = max(0, self.deviation - _SETTLED_DEVIATION)
        return max(min(self.points, NEWCOMER.points), self.points - doubt)


NEWCOMER = Rating(COMPUTERS[DEFAULT_LEVEL].rating, 350)


def computer_rating(name: str) -> Rating:
    return Rating(COMPUTERS[name].rating, 1)


def after_win(own: Rating, others: Sequence[Rating]) -> Rating:
    """The winner has beaten each of the others."""
    for other in others:
        own = _after_comparison(own, other, won=True)
    return own


def after_loss(own: Rating, winner: Rating) -> Rating:
    """The losers are not compared with each other: their racks tell more of style than of strength."""
    return _after_comparison(own, winner, won=False)


def _after_comparison(own: Rating, other: Rating, *, won: bool) -> Rating:
    teams = [[_MODEL.rating(*own)], [_MODEL.rating(*other)]]
    (rated,), _ = _MODEL.rate(teams, ranks=[1, 2] if won else [2, 1])
    return Rating(max(_LOWEST, rated.mu), rated.sigma)
