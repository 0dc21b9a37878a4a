"""Taking, leaving and passing on seats, and the role of host."""

from dataclasses import replace
from hmac import compare_digest

from rummikub._rules.ruleset import Rules
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.requirements import require_phase, require_seated, require_shared, wrong_phase
from rummikub._server.rooms.room import IDLE_SECONDS, STAND_IN, Moment, Room, Seat, secret


def person(name: str, player: str, moment: Moment) -> Seat:
    return Seat(name, player, key=secret(moment.random))


def add_seat(room: Room, seat: Seat) -> Room:
    require_phase(room, "lobby")
    require_room_for(len(room.seats) + 1, room.rules)
    host = room.host if room.host in room.players or not room.policy.has_host else seat.player
    return replace(room, seats=(*room.seats, seat), host=host)


def require_room_for(seats: int, rules: Rules) -> None:
    if seats > rules.most_seats:
        message = f"These rules are for at most {rules.most_seats} players."
        advice = "" if rules.large_set else " The large set takes six."
        raise Refused("room_full", message + advice, {"most": rules.most_seats})


def remove_seats(room: Room, removed: list[int]) -> Room:
    seats = tuple(seat for index, seat in enumerate(room.seats) if index not in removed)
    return replace(room, seats=seats, version=room.version + 1)


def leave(room: Room, player: str, moment: Moment) -> Room:
    require_shared(room)
    seats = require_seated(room, player)
    left = remove_seats(room, seats) if room.phase == "lobby" else _stand_in(room, seats)
    return pass_host(left, moment) if room.host == player else left


def hand_over(room: Room, index: int, moment: Moment) -> Room:
    require_shared(room)
    if room.phase == "lobby":
        raise wrong_phase(room)
    player = room.seat_at(index).player
    game = room.running
    idle = game is not None and game.to_move == index and moment.now - room.turn_started >= IDLE_SECONDS
    if player in moment.present and not idle:
        raise Refused("player_is_here", "That player is connected and playing, so the seat stays theirs.")
    handed = _stand_in(room, [index])
    return pass_host(handed, moment) if player and player == room.host else handed


def _stand_in(room: Room, seats: list[int]) -> Room:
    for index in seats:
        room = room.with_seat(index, replace(room.seats[index], level=room.seats[index].level or STAND_IN))
    return room


def take_back(room: Room, player: str, moment: Moment) -> Room:
    game = room.running
    for index in require_seated(room, player):
        if room.seats[index].level:
            room = room.with_seat(index, replace(room.seats[index], level=None))
            if game and game.to_move == index and not room.rules.clock_seconds:
                # Or the others could hand the seat over again before the player has had a look.
                room = replace(room, turn_started=moment.now)
    return replace(room, host=player) if room.policy.has_host and not _playing(room, room.host) else room


def _playing(room: Room, player: str | None) -> bool:
    return any(seat.player == player and not seat.level for seat in room.seats)


def pass_host(room: Room, moment: Moment) -> Room:
    """Makes another player host: a connected one if possible. With nobody else, nothing changes."""
    others = [
        seat.player for seat in room.seats if seat.player and seat.player != room.host and not seat.level
    ]
    return replace(room, host=max(others, key=lambda other: other in moment.present)) if others else room


def host_is_missed(room: Room, present: set[str]) -> bool:
    is_away = room.policy.has_host and room.host not in present
    return is_away and any(_playing(room, player) for player in present)


def move_seat(room: Room, key: str, player: str, moment: Moment) -> Room:
    """Gives `player` every seat of the device that holds `key`. The key works once."""
    owner = next((seat.player for seat in room.seats if seat.key and compare_digest(seat.key, key)), None)
    if owner is None:
        raise Refused("bad_seat_key", "This seat link has been used, or is not for this room.")
    if owner == player:
        return room
    for index in room.seats_of(owner):
        room = room.with_seat(index, replace(room.seats[index], player=player, key=secret(moment.random)))
    return replace(room, host=player) if room.host == owner else room
