"""Computers pause over hard moves and react now and then, by what everybody can see."""

from collections import Counter
from dataclasses import replace
from random import Random

from rummikub._players.levels import choose_move
from rummikub._rules.notation import parse_table
from rummikub._rules.ruleset import STANDARD
from rummikub._server.rooms.create import new_room
from rummikub._server.rooms.manners import LONGEST_PAUSE_SECONDS, latest_manners, pause_seconds
from rummikub._server.rooms.play import action_for, deal_next, play
from rummikub._server.rooms.policy import FRIENDS, SOLO
from rummikub._server.rooms.room import Moment, Seat

PERSON, COMPUTER = Seat(player="red"), Seat(level="casual")


def whole_game(seed, policy=SOLO, seats=(PERSON, COMPUTER, COMPUTER)):
    """The turns, and the manners of each by its index. A later view must not tell them differently."""
    random = Random(seed)
    moment = Moment(0, random, {"red"})
    room, told = deal_next(new_room(policy, STANDARD, list(seats), moment), moment), {}
    while game := room.running:
        room = play(room, action_for(choose_move(game.view(game.to_move), "casual", random=random)), 0)
        for manners in latest_manners(room):
            assert told.setdefault(manners["turn"], manners) == manners
    return room.dealt.game.history, told


def test_a_harder_move_takes_longer_up_to_a_limit():
    def pause(before, after):
        return pause_seconds(parse_table(before), parse_table(after))

    addition = pause("r4-6", "r4-7")
    one_broken = pause("r4-7", "r4-6, r7 b7 k7")
    all_broken = pause("r1-9, b1-9, k1-9", ", ".join(f"krb{number}" for number in range(1, 9)) + ", krbo9")
    assert 0 == addition < one_broken < all_broken == LONGEST_PAUSE_SECONDS


def test_computers_greet_once_and_then_speak_seldom():
    said, turns, paused = Counter(), 0, set()
    for seed in range(12):
        history, told = whole_game(seed)
        turns += len(history)
        reactions = [manners["reaction"] for manners in told.values() if manners["reaction"]]
        assert {reaction["seat"] for reaction in reactions} <= {1, 2}
        said.update(reaction["reaction"] for reaction in reactions)
        paused |= {history[index][:2] for index, manners in told.items() if manners["pause_ms"]}
    assert (said["hello"], said["good_game"]) == (12, 12)
    assert 24 < said.total() < turns / 8
    assert paused == {(1, "lay"), (2, "lay")}


def test_the_page_does_not_pause_again_where_the_server_has():
    _, told = whole_game(1, FRIENDS)
    assert {manners["pause_ms"] for manners in told.values()} == {0}


def test_a_stand_in_says_nothing_in_a_persons_name():
    _, told = whole_game(1, FRIENDS, (PERSON, replace(COMPUTER, player="blue")))
    assert told == {}
