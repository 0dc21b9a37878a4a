"""A finished offline game, as the server takes it in."""

from random import SystemRandom

from rummikub._coach.record_reader import read_record
from rummikub._players.cast import NAMES
from rummikub._rules.errors import BadPosition
from rummikub._rules.match import Match
from rummikub._server.offline.saves import game_id, seats_against
from rummikub._server.rooms.policy import OFFLINE
from rummikub._server.rooms.room import Dealt, Room, secret

# No room has this code, since theirs have no vowels.
_CODE = "OFFLINE"


def replayed_room(content: bytes, player: str) -> Room:
    """The room at the end of the recorded game. Raises `BadPosition` unless every turn is legal."""
    record = read_record(content)
    own, *others = (each.level for each in record.players)
    if own or not set(others) <= set(NAMES):
        raise BadPosition(
            "An offline game has a person in the first seat, and built-in computers in the others."
        )
    game = record.turns[-1].after
    dealt = Dealt.start(game_id(game.deal), 1, secret(SystemRandom()), (), game)
    seats = seats_against(others, player)
    return Room(_CODE, OFFLINE, game.rules, seats, None, Match.start(len(seats)), dealt)
