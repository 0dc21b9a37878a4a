"""Games over days: seats that wait, deadlines with nobody there, and the list of games."""

import json
from random import Random

import pytest

from rummikub._rules.actions import Draw
from rummikub._server.protocol import commands as c
from rummikub._server.protocol.basics import TableRules
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.requests import OpenFriends
from rummikub._server.rooms.absence import absence_due_at, follow_presence
from rummikub._server.rooms.commands import apply_command
from rummikub._server.rooms.create import create_room
from rummikub._server.rooms.play import play
from rummikub._server.rooms.room import Moment
from tests.server.databases import sql, stored_turns
from tests.server.playing import column, gather, lose, started
from tests.servers import wait_until
from tests.visitors import house_rules

DAY = 24 * 3600
A_DAY_A_SECOND = {"RUMMIKUB_TIME_SCALE": str(DAY)}
HAND_OVER = c.HandOverCommand(id="h", type="hand_over", seat=0)


def at(now, *present, **away_since):
    return Moment(now, Random(0), present, away_since)


def clock(seconds):
    return TableRules(**house_rules(clock_seconds=seconds))


def lobby(seconds, slow=False):
    room = create_room(OpenFriends(kind="friends", name="Red", rules=clock(seconds), slow=slow), "red", at(0))
    return apply_command(room, "blue", c.JoinCommand(id="a", type="join", name="Blue"), at(0))


def start(room):
    return apply_command(room, "red", c.StartCommand(id="b", type="start"), at(0))


@pytest.mark.parametrize("room", [lobby(14 * DAY), lobby(None, slow=True)])
def test_neither_the_seat_nor_the_table_is_taken_from_one_who_is_away(room):
    late = at(14 * DAY - 1, "blue", red=0)
    assert (follow_presence(room, late), absence_due_at(room, late)) == (room, None)
    with pytest.raises(Refused, match="not run out of time"):
        apply_command(start(room), "blue", HAND_OVER, late)
    with pytest.raises(Refused):
        apply_command(start(room), "blue", HAND_OVER, at(DAY, "blue", "red"))


def test_a_seat_can_be_handed_over_from_a_timeout_until_its_player_is_back():
    missed = play(start(lobby(DAY)), Draw(timed_out=True), DAY)
    assert apply_command(missed, "blue", HAND_OVER, at(DAY, "blue", red=DAY)).seats[0].level
    played = play(play(missed, Draw(), DAY), Draw(), DAY)
    for room, moment in [(missed, at(DAY, "blue", "red")), (played, at(2 * DAY, "blue", red=DAY))]:
        with pytest.raises(Refused):
            apply_command(room, "blue", HAND_OVER, moment)


@pytest.mark.parametrize(
    ("before", "seconds", "slow", "is_slow"),
    [
        (None, None, None, False),
        (None, None, True, True),
        (None, 60, True, False),
        (None, DAY, False, True),
        (DAY, None, None, True),
        (DAY, None, False, False),
    ],
)
def test_the_clock_sets_the_pace_and_without_one_the_host_does(before, seconds, slow, is_slow):
    command = c.SetRulesCommand(id="c", type="set_rules", rules=clock(seconds), slow=slow)
    assert apply_command(lobby(before), "red", command, at(0)).is_slow == is_slow


def abandoned_game(visit, server):
    tabs = started(gather(visit, "Ann", "Ben", server=server, rules=house_rules(clock_seconds=DAY)))
    for tab in tabs:
        tab.close()
    return tabs[0].view["code"]


def await_timeouts(server, code, more):
    known = stored_turns(server.database, code)
    wait_until(lambda: stored_turns(server.database, code) >= known + more)


def test_deadlines_fire_with_nobody_connected_and_after_a_crash(visit, start_server):
    server = start_server(env=A_DAY_A_SECOND)
    code = abandoned_game(visit, server)
    wait_until(lambda: not sql(server.database, "SELECT * FROM presence"))
    await_timeouts(server, code, 1)
    server.kill()
    await_timeouts(server.start(), code, 1)
    assert {(turn["kind"], turn["timed_out"]) for turn in visit(server).enter(code).turns} == {("draw", True)}


