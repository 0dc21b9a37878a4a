"""Decides which of the waiting players sit down together, and makes their room."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from statistics import fmean
from typing import NamedTuple

from rummikub._coach.matching import matching_computers
from rummikub._coach.rating import NEWCOMER
from rummikub._rules.names import LONGEST_NAME, look_alike
from rummikub._rules.ruleset import FEWEST_SEATS, Rules
from rummikub._server.protocol.people import Pace
from rummikub._server.rooms.create import new_room
from rummikub._server.rooms.play import deal_next
from rummikub._server.rooms.policy import PAIRED, SOLO
from rummikub._server.rooms.room import STAND_IN, Moment, Room, Seat
from rummikub._server.rooms.seating import person

CLOCK_SECONDS: dict[Pace, int] = {"quick": 40, "relaxed": 120, "days": 2 * 24 * 3600}

# A gap of 150 points is seven wins in ten. After two minutes anybody will do.
_FIRST_GAP = 150
_GAP_A_SECOND = 15
# Whoever asked for up to four takes a seat fewer after each such wait.
_SECONDS_A_SEAT = 20


@dataclass(frozen=True, slots=True)
class Waiting:
    player: str
    id: str
    name: str
    seats: int
    pace: Pace
    rating: float | None
    since: float
    accepts_computers: bool = False

    def fewest_seats(self, now: float) -> int:
        if self.accepts_computers:
            return FEWEST_SEATS
        return max(FEWEST_SEATS, self.seats - int((now - self.since) / _SECONDS_A_SEAT))

    def accepts_rating(self, rating: float | None, now: float) -> bool:
        """Nothing is known of a newcomer, who therefore suits anybody."""
        if self.rating is None or rating is None:
            return True
        return abs(self.rating - rating) <= _FIRST_GAP + _GAP_A_SECOND * (now - self.since)


class Pairing(NamedTuple):
    people: list[Waiting]
    computers: int = 0


Blocks = Collection[tuple[str, str]]


def pairings(waiting: Sequence[Waiting], blocks: Blocks, now: float) -> Iterator[Pairing]:
    """Whoever has waited longest chooses first. Nobody is in two of them."""
    left = sorted(waiting, key=lambda one: one.since)
    while left:
        first = left.pop(0)
        if pairing := _pairing_for(first, left, blocks, now):
            seated = {one.player for one in pairing.people}
            left = [one for one in left if one.player not in seated]
            yield pairing


def _pairing_for(first: Waiting, others: list[Waiting], blocks: Blocks, now: float) -> Pairing | None:
    def suits(one: Waiting, other: Waiting) -> bool:
        is_blocked = (one.player, other.player) in blocks or (other.player, one.player) in blocks
        is_near = one.accepts_rating(other.rating, now) and other.accepts_rating(one.rating, now)
        return is_near and not is_blocked

    others = [other for other in others if other.pace == first.pace]
    others.sort(key=lambda other: abs(_points(other) - _points(first)))
    for size in range(first.seats, first.fewest_seats(now) - 1, -1):
        people = [first]
        # The first's wait speaks for the table: those who came later get a game sooner than they hoped.
        for other in (other for other in others if size <= other.seats):
            if all(suits(other, seated) for seated in people):
                people.append(other)
            if len(people) == size:
                has_computers = all(one.accepts_computers for one in people)
                return Pairing(people, min(one.seats for one in people) - size if has_computers else 0)
    return Pairing([first], first.seats - 1) if first.accepts_computers else None


def _points(waiting: Waiting) -> float:
    return NEWCOMER.points if waiting.rating is None else waiting.rating


def room_for(pairing: Pairing, moment: Moment) -> Room:
    """One person with computers gets an ordinary solo game."""
    people = moment.random.sample(pairing.people, len(pairing.people))
    seats: list[Seat] = []
    for one in people:
        seats.append(person(_free_name(one.name, seats) if len(people) > 1 else "", one.player, moment))
    if pairing.computers:
        levels = matching_computers(fmean(map(_points, people)), [STAND_IN] * pairing.computers)
        seats += (Seat(level=level) for level in levels)
    if len(people) == 1:
        return deal_next(replace(new_room(SOLO, Rules(), seats, moment), match_me=True), moment)
    rules = Rules(clock_seconds=CLOCK_SECONDS[people[0].pace], bulb=False)
    return deal_next(new_room(PAIRED, rules, seats, moment), moment)


def _free_name(name: str, seats: list[Seat]) -> str:
    names = (f"{name[: LONGEST_NAME - 2]} {number}" if number > 1 else name for number in count(1))
    return next(free for free in names if not any(look_alike(seat.name, free) for seat in seats))
