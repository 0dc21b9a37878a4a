"""Results with 95% intervals. The games of one deal are not independent, so the deal is the sample."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, variance
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rummikub._players.arena.program import Cause
    from rummikub._players.arena.referee import Match, Tally

Interval = tuple[float, float]

_NORMAL_95 = 1.96
_STUDENT_95 = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)


@dataclass(frozen=True, slots=True)
class Forfeits:
    cause: "Cause"
    message: str
    games: int


@dataclass(frozen=True, slots=True)
class Standing:
    """One entry's result. A single deal gives no intervals."""

    name: str
    wins: int
    win_rate: float
    win_rate_interval: Interval | None
    mean_score: float
    mean_score_interval: Interval | None
    ms_per_move: float
    slowest_move_ms: float
    forfeits: list[Forfeits]
    """The most frequent first."""


def standings(match: "Match", deals: Sequence[Sequence["Tally"]]) -> list[Standing]:
    return [
        _standing(entry.name, [deal[index] for deal in deals], len(match.entries))
        for index, entry in enumerate(match.entries)
    ]


def _standing(name: str, tallies: list["Tally"], seats: int) -> Standing:
    shares = [tally.wins / seats for tally in tallies]
    scores = [tally.score / seats for tally in tallies]
    faults = Counter(fault for tally in tallies for fault in tally.forfeits)
    return Standing(
        name,
        sum(tally.wins for tally in tallies),
        fmean(shares),
        share_interval(shares) if len(tallies) > 1 else None,
        fmean(scores),
        mean_interval(scores) if len(tallies) > 1 else None,
        1000 * sum(tally.seconds for tally in tallies) / max(1, sum(tally.moves for tally in tallies)),
        1000 * max(tally.slowest for tally in tallies),
        [Forfeits(*fault, games) for fault, games in faults.most_common()],
    )


def mean_interval(samples: Sequence[float]) -> Interval:
    """Student's interval."""
    margin = _student(len(samples) - 1) * sqrt(variance(samples) / len(samples))
    return fmean(samples) - margin, fmean(samples) + margin


def share_interval(samples: Sequence[float]) -> Interval:
    """Wilson's interval, which keeps a width at 0% and 100%, for as many trials as the spread implies."""
    share, spread = fmean(samples), variance(samples)
    trials = len(samples) * (share * (1 - share) / spread if spread else 1)
    pull = _student(len(samples) - 1) ** 2 / trials
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4)
    return max(0, (share + pull / 2 - margin) / (1 + pull)), min(1, (share + pull / 2 + margin) / (1 + pull))


def _student(freedom: int) -> float:
    if freedom <= len(_STUDENT_95):
        return _STUDENT_95[freedom - 1]
    # The first terms of the quantile's series in 1 / freedom, good to 0.003 from here on.
    return _NORMAL_95 + 2.372 / freedom + 2.823 / freedom**2
