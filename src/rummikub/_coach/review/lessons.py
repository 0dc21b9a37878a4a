"""Which of a player's missed chances are worth their time, in one game and over several."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rummikub._coach.patterns import Pattern
from rummikub._coach.record import PlayedTurn
from rummikub._coach.review.chances import Chance, Goal, Play, best_play, missed_chances
from rummikub._players.difficulty import chance_to_see

_MOST_LESSONS = 3
_STAKES: dict[Goal, float] = {"win": 4, "opening": 2, "tiles": 1}
# Chances of seeing a play. One that is surely seen was held back on purpose.
_OUT_OF_REACH, _SURELY_SEEN = 0.1, 0.9995


class Lesson(NamedTuple):
    play: Play
    turns_open: int
    """On how many of the player's turns in a row the chance was there."""


class Miss(NamedTuple):
    """As much of a chance as is needed to count it."""

    goal: Goal
    pattern: Pattern
    difficulty: float


class Advice(NamedTuple):
    best: Play | None
    lessons: list[Lesson]
    overlooked_wins: list[int]
    """The turns with a way out that this player might have found. The facts call no other a mistake."""


def advise(turns: Sequence[PlayedTurn], seat: int, rating: float) -> Advice:
    chances = missed_chances(turns, seat)
    wins = (play for chance in chances for play in chance.plays if play.goal == "win")
    overlooked = [play.turn for play in wins if _is_oversight(play, rating)]
    return Advice(best_play(turns, seat), _lessons(chances, rating), overlooked)


def _is_oversight(play: Play | Miss, rating: float) -> bool:
    """Whether this player might well have seen the play, and did not. Nobody holds back a win."""
    seen = chance_to_see(play.difficulty, rating)
    return seen >= _OUT_OF_REACH and (play.goal == "win" or seen < _SURELY_SEEN)


def _lessons(chances: Iterable[Chance], rating: float) -> list[Lesson]:
    """The weightiest first. No two are about one turn, or teach the same thing."""

    def weight(chance: Chance) -> float:
        play = chance.easiest
        return _STAKES[play.goal] * chance_to_see(play.difficulty, rating)

    chosen: list[Lesson] = []
    for chance in sorted(chances, key=weight, reverse=True):
        play = chance.easiest
        is_new = not any(_overlap(play, lesson.play) for lesson in chosen)
        if is_new and _is_oversight(play, rating):
            chosen.append(Lesson(play, len({each.turn for each in chance.plays})))
    return chosen[:_MOST_LESSONS]


def _overlap(play: Play, other: Play) -> bool:
    if play.goal != other.goal:
        return False
    shares_tiles = not set(play.laid).isdisjoint(other.laid)
    return play.turn == other.turn or play.pattern == other.pattern or shares_tiles


def most_missed(misses: Iterable[Miss], rating: float) -> list[tuple[Pattern, int]]:
    overlooked = (miss.pattern for miss in misses if _is_oversight(miss, rating))
    return Counter(overlooked).most_common()
