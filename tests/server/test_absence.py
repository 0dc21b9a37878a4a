"""Nothing is taken from a player who steps away, and nothing untrue is said of them afterwards."""

from random import Random

import pytest

from rummikub._rules.actions import Draw
from rummikub._server.protocol import commands as c
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.requests import OpenFriends, OpenSolo
from rummikub._server.rooms.absence import follow_presence
from rummikub._server.rooms.commands import apply_command
from rummikub._server.rooms.create import create_room
from rummikub._server.rooms.play import due_at, play
from rummikub._server.rooms.room import Moment
from tests.server.databases import sql
from tests.server.playing import column, gather, play_to_the_end, play_together, started
from tests.servers import wait_until
from tests.visitors import house_rules


def at(now, *present, **away_since):
    return Moment(now, Random(0), present, away_since)


def lobby():
    room = create_room(OpenFriends(kind="friends", name="Red"), "red", at(0))
    return apply_command(room, "blue", c.JoinCommand(id="a", type="join", name="Blue"), at(0))


@pytest.fixture
def fast_server(start_server):
    return start_server("--limit", "commands=0", env={"RUMMIKUB_TIME_SCALE": "50"})


def test_a_seat_waits_a_minute_for_its_player():
    room = apply_command(lobby(), "red", c.StartCommand(id="b", type="start"), at(0))
    hand_over = c.HandOverCommand(id="c", type="hand_over", seat=1)
    with pytest.raises(Refused, match="back in a moment"):
        apply_command(room, "red", hand_over, at(559, "red", blue=500))
    assert apply_command(room, "red", hand_over, at(560, "red", blue=500)).seats[1].level == "casual"


def test_an_absent_seat_is_handed_over_and_taken_back(visit, fast_server):
    absentee = visit(fast_server)
    host = absentee.open("friends", name="Red")
    friend = visit(fast_server).enter(host.view["code"])
    friend.do("join", name="Blue")
    started([host, friend])[0].do("draw")
    host.close()
    friend.until(lambda view: column(view, "connected") == [False, True])
    assert 50_000 < friend.view["players"][0]["hand_over_in_ms"] <= 60_000
    wait_until(lambda: friend.attempt("hand_over", seat=0) is None)
    assert column(friend.view, "host") == [False, True]

    back = absentee.enter(host.view["code"])
    assert column(back.view, "level") == ["casual", None]
    back.do("take_back")
    back.until(lambda view: column(view, "host") == [True, False])
    friend.do("draw")
    back.await_turn()
    back.do("draw")


def test_a_host_who_was_away_is_host_again():
    room = lobby()
    assert follow_presence(room, at(59, "blue", red=0)) is room
    passed = follow_presence(room, at(60, "blue", red=0))
    assert (passed.host, follow_presence(passed, at(9999, "blue", "red")).host) == ("blue", "red")
    left = apply_command(room, "red", c.LeaveCommand(id="b", type="leave"), at(0, "blue", "red"))
    again = apply_command(left, "red", c.JoinCommand(id="c", type="join", name="Red"), at(0))
    assert follow_presence(again, at(0, "blue", "red")).host == "blue"


def test_a_solo_clock_runs_only_while_the_page_is_open():
    wanted = OpenSolo(kind="solo", computers=["casual"], rules=house_rules(clock_seconds=60))
    room = create_room(wanted, "red", at(0))
    assert due_at(room) is None
    room = follow_presence(room, at(100, "red"))
    assert due_at(room) == 160
    closed = follow_presence(room, at(120, "watcher"))
    assert (due_at(closed), due_at(follow_presence(closed, at(1000, "red")))) == (None, 1040)
    after_a_crash = follow_presence(room, at(500))
    assert due_at(follow_presence(after_a_crash, at(1000, "red"))) == 1060
    after_the_computer = play(play(closed, Draw(), 130), Draw(), 131)
    assert due_at(follow_presence(after_the_computer, at(1000, "red"))) == 1060


