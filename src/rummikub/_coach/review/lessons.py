"""Which of a player's missed chances are worth their time, in one game and over several."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rummikub._coach.patterns import Pattern
from rummikub._coach.review.chances import Chance, Goal, Play
from rummikub._players.difficulty import chance_to_see

MOST_LESSONS = 3

_STAKES: dict[Goal, float] = {"win": 20, "opening": 2, "tiles": 1}
_OUT_OF_REACH = 0.05
_SURELY_SEEN = 0.998


class Lesson(NamedTuple):
    play: Play
    turns_open: int
    """On how many of the player's turns in a row the chance was there."""


def is_oversight(goal: Goal, difficulty: float, rating: float) -> bool:
    """Whether this player might well have seen the play, and did not. Nobody holds back a win."""
    seen = chance_to_see(difficulty, rating)
    return seen >= _OUT_OF_REACH and (goal == "win" or seen < _SURELY_SEEN)


def lessons(chances: Iterable[Chance], rating: float) -> list[Lesson]:
    """The weightiest first. No two are about one turn, or teach the same thing."""

    def weight(chance: Chance) -> float:
        play = chance.easiest
        return _STAKES[play.goal] * chance_to_see(play.difficulty, rating)

    chosen: list[Lesson] = []
    for chance in sorted(chances, key=weight, reverse=True):
        play = chance.easiest
        is_new = not any(_overlap(play, lesson.play) for lesson in chosen)
        if is_new and is_oversight(play.goal, play.difficulty, rating):
            chosen.append(Lesson(play, len({each.turn for each in chance.plays})))
    return chosen[:MOST_LESSONS]


def _overlap(play: Play, other: Play) -> bool:
    if play.goal != other.goal:
        return False
    shares_tiles = not set(play.laid).isdisjoint(other.laid)
    return play.turn == other.turn or play.pattern == other.pattern or shares_tiles


class Miss(NamedTuple):
    """As much of a chance as is needed to count it."""

    goal: Goal
    pattern: Pattern
    difficulty: float


def most_missed(misses: Iterable[Miss], rating: float) -> list[tuple[Pattern, int]]:
    overlooked = (miss.pattern for miss in misses if is_oversight(miss.goal, miss.difficulty, rating))
    return Counter(overlooked).most_common()
