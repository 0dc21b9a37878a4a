"""Who may act, and when."""

from collections.abc import Collection

from rummikub._players.cast import NAMES, is_guest
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.terms import Level, Phase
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


def require_offered(level: Level, guests: Collection[Level]) -> None:
    if is_guest(level) and level not in guests:
        offered = ", ".join((*NAMES, *guests))
        raise Refused(
            "malformed", f"There is no computer {level!r}. The computers are {offered}.", {"field": "level"}
        )


def require_version(room: Room, version: int) -> None:
    if version != room.version:
        raise Refused("stale", "The game has moved on since this was sent, so nothing was changed.")


def require_seated(room: Room, player: str) -> list[int]:
    seats = room.seats_of(player)
    if not seats:
        raise Refused("not_seated", "You are watching: only a seated player can do that.")
    return seats


def require_own_seat(room: Room, player: str, seat: int) -> None:
    if room.seat_at(seat).player != player:
        raise Refused("not_seated", "That seat is not yours.")


def require_host(room: Room, player: str) -> None:
    require_seated(room, player)
    if room.policy.has_host and room.host != player:
        raise Refused("not_host", "Only the host can do that.")


def require_friends(room: Room) -> None:
    if not room.policy.has_lobby:
        raise Refused("wrong_phase", "That can be done only in a room for friends.", {"phase": room.phase})


def require_stand_ins(room: Room) -> None:
    if not (room.policy.absence == "stand_in" and room.dealt):
        require_friends(room)


def require_turn(room: Room, player: str) -> None:
    require_seated(room, player)
    game = room.running
    if game is None:
        raise wrong_phase(room)
    seat = room.seats[game.to_move]
    if seat.player != player:
        raise Refused("not_your_turn", "It is not your turn.")
    if seat.level:
        raise Refused("not_your_turn", "A computer is playing for you. Take your seat back first.")
