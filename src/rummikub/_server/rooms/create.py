"""Opens a room of each kind."""

from dataclasses import replace
from random import Random

from rummikub._rules.deal import practice_deal
from rummikub._rules.match import Match
from rummikub._server.protocol.basics import chosen_rules
from rummikub._server.protocol.requests import OpenFriends, OpenRoom, OpenSolo
from rummikub._server.rooms.play import deal_next, start_game
from rummikub._server.rooms.room import Moment, Room, Seat
from rummikub._server.rooms.seating import person, require_room_for

# No vowels, so no words, and nothing that looks like something else.
CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
FRIENDS_CODE_LENGTH = 6
# Nobody types these, and they are far more, so they stay out of the short codes' way.
SOLO_CODE_LENGTH = 12


def create_room(request: OpenRoom, visitor: str, moment: Moment) -> Room:
    rules = chosen_rules(request.rules)
    if isinstance(request, OpenFriends):
        code = _code(moment.random, FRIENDS_CODE_LENGTH)
        return Room(code, "friends", rules, (person(request.name, visitor, moment),), visitor)
    levels = request.computers if isinstance(request, OpenSolo) else [request.level]
    require_room_for(len(levels) + 1, rules)
    seats = (person("", visitor, moment), *(Seat(level=level) for level in levels))
    room = Room(_code(moment.random, SOLO_CODE_LENGTH), request.kind, rules, seats, visitor)
    if isinstance(request, OpenSolo):
        return deal_next(room, moment)
    deal = practice_deal(request.to_position(), moment.random)
    return start_game(replace(room, match=Match.start(len(seats))), deal, (), moment)


def _code(random: Random, length: int) -> str:
    return "".join(random.choices(CODE_ALPHABET, k=length))
