"""A player's results against each level, and whether to try another."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Literal, NamedTuple

from rummikub._players.cast import NAMES

FEWEST_TO_JUDGE = 5
_RECENT = 10


class Result(NamedTuple):
    levels: frozenset[str]
    """Of the computers at the table."""
    seats: int
    won: bool
    score: int

    @property
    def strongest(self) -> str | None:
        return max(self.levels, key=NAMES.index, default=None)


class Tally(NamedTuple):
    level: str
    games: int
    wins: int
    mean_score: float


class Advice(NamedTuple):
    verdict: Literal["up", "down", "stay", "too_soon"]
    level: str
    """The level to play next."""
    recent: Tally
    """The games that the advice rests on."""


def tallies(results: Sequence[Result]) -> list[Tally]:
    """A game at a mixed table counts against each of its levels."""
    by_level = {level: [result for result in results if level in result.levels] for level in NAMES}
    return [_tally(level, played) for level, played in by_level.items() if played]


def advise(newest_first: Sequence[Result]) -> Advice | None:
    """Compares the latest wins at the present level with a fair share: one in four at four seats."""
    level = next((result.strongest for result in newest_first if result.strongest), None)
    if level is None:
        return None
    played = [result for result in newest_first if result.strongest == level][:_RECENT]
    recent, rung = _tally(level, played), NAMES.index(level)
    if recent.games < FEWEST_TO_JUDGE:
        return Advice("too_soon", level, recent)
    shares = [1 / result.seats for result in played]
    ahead = (recent.wins - sum(shares)) / sqrt(sum(share * (1 - share) for share in shares))
    if ahead >= 1 and rung + 1 < len(NAMES):
        return Advice("up", NAMES[rung + 1], recent)
    if ahead <= -1 and rung > 0:
        return Advice("down", NAMES[rung - 1], recent)
    return Advice("stay", level, recent)


def _tally(level: str, played: Sequence[Result]) -> Tally:
    wins = sum(result.won for result in played)
    return Tally(level, len(played), wins, fmean(result.score for result in played))
