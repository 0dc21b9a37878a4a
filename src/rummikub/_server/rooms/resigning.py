"""Giving a game up."""

from dataclasses import replace

from rummikub._rules.actions import Resign
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.play import deal_next, play
from rummikub._server.rooms.requirements import require_own_seat, require_seated, wrong_phase
from rummikub._server.rooms.room import Moment, Room
from rummikub._server.rooms.seating import leave


def resign(room: Room, player: str, index: int | None, moment: Moment) -> Room:
    """Without `index`, the player's seat that is next to move resigns."""
    own, game = require_seated(room, player), room.running
    if game is None:
        raise wrong_phase(room)
    if index is None:
        index = min(own, key=lambda seat: (seat in game.resigned, (seat - game.to_move) % len(room.seats)))
    require_own_seat(room, player, index)
    if index in game.resigned:
        raise Refused("already_resigned", "That seat has already resigned.")
    if not game.has_had_turn(index):
        if room.event:
            # It would be a way to swap a bad rack.
            raise Refused("wrong_phase", "At an event, play your first turn before you resign.")
        return replace(_call_off(room, player, moment), called_off_by=room.seats[index].name)
    people = {other for other, seat in enumerate(room.seats) if seat.player}
    return play(room, Resign(index, ends_game=people <= {index, *game.resigned}), moment.now)


def _call_off(room: Room, player: str, moment: Moment) -> Room:
    """Friends who had only just started get their lobby back. A match that is under way deals again."""
    if room.policy.absence == "resigns":
        # Strangers part. Without a lobby, a room that has no game stays as it is.
        return replace(room, dealt=None, walked_away=(player,), version=room.version + 1)
    if room.policy.has_lobby and room.match.games_played == 0:
        seats = tuple(replace(seat, level=None) if seat.player else seat for seat in room.seats)
        return replace(room, seats=seats, dealt=None, version=room.version + 1)
    return deal_next(room, moment)


def give_up(room: Room, player: str, moment: Moment) -> Room:
    """Before a player's own room is closed: a rated game that they have begun is lost."""
    game = room.running
    if game and room.policy.is_rated and game.has_had_turn(require_seated(room, player)[0]):
        return resign(room, player, None, moment)
    return room


def withdraw(room: Room, player: str, moment: Moment) -> Room:
    """Leaves a shared room. Among friends and at an event a computer plays on; among strangers it resigns."""
    require_seated(room, player)
    if room.policy.has_lobby or (room.policy.absence == "stand_in" and room.dealt):
        return leave(room, player, None, moment)
    while room.running and player in room.still_in:
        room = resign(room, player, None, moment)
    return room
