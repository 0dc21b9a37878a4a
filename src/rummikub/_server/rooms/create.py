"""Opens a room of each kind."""

from dataclasses import replace

from rummikub._rules.deal import practice_deal
from rummikub._rules.match import Match
from rummikub._rules.ruleset import Rules
from rummikub._server.protocol.basics import chosen_rules
from rummikub._server.protocol.requests import OpenFriends, OpenPractice, OpenRoom, OpenSolo
from rummikub._server.rooms.absence import follow_presence
from rummikub._server.rooms.play import deal_next, start_game
from rummikub._server.rooms.policy import FRIENDS, PRACTICE, SOLO, Policy
from rummikub._server.rooms.room import Moment, Room, Seat
from rummikub._server.rooms.seating import person, require_room_for

# No vowels, so no words, and nothing that looks like something else.
CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"


def create_room(request: OpenRoom, player: str, moment: Moment) -> Room:
    rules = chosen_rules(request.rules)
    match request:
        case OpenFriends():
            room = new_room(FRIENDS, rules, [person(request.name, player, moment)], moment)
            return replace(room, access=request.access, slow_without_clock=request.slow)
        case OpenSolo():
            seats = [person("", player, moment), *(Seat(level=level) for level in request.computers)]
            return deal_next(replace(new_room(SOLO, rules, seats, moment), match_me=request.match_me), moment)
        case OpenPractice():
            seats = [person("", player, moment), Seat(level=request.level)]
            room = replace(new_room(PRACTICE, rules, seats, moment), match=Match.start(len(seats)))
            return start_game(room, practice_deal(request.to_position(), moment.random), (), moment)


def new_room(policy: Policy, rules: Rules, seats: list[Seat], moment: Moment) -> Room:
    require_room_for(len(seats), rules)
    code = "".join(moment.random.choices(CODE_ALPHABET, k=policy.code_length))
    room = Room(code, policy, rules, tuple(seats), seats[0].player if policy.has_host else None)
    return follow_presence(room, moment)
