"""Who is seated with whom, and what happens to those who leave. These need no server."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummikub._rules.actions import Draw
from rummikub._server.protocol import commands as c
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.absence import follow_presence, time_out
from rummikub._server.rooms.commands import apply_command
from rummikub._server.rooms.pairing import Pairing, Waiting, pairings, room_for
from rummikub._server.rooms.play import play
from rummikub._server.rooms.room import Moment


def waiting(player, seats=2, pace="quick", rating=1000, since=0, computers=False):
    return Waiting(player, "id", "Red", seats, pace, rating, since, computers)


def seated(*entries, now=0, blocks=()):
    return [
        "".join(one.player for one in found.people) + "+" * found.computers
        for found in pairings(entries, blocks, now)
    ]


def at(now, **away_since):
    return Moment(now, Random(0), (), away_since)


def table(people=3, pace="quick", rounds=0):
    room = room_for(Pairing([waiting(player, pace=pace) for player in "abc"[:people]]), at(0))
    for _ in range(rounds * people):
        room = play(room, Draw(), 0)
    return room


def test_the_nearest_rating_is_chosen_and_the_range_widens():
    assert seated(waiting("a"), waiting("b", rating=1140), waiting("c", rating=950)) == ["ac"]
    far = waiting("a"), waiting("b", rating=1600)
    assert (seated(*far, now=29), seated(*far, now=30)) == ([], ["ab"])
    assert seated(waiting("a", rating=1600), waiting("b", rating=None)) == ["ab"]


def test_up_to_four_settles_for_fewer():
    three = [waiting(player, seats=4) for player in "abc"]
    assert (seated(*three, now=19), seated(*three, now=20)) == ([], ["abc"])
    assert seated(*three, waiting("d", seats=4)) == ["abcd"]
    assert (
        seated(three[0], waiting("e", since=1), now=39),
        seated(three[0], waiting("e", since=1), now=40),
    ) == ([], ["ae"])


def test_computers_sit_only_with_those_who_accept_them():
    assert seated(waiting("a", seats=4, computers=True)) == ["a+++"]
    assert seated(waiting("a", seats=4, computers=True), waiting("b", seats=4)) == ["ab"]
    assert seated(waiting("a", seats=4, computers=True), waiting("b", seats=4, computers=True)) == ["ab++"]


ENTRY = st.tuples(
    st.sampled_from([2, 4]),
    st.sampled_from(["quick", "days"]),
    st.none() | st.integers(400, 1800),
    st.integers(0, 100),
    st.booleans(),
)
PLAYER = st.sampled_from("abcdefghij")


@given(
    st.lists(ENTRY, max_size=10), st.sets(st.tuples(PLAYER, PLAYER).filter(lambda pair: pair[0] != pair[1]))
)
def test_every_table_suits_all_at_it(entries, blocks):
    found = list(
        pairings(
            [waiting(player, *entry) for player, entry in zip("abcdefghij", entries, strict=False)],
            blocks,
            100,
        )
    )
    players = [one.player for pairing in found for one in pairing.people]
    assert len(players) == len(set(players))
    for people, computers in found:
        assert 2 <= len(people) + computers <= min(one.seats for one in people)
        assert len({one.pace for one in people}) == 1
        assert not any((one.player, other.player) in blocks for one in people for other in people)


def test_strangers_get_a_clock_no_bulb_and_names_that_differ():
    room = table()
    assert (room.rules.clock_seconds, room.rules.bulb, room.host) == (40, False, None)
    assert [seat.name for seat in room.seats] == ["Red", "Red 2", "Red 3"]
    with pytest.raises(Refused, match="friends"):
        apply_command(room, "a", c.HandOverCommand(id="a", type="hand_over", seat=1), at(9999))


def test_no_first_turn_calls_the_game_off_for_good():
    room = table()
    off = time_out(room, Draw(timed_out=True), at(40))
    assert (off.dealt, off.called_off_by, off.walked_away) == (None, "Red", (room.mover,))
    for player, command in [
        ("z", c.JoinCommand(id="a", type="join", name="Z")),
        ("a", c.StartCommand(id="b", type="start")),
    ]:
        with pytest.raises(Refused):
            apply_command(off, player, command, at(40))


def test_the_third_timeout_in_a_row_resigns_and_the_others_play_on():
    room = table(rounds=1)
    sleeper, resigned = room.mover, []
    for _ in range(3):
        room = time_out(room, Draw(timed_out=True), at(0))
        resigned.append(set(room.running.resigned))
        room = play(play(room, Draw(), 0), Draw(), 0)
    assert (resigned, room.walked_away) == ([set(), set(), {0}], (sleeper,))


def test_walking_away_resigns_but_not_from_a_slow_game():
    room = table(rounds=1)
    assert follow_presence(room, at(59, **{room.mover: 0})) is room
    assert follow_presence(room, at(60, **{room.mover: 0})).running.resigned == {0}
    slow = table(pace="days", rounds=1)
    assert follow_presence(slow, at(9999, **{slow.mover: 0})) is slow
