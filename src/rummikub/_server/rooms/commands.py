"""Applies a player's command to a room."""

import hashlib
from dataclasses import replace
from typing import assert_never

from rummikub._rules.actions import Draw, Lay
from rummikub._rules.ruleset import FEWEST_SEATS
from rummikub._server.protocol import commands as c
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms import seating
from rummikub._server.rooms.play import deal_next, play, read_table
from rummikub._server.rooms.requirements import (
    require_friends,
    require_host,
    require_offered,
    require_phase,
    require_seated,
    require_turn,
    require_version,
)
from rummikub._server.rooms.resigning import resign
from rummikub._server.rooms.room import Moment, Room, Seat
from rummikub._server.rooms.summary import standings

# A page sends a command again within seconds. An older turn is refused as stale in any case.
_REMEMBERED_COMMANDS = 32
_REMEMBERED_REMOVALS = 32

HostCommand = (
    c.AddComputerCommand
    | c.SetLevelCommand
    | c.SetRulesCommand
    | c.SetAccessCommand
    | c.ReadmitCommand
    | c.StartCommand
)


def apply_command(room: Room, player: str, command: c.RoomCommand, moment: Moment) -> Room:
    """The room after `command`: the same room if it was applied before. Raises `Refused`."""
    digest = hashlib.blake2s(f"{player} {command.id}".encode(), digest_size=6).hexdigest()
    if digest in room.answered:
        return room
    if isinstance(command, c.VersionedCommand):
        require_version(room, command.version)
    changed = _apply(room, player, command, moment)
    return replace(changed, answered=(*room.answered[1 - _REMEMBERED_COMMANDS :], digest))


def _apply(room: Room, player: str, command: c.RoomCommand, moment: Moment) -> Room:
    if isinstance(command, c.JoinCommand):
        return seating.join(room, player, command.name, moment)
    require_seated(room, player)
    if isinstance(command, HostCommand):
        require_host(room, player)
        require_phase(room, "lobby")
        require_friends(room)
        return _set_up(room, command, moment)
    match command:
        case c.LayCommand():
            require_turn(room, player)
            return play(room, Lay(read_table(command.table)), moment.now)
        case c.DrawCommand():
            require_turn(room, player)
            return play(room, Draw(), moment.now)
        case c.ResignCommand():
            return resign(room, player, command.seat, moment)
        case c.NextGameCommand():
            return _next_game(room, player, moment)
        case c.ToLobbyCommand():
            return _to_lobby(room, player)
        case c.RenameCommand():
            return seating.rename(room, player, command.seat, command.name)
        case c.AddGuestCommand():
            return seating.add_seat(room, seating.person(command.name, player, moment))
        case c.RemoveSeatCommand():
            return _remove_seat(room, player, command.seat)
        case c.LeaveCommand() if room.policy.absence == "resigns":
            return resign(room, player, command.seat, moment)
        case c.LeaveCommand():
            return seating.leave(room, player, command.seat, moment)
        case c.HandOverCommand():
            return seating.hand_over(room, command.seat, moment)
        case c.TakeBackCommand():
            return seating.take_back(room, player, command.seat, moment)
        case _:
            assert_never(command)


def _set_up(room: Room, command: HostCommand, moment: Moment) -> Room:
    if isinstance(command, c.AddComputerCommand | c.SetLevelCommand):
        require_offered(command.level, moment.guests)
    match command:
        case c.AddComputerCommand():
            return seating.add_seat(room, Seat(level=command.level))
        case c.SetLevelCommand():
            if room.seat_at(command.seat).player:
                raise Refused("no_such_seat", "A person sits there, and only a computer has a level.")
            return room.with_seat(command.seat, Seat(level=command.level))
        case c.SetRulesCommand():
            rules = command.rules.to_rules()
            seating.require_room_for(len(room.seats), rules)
            slow = room.is_slow if command.slow is None else command.slow
            return replace(room, rules=rules, slow_without_clock=slow)
        case c.SetAccessCommand():
            return replace(room, access=command.access)
        case c.ReadmitCommand():
            return replace(room, removed=())
        case c.StartCommand():
            if len(room.seats) < FEWEST_SEATS:
                raise Refused(
                    "too_few_players", "A game needs two players. Wait for a friend or add a computer."
                )
            return deal_next(room, moment)


def _next_game(room: Room, player: str, moment: Moment) -> Room:
    """Where staying away loses a game, nobody is dealt into one without asking for it."""
    require_phase(room, "over")
    if room.event and room.match_is_over:
        raise Refused("wrong_phase", "This table has played its games of the round.", {"phase": room.phase})
    # Whoever asked and then went elsewhere would lose a game that they never saw.
    asking = {player, *(other for other in room.rematch if room.is_slow or other in moment.present)}
    if room.policy.absence == "resigns" and asking != room.players:
        return replace(room, rematch=tuple(sorted(asking)))
    return deal_next(room, moment)


def _remove_seat(room: Room, player: str, index: int) -> Room:
    require_phase(room, "lobby")
    require_friends(room)
    other = room.seat_at(index).player
    if other != player:
        require_host(room, player)
        if other and room.seats_of(other) == [index]:
            room = replace(room, removed=(*room.removed[1 - _REMEMBERED_REMOVALS :], other))
    elif room.seats_of(player) == [index]:
        raise Refused("no_such_seat", "That is your only seat. Leave the room to give it up.")
    return seating.remove_seats(room, [index], "removed")


def _to_lobby(room: Room, player: str) -> Room:
    """Those for whom a computer stands in have gone, and can join again like anyone."""
    require_friends(room)
    require_host(room, player)
    require_phase(room, "over")
    gone = [
        index for index, seat in enumerate(room.seats) if seat.level and seat.player not in (None, player)
    ]
    seats = tuple(replace(seat, level=None) if seat.player else seat for seat in room.seats)
    lobby = replace(room, seats=seats, dealt=None, last_match=standings(room))
    return seating.remove_seats(lobby, gone, "left")
