"""The computers that match a player's rating."""

from collections.abc import Sequence
from statistics import fmean

from rummikub._players.cast import CAST, COMPUTERS

# About half a rung: opponents stay until the player has moved this far from them.
_CLOSE_ENOUGH = 50
# A computer this much further away than the nearest one is no match, however good the table's average.
_FURTHEST = 150


def nearest_computer(points: float) -> str:
    return min(CAST, key=lambda computer: abs(computer.rating - points)).name


def matching_computers(points: float, present: Sequence[str]) -> list[str]:
    """As many computers as `present`, whose average is near `points`: the same ones if theirs is."""
    nearest = abs(COMPUTERS[nearest_computer(points)].rating - points)
    near = {one.name: one.rating for one in CAST if abs(one.rating - points) < nearest + _FURTHEST}
    if set(present) <= set(near) and abs(fmean(near[name] for name in present) - points) <= _CLOSE_ENOUGH:
        return list(present)
    chosen: list[str] = []
    for count in range(1, len(present) + 1):
        wanted = points * count - sum(near[name] for name in chosen)
        chosen.append(min(near, key=lambda name: abs(near[name] - wanted)))
    return chosen
