"""Who may act, and when."""

from rummikub._rules.game import Game
from rummikub._server.protocol.basics import Phase
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import Room

_PHASES: dict[Phase, str] = {
    "lobby": "The game has not started.",
    "playing": "The game is under way.",
    "over": "The game is over.",
}


def wrong_phase(room: Room) -> Refused:
    return Refused("wrong_phase", f"That cannot be done now. {_PHASES[room.phase]}", {"phase": room.phase})


def require_phase(room: Room, phase: Phase) -> None:
    if room.phase != phase:
        raise wrong_phase(room)


def require_version(room: Room, version: int) -> None:
    if version != room.version:
        raise Refused("stale", "The game has moved on since this was sent, so nothing was changed.")


def require_seated(room: Room, visitor: str) -> list[int]:
    seats = room.seats_of(visitor)
    if not seats:
        raise Refused("not_seated", "You are watching: only a seated player can do that.")
    return seats


def require_own_seat(room: Room, visitor: str, seat: int) -> None:
    if room.seat_at(seat).visitor != visitor:
        raise Refused("not_seated", "That seat is not yours.")


def require_host(room: Room, visitor: str) -> None:
    require_seated(room, visitor)
    if room.host != visitor:
        raise Refused("not_host", "Only the host can do that.")


def require_friends(room: Room) -> None:
    if room.kind != "friends":
        raise Refused("wrong_phase", "That can be done only in a room for friends.", {"phase": room.phase})


def require_turn(room: Room, visitor: str) -> Game:
    require_seated(room, visitor)
    game = room.running
    if game is None:
        raise wrong_phase(room)
    seat = room.seats[game.to_move]
    if seat.visitor != visitor:
        raise Refused("not_your_turn", "It is not your turn.")
    if seat.level:
        raise Refused("not_your_turn", "A computer is playing for you. Take your seat back first.")
    return game
