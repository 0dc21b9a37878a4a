"""Taking, leaving and passing on seats, and the role of host."""

from dataclasses import replace
from hmac import compare_digest

from rummikub._rules.names import look_alike
from rummikub._rules.ruleset import Rules
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.terms import SeatLoss
from rummikub._server.rooms.requirements import (
    require_friends,
    require_own_seat,
    require_phase,
    require_seated,
    require_stand_ins,
    wrong_phase,
)
from rummikub._server.rooms.room import IDLE_SECONDS, STAND_IN, Moment, Room, Seat, secret

_REMEMBERED_LOSSES = 12


def person(name: str, player: str, moment: Moment) -> Seat:
    return Seat(name, player, key=secret(moment.random))


def join(room: Room, player: str, name: str, moment: Moment) -> Room:
    if room.seats_of(player):
        raise Refused("already_seated", "You already have a seat in this room.")
    require_phase(room, "lobby")
    if player in room.removed:
        raise Refused("removed", "The host has removed you from this table.")
    # Whoever is blocked learns no more than that the table is closed.
    if room.access == "locked" or not room.players.isdisjoint(moment.blocked):
        raise Refused("locked", "This table takes no more players.")
    return add_seat(room, person(name, player, moment))


def add_seat(room: Room, seat: Seat) -> Room:
    require_phase(room, "lobby")
    require_friends(room)
    require_room_for(len(room.seats) + 1, room.rules)
    if seat.player:
        _require_free_name(room.seats, seat.name)
    host = room.host if room.host in room.players or not room.policy.has_host else seat.player
    return replace(room, seats=(*room.seats, seat), host=host)


def rename(room: Room, player: str, index: int, name: str) -> Room:
    require_own_seat(room, player, index)
    if room.policy.is_shared:
        # Among strangers, a name that can be changed at will would be a chat.
        require_friends(room)
    _require_free_name(room.seats[:index] + room.seats[index + 1 :], name)
    return room.with_seat(index, replace(room.seats[index], name=name))


def _require_free_name(others: tuple[Seat, ...], name: str) -> None:
    if any(other.player and look_alike(other.name, name) for other in others):
        raise Refused("name_taken", "Somebody at this table already has that name. Choose another.")


def require_room_for(seats: int, rules: Rules) -> None:
    if seats > rules.most_seats:
        message = f"These rules are for at most {rules.most_seats} players."
        advice = "" if rules.large_set else " The large set takes six."
        raise Refused("room_full", message + advice, {"most": rules.most_seats})


def remove_seats(room: Room, removed: list[int], why: SeatLoss) -> Room:
    seats = tuple(seat for index, seat in enumerate(room.seats) if index not in removed)
    return _note_losses(room, replace(room, seats=seats, version=room.version + 1), why)


def _note_losses(before: Room, room: Room, why: SeatLoss) -> Room:
    """Remembers why players have no seat any more, so that their pages can tell them."""
    lost = before.players - room.players
    losses = [*(loss for loss in room.seat_losses if loss[0] not in lost), *((one, why) for one in lost)]
    away_host = None if room.away_host in lost else room.away_host
    return replace(room, seat_losses=tuple(losses[-_REMEMBERED_LOSSES:]), away_host=away_host)


def _chosen_seats(room: Room, player: str, index: int | None) -> list[int]:
    if index is None:
        return require_seated(room, player)
    require_own_seat(room, player, index)
    return [index]


def leave(room: Room, player: str, index: int | None, moment: Moment) -> Room:
    """Gives up one of the player's seats, or without `index` all of them."""
    require_stand_ins(room)
    seats = _chosen_seats(room, player, index)
    left = remove_seats(room, seats, "left") if room.phase == "lobby" else _stand_in(room, seats)
    if is_playing(left, player):
        return left
    if left.away_host == player:
        left = replace(left, away_host=None)
    return pass_host(left, moment) if room.host == player else left


def hand_over_at(room: Room, index: int, moment: Moment) -> float | None:
    """From when the others may give a person's seat to a computer, unless that person acts."""
    if room.is_slow:
        is_overdue = room.has_timed_out(index) and room.seats[index].player not in moment.present
        return room.turn_started if is_overdue else None
    game, times = room.running, [moment.gone_at(room.seats[index].player)]
    if game and game.to_move == index:
        times.append(room.turn_started + IDLE_SECONDS)
    return min((time for time in times if time is not None), default=None)


def hand_over(room: Room, index: int, moment: Moment) -> Room:
    require_stand_ins(room)
    if room.phase == "lobby":
        raise wrong_phase(room)
    seat = room.seat_at(index)
    if seat.level:
        return room
    allowed_at = hand_over_at(room, index, moment)
    if allowed_at is None or moment.now < allowed_at:
        why = "is connected and playing" if seat.player in moment.present else "may be back in a moment"
        if room.is_slow and seat.player not in moment.present:
            why = "has not run out of time in this slow game"
        raise Refused("player_is_here", f"That player {why}, so the seat stays theirs.")
    handed = _stand_in(room, [index])
    if seat.player != room.host or is_playing(handed, seat.player):
        return handed
    return replace(pass_host(handed, moment), away_host=room.away_host or room.host)


def _stand_in(room: Room, seats: list[int]) -> Room:
    for index in seats:
        room = room.with_seat(index, replace(room.seats[index], level=room.seats[index].level or STAND_IN))
    return room


def take_back(room: Room, player: str, index: int | None, moment: Moment) -> Room:
    game = room.running
    for own in _chosen_seats(room, player, index):
        if room.seats[own].level:
            room = room.with_seat(own, replace(room.seats[own], level=None))
            if game and game.to_move == own and not room.rules.clock_seconds:
                # Or the others could hand the seat over again before the player has had a look.
                room = replace(room, turn_started=moment.now)
    return replace(room, host=player) if room.policy.has_host and not is_playing(room, room.host) else room


def is_playing(room: Room, player: str | None) -> bool:
    return any(seat.player == player and not seat.level for seat in room.seats)


def pass_host(room: Room, moment: Moment) -> Room:
    """Makes another player host: a connected one if possible. With nobody else, nothing changes."""
    others = [seat.player for seat in room.seats if seat.player != room.host and not seat.level]
    return replace(room, host=max(others, key=lambda other: other in moment.present)) if others else room


def move_seat(room: Room, key: str, player: str, merge: bool, moment: Moment) -> Room:
    """Gives `player` every seat of the player who holds `key`. The key works once."""
    owner = next((seat.player for seat in room.seats if seat.key and compare_digest(seat.key, key)), None)
    if owner is None:
        raise Refused("bad_seat_key", "This seat link has been used, or is not for this room.")
    if owner == player:
        return room
    if (own := room.seats_of(player)) and not merge:
        names = {"yours": _names(room, own), "theirs": _names(room, room.seats_of(owner))}
        raise Refused("already_seated", "This device already has a seat at this table.", {**names})
    moved = room
    for index in room.seats_of(owner):
        moved = moved.with_seat(index, replace(room.seats[index], player=player, key=secret(moment.random)))
    host, away_host = (player if holder == owner else holder for holder in (room.host, room.away_host))
    return _note_losses(room, replace(moved, host=host, away_host=away_host), "moved")


def _names(room: Room, seats: list[int]) -> str:
    return ", ".join(room.seats[index].name for index in seats)