def test_each_deadline_fires_once_across_nodes(visit, start_server, postgres):
    database = postgres.new_database()
    nodes = [start_server(database=database, env=A_DAY_A_SECOND, wait=False) for _ in range(2)]
    nodes = [node.await_ready() for node in nodes]
    code = abandoned_game(visit, nodes[0])

    def state():
        return json.loads(sql(database, "SELECT state FROM rooms")[0][0])

    first = state()
    await_timeouts(nodes[0], code, 1)
    for node in nodes:
        visit(node).enter(code)
    await_timeouts(nodes[0], code, 2)
    last = state()
    assert 3 <= last["turns"] - first["turns"] <= (last["turn_started"] - first["turn_started"]) / DAY


def family(visit, **body):
    visitors = [visit(), visit()]
    arrivals = iter(visitors)
    return *visitors, started(gather(lambda _: next(arrivals), "Ann", "Ben", **body))


def test_a_player_is_told_which_games_wait(visit):
    loner = visit()
    loner.create("solo", computers=["casual"])
    nothing = {"running": [], "invitations": [], "sent": [], "lobbies": [], "has_opponents": False}
    assert loner.get("/api/games/waiting") == visit().get("/api/games/waiting") == nothing

    ann, ben, (host, _) = family(visit, rules=house_rules(clock_seconds=DAY))
    code = host.view["code"]
    host.do("draw")
    assert ben.get("/api/games/waiting")["running"] == [{"code": code, "names": ["Ann"], "your_turn": True}]
    assert ann.get("/api/games/waiting")["running"] == [{"code": code, "names": ["Ben"], "your_turn": False}]
    assert 0.9 * DAY < ben.games()["unfinished"][0]["clock_ms"] / 1000 <= DAY


def test_a_removed_game_goes_on_for_the_others_and_returns_with_its_player(visit):
    ann, ben, (host, guest) = family(visit, slow=True)
    path = f"/api/rooms/{host.view['code']}/remove"
    assert visit().post(path)["code"] == "not_seated"
    assert (ben.post(path), ben.post(path)) == (None, None)
    host.until(lambda view: column(view, "level") == [None, "casual"])
    assert (ben.games()["unfinished"], ben.get("/api/games/waiting")["running"]) == ([], [])
    assert [room["slow"] for room in ann.games()["unfinished"]] == [True]
    guest.do("take_back")
    assert len(ben.games()["unfinished"]) == 1


def test_removing_a_begun_solo_game_resigns_it(visit):
    visitor = visit()
    tab = visitor.open("solo", computers=["casual"])
    tab.await_turn()
    tab.do("draw")
    visitor.post(f"/api/rooms/{tab.view['code']}/remove")
    assert (visitor.games()["unfinished"], visitor.games()["past"][0]["winner"]) == ([], 1)


def test_removing_a_game_with_strangers_resigns_it(visit, start_server):
    server = start_server()
    visitors = [visit(server), visit(server)]
    for name, visitor in zip(("Ann", "Ben"), visitors, strict=True):
        visitor.post("/api/queue", id=name, name=name, seats=2, pace="days")
    code = wait_until(lambda: visitors[0].get("/api/queue")["entry"]["room"])
    for _ in visitors:
        mover = next(one for one in visitors if one.games()["unfinished"][0]["your_turn"])
        mover.enter(code).do("draw")
    mover.post(f"/api/rooms/{code}/remove")
    (game,) = mover.games()["past"]
    assert not game["players"][game["winner"]]["yours"]


def test_a_hidden_game_still_counts(visit):
    ann, ben, tabs = family(visit)
    lose(tabs[1], tabs)
    path, rating = f"/api/games/{tabs[0].game['result']['game_id']}/hide", ben.rating()
    assert visit().post(path)["code"] == "not_found"
    ben.post(path)
    assert (ben.games()["past"], len(ann.games()["past"]), ben.rating()) == ([], 1, rating)