def test_closing_the_page_stops_a_solo_clock(visit, server):
    visitor = visit()
    tab = visitor.open("solo", computers=["casual"], rules=house_rules(clock_seconds=120))

    def due():
        return sql(server.database, "SELECT due_at FROM rooms WHERE code = :code", code=tab.view["code"])[0][
            0
        ]

    wait_until(due)
    tab.close()
    wait_until(lambda: due() is None)
    assert 0 < visitor.enter(tab.view["code"]).game["clock_ms"] < 120_000
    wait_until(due)


def test_a_tournaments_ranking_is_kept(visit, fast_server):
    visitor = visit(fast_server)
    host = visitor.open("friends", name="Red", rules=house_rules("tournament", clock_seconds=None))
    friend = visit(fast_server).enter(host.view["code"])
    friend.do("join", name="Blue")
    play_together(started([host, friend]))
    assert len(visitor.games()["unfinished"]) == 1
    host.do("next_game")
    play_together([host, friend])
    final = [
        {field: player[field] for field in ("name", "level", "total", "wins", "rank")}
        for player in host.view["players"]
    ]
    listed = visitor.games()
    assert (listed["unfinished"], [game["standings"] for game in listed["past"]]) == ([], [final, None])
    host.do("to_lobby")
    assert friend.until(lambda view: view["phase"] == "lobby")["last_match"] == final


def test_a_seat_link_merges_two_seats_only_when_asked(visit):
    visitor = visit()
    host = visitor.open("friends", name="Red")
    friend = visit().enter(host.view["code"])
    friend.do("join", name="Blue")
    address, link = f"/api/rooms/{host.view['code']}/seat", {"key": friend.view["seat_key"]}
    refusal = visitor.request("POST", address, json=link).json()
    assert (refusal["code"], refusal["details"]) == ("already_seated", {"yours": "Red", "theirs": "Blue"})
    assert visitor.request("POST", address, json=link | {"merge": True}).status_code == 200
    host.until(lambda view: column(view, "yours") == [True, True])


def test_one_person_leaves_a_shared_device(visit):
    device, _ = gather(visit, "Red", "Black")
    device.do("add_guest", name="Blue")
    device.do("start")
    assert device.attempt("leave", seat=1) == "not_seated"
    device.do("leave", seat=2)
    assert column(device.view, "level") == [None, None, "casual"]
    assert column(device.view, "host") == [True, False, False]


@pytest.mark.parametrize("name", ["Red", " rED", "\uff32ed", "R\u200bed"])
def test_two_players_cannot_have_one_name(visit, name):
    host, friend = gather(visit, "Red", "Blue")
    assert friend.attempt("rename", seat=1, name=name) == host.attempt("add_guest", name=name) == "name_taken"
    assert visit().enter(host.view["code"]).attempt("join", name=name) == "name_taken"
    host.do("rename", seat=0, name=name)


def test_a_stand_ins_game_is_not_the_persons(visit, fast_server):
    leaver = visit(fast_server)
    gone = leaver.open("friends", name="Red")
    friend = visit(fast_server).enter(gone.view["code"])
    friend.do("join", name="Blue")
    gone.do("add_computer", level="casual")
    started([gone, friend])[0].do("leave")
    (listed,) = leaver.games()["unfinished"]
    assert (listed["your_turn"], listed["left"]) == (False, True)
    play_to_the_end(friend)
    assert (leaver.games()["past"][0]["stand_ins"], leaver.figures()["levels"]) == ([0], [])


def test_full_games_after_a_practice_count(visit):
    visitor = visit()
    tab = visitor.open("practice", table="r4-6", rack="r7")
    tab.do("lay", table=[["r4", "r5", "r6", "r7"]])
    assert visitor.figures()["levels"] == []
    tab.do("next_game")
    assert tab.view["kind"] == "solo"
    play_to_the_end(tab)
    assert [level["games"] for level in visitor.figures()["levels"]] == [1]
