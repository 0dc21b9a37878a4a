"""What is kept of a finished game or match, besides its turns."""

from dataclasses import dataclass, field

from rummikub._rules.ruleset import RuleSetName
from rummikub._server.protocol.messages import Standing
from rummikub._server.protocol.terms import Level, RoomKind
from rummikub._server.rooms.room import Room, Seat


@dataclass(frozen=True, slots=True)
class Summary:
    code: str
    kind: RoomKind
    rules: RuleSetName
    names: list[str]
    levels: list[Level | None]
    """None for a person's seat, also if a computer stood in."""
    winner: int
    scores: list[int]
    stand_ins: list[int] = field(default_factory=list)
    """The people's seats whose result is a computer's doing."""
    standings: list[Standing] | None = None
    """If this game ended a tournament."""
    resigned: list[int] = field(default_factory=list)


def summarise(room: Room) -> Summary:
    assert room.dealt
    outcome = room.dealt.game.outcome
    assert outcome
    return Summary(
        code=room.code,
        kind=room.policy.kind,
        rules=room.rules.name,
        names=[seat.name for seat in room.seats],
        levels=list(map(_own_level, room.seats)),
        winner=outcome.winner,
        scores=list(outcome.scores),
        stand_ins=[index for index in range(len(room.seats)) if _was_stood_in_for(room, index)],
        standings=standings(room) if room.match_is_over else None,
        resigned=sorted(room.dealt.game.resigned),
    )


def standings(room: Room) -> list[Standing]:
    """In seat order."""
    match = room.match
    columns = zip(room.seats, match.totals, match.wins, match.ranks(room.rules), strict=True)
    return [
        Standing(name=seat.name, level=_own_level(seat), total=total, wins=wins, rank=rank)
        for seat, total, wins, rank in columns
    ]


def _own_level(seat: Seat) -> Level | None:
    return None if seat.player else seat.level


def _was_stood_in_for(room: Room, index: int) -> bool:
    """A computer played the seat's last turn, or most of its turns."""
    assert room.dealt
    if index in room.dealt.game.resigned:
        return False
    seat, turns = room.seats[index], sum(turn.seat == index for turn in room.dealt.game.history)
    return seat.stand_in_turns > (0 if seat.level else turns / 2)
