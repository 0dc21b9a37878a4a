"""A player has devices, and a room has a policy."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

from rummikub._rules.ruleset import STANDARD
from rummikub._server.protocol.commands import JoinCommand, LeaveCommand, StartCommand
from rummikub._server.rooms.commands import apply_command
from rummikub._server.rooms.create import new_room
from rummikub._server.rooms.policy import FRIENDS
from rummikub._server.rooms.room import Moment, Seat
from rummikub._server.rooms.views import Snapshot, room_view
from tests.server.databases import sql
from tests.server.playing import column


def device_of(visitor):
    return hashlib.sha256(visitor.headers["Cookie"][-43:].encode()).hexdigest()[:32]


def test_a_players_second_device_has_their_games_and_seats(visit, server):
    phone, tablet = visit(), visit()
    tab = phone.open("solo", computers=["casual"])
    link = (
        "INSERT INTO devices (id, player, created_at) "
        "SELECT :second, player, 0 FROM devices WHERE id = :first"
    )
    sql(server.database, link, first=device_of(phone), second=device_of(tablet))
    assert tablet.games() == phone.games()
    assert tablet.enter(tab.view["code"]).game["hand"] == tab.game["hand"]


def test_a_new_visitors_tabs_become_one_player(visit, start_server, database):
    visitor = visit(start_server(database=database))
    with ThreadPoolExecutor(8) as tabs:
        codes = set(tabs.map(lambda _: visitor.create("friends", name="Red"), range(8)))
    assert {room["code"] for room in visitor.games()["unfinished"]} == codes
    ((player,),) = sql(database, "SELECT id FROM players")
    assert player != device_of(visitor)


def test_a_shared_room_needs_no_host():
    moment = Moment(0, Random(0))
    room = new_room(replace(FRIENDS, has_host=False), STANDARD, [Seat("Red", "red")], moment)
    for player, command in [
        ("blue", JoinCommand(id="a", type="join", name="Blue")),
        ("blue", StartCommand(id="b", type="start")),
        ("red", LeaveCommand(id="c", type="leave")),
    ]:
        room = apply_command(room, player, command, moment)
    view = room_view(Snapshot(room, {}, moment), "blue")
    assert (view["phase"], column(view, "host")) == ("playing", [False, False])
