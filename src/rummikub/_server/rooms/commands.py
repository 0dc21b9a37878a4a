"""Carries out a visitor's command on a room."""

import hashlib
from dataclasses import replace
from typing import assert_never

from rummikub._rules.ruleset import FEWEST_SEATS
from rummikub._server.protocol import commands as c
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms import seating
from rummikub._server.rooms.play import choice, deal_next, play, read_table
from rummikub._server.rooms.requirements import (
    require_friends,
    require_host,
    require_own_seat,
    require_phase,
    require_seated,
    require_turn,
    require_version,
)
from rummikub._server.rooms.room import Moment, Room, Seat

# A page sends a command again within seconds. An older turn is refused as stale in any case.
_REMEMBERED_COMMANDS = 32

HostCommand = c.AddComputerCommand | c.SetLevelCommand | c.SetRulesCommand | c.StartCommand


def carry_out(room: Room, visitor: str, command: c.RoomCommand, moment: Moment) -> Room:
    """The room after `command`: the same room if it was carried out before. Raises `Refused`."""
    digest = hashlib.blake2s(f"{visitor} {command.id}".encode(), digest_size=6).hexdigest()
    if digest in room.answered:
        return room
    if isinstance(command, c.VersionedCommand):
        require_version(room, command.version)
    changed = _apply(room, visitor, command, moment)
    return replace(changed, answered=(*room.answered[1 - _REMEMBERED_COMMANDS :], digest))


def _apply(room: Room, visitor: str, command: c.RoomCommand, moment: Moment) -> Room:
    if isinstance(command, c.JoinCommand):
        if room.seats_of(visitor):
            raise Refused("already_seated", "You already have a seat in this room.")
        return seating.add_seat(room, seating.person(command.name, visitor, moment))
    require_seated(room, visitor)
    if isinstance(command, HostCommand):
        require_host(room, visitor)
        require_phase(room, "lobby")
        return _set_up(room, command, moment)
    match command:
        case c.LayCommand():
            return play(room, choice(require_turn(room, visitor), read_table(command.table)), moment.now)
        case c.DrawCommand():
            return play(room, choice(require_turn(room, visitor), None), moment.now)
        case c.NextGameCommand():
            require_phase(room, "over")
            return deal_next(room, moment)
        case c.ToLobbyCommand():
            return _to_lobby(room, visitor)
        case c.RenameCommand():
            require_own_seat(room, visitor, command.seat)
            return room.with_seat(command.seat, replace(room.seats[command.seat], name=command.name))
        case c.AddGuestCommand():
            return seating.add_seat(room, seating.person(command.name, visitor, moment))
        case c.RemoveSeatCommand():
            return _remove_seat(room, visitor, command.seat)
        case c.LeaveCommand():
            return seating.leave(room, visitor, moment)
        case c.HandOverCommand():
            return seating.hand_over(room, command.seat, moment)
        case c.TakeBackCommand():
            return seating.take_back(room, visitor, moment)
        case _:
            assert_never(command)


def _set_up(room: Room, command: HostCommand, moment: Moment) -> Room:
    match command:
        case c.AddComputerCommand():
            return seating.add_seat(room, Seat(level=command.level))
        case c.SetLevelCommand():
            if room.seat_at(command.seat).visitor:
                raise Refused("no_such_seat", "A person sits there, and only a computer has a level.")
            return room.with_seat(command.seat, Seat(level=command.level))
        case c.SetRulesCommand():
            rules = command.rules.to_rules()
            seating.require_room_for(len(room.seats), rules)
            return replace(room, rules=rules)
        case c.StartCommand():
            if len(room.seats) < FEWEST_SEATS:
                raise Refused(
                    "too_few_players", "A game needs two players. Wait for a friend or add a computer."
                )
            return deal_next(room, moment)


def _remove_seat(room: Room, visitor: str, index: int) -> Room:
    require_phase(room, "lobby")
    if room.seat_at(index).visitor != visitor:
        require_host(room, visitor)
    elif room.seats_of(visitor) == [index]:
        raise Refused("no_such_seat", "That is your only seat. Leave the room to give it up.")
    return seating.remove_seats(room, [index])


def _to_lobby(room: Room, visitor: str) -> Room:
    """Those for whom a computer stands in have gone, and can join again like anyone."""
    require_friends(room)
    require_host(room, visitor)
    require_phase(room, "over")
    seats = tuple(
        replace(seat, level=None) if seat.visitor else seat
        for seat in room.seats
        if seat.visitor in (None, visitor) or not seat.level
    )
    return replace(room, seats=seats, dealt=None, version=room.version + 1)
