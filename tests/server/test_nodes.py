"""Two real servers on one PostgreSQL."""

import json

import pytest

from tests.server.databases import sql, stored_turns
from tests.servers import ServerProcess, wait_until
from tests.visitors import house_rules


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """They start together on an empty database, so both want to migrate it."""
    database = postgres.new_database()
    servers = [ServerProcess(tmp_path_factory.mktemp("node"), database=database).launch() for _ in range(2)]
    try:
        yield [server.await_ready() for server in servers]
    finally:
        for server in servers:
            server.stop()
    assert not any("Traceback" in server.log for server in servers)


@pytest.fixture
def nodes(pair):
    """Both, once they are healthy again after whatever an earlier test did."""
    for server in pair:
        wait_until(lambda server=server: server.health() == 200)
    return pair


def seated_apart(visit, nodes, computers=0, **body):
    host = visit(nodes[0]).open("friends", name="Red", **body)
    friend = visit(nodes[1]).enter(host.view["code"])
    friend.do("join", name="Blue")
    for _ in range(computers):
        host.do("add_computer", level="casual")
    host.do("start")
    for tab in (host, friend):
        tab.until(lambda view: view["game"] and all(player["connected"] for player in view["players"]))
    return host, friend


def test_players_on_different_nodes_share_a_table(visit, nodes):
    host, friend = seated_apart(visit, nodes, computers=1)
    shown = [host.game["hand"]["rack"][:1]]
    host.do("draft", seat=0, table=shown, memo="")
    assert friend.next("preview")["table"] == shown
    friend.do("react", reaction="wow")
    assert host.next("reaction") == {"type": "reaction", "seat": 1, "reaction": "wow"}
    assert friend.attempt("hand_over", seat=0) == "player_is_here"

    host.do("draw")
    friend.await_turn()
    friend.do("draw")
    host.await_turn()
    assert [turn["seat"] for turn in host.turns] == [0, 1, 2]
    host.close()
    friend.until(lambda view: not view["players"][0]["connected"])


def test_a_players_channel_hears_of_their_turn_on_any_node(visit, nodes):
    host, friend = visit(nodes[0]).open("friends", name="Red"), visit(nodes[0])
    friend.enter(host.view["code"]).do("join", name="Blue")
    host.do("start")
    channels = [friend.channel()]
    friend.server = nodes[1]
    channels.append(friend.channel())
    host.do("draw")
    assert [channel.receive() for channel in channels] == ["games", "games"]
    assert friend.games()["unfinished"][0]["your_turn"]


def test_one_command_sent_to_both_nodes_plays_once(visit, nodes):
    visitor = visit(nodes[0])
    first = visitor.open("solo", computers=["casual"])
    visitor.server = nodes[1]
    tabs = [first, visitor.enter(first.view["code"])]
    for turn in range(1, 6):
        command = json.dumps({"type": "draw", "id": f"turn{turn}", "version": first.view["version"]})
        for tab in tabs:
            tab.socket.send(command)
        for tab in tabs:
            assert tab.next("answer")["refusal"] is None
            tab.until(lambda _, tab=tab, turn=turn: len(tab.turns) == 2 * turn)
    assert len(first.game["hand"]["rack"]) == 19
    assert stored_turns(nodes[0].database, first.view["code"]) == 10


def test_a_node_catches_up_on_what_it_did_not_hear(visit, nodes):
    host, friend = seated_apart(visit, nodes)
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
    assert len(sql(nodes[0].database, f"SELECT pg_terminate_backend(pid) {listeners}")) == 2
    host.do("draw")
    assert friend.await_turn()
    assert nodes[0].logged("Not listening to the other nodes.")["level"] == "warning"
    nodes[0].logged("Listening to the other nodes again.")


def test_a_commit_that_lands_after_its_refusal_is_shown_and_not_repeated(visit, nodes):
    database, tab = nodes[0].database, visit(nodes[0]).open("practice", rack="r1 r2")
    sql(
        database,
        "CREATE FUNCTION dawdle() RETURNS trigger "
        "AS 'BEGIN PERFORM pg_sleep(4.5); RETURN NULL; END' LANGUAGE plpgsql",
    )
    sql(
        database,
        "CREATE CONSTRAINT TRIGGER dawdle AFTER INSERT ON turns INITIALLY DEFERRED "
        "FOR EACH ROW WHEN (NEW.number = 0) EXECUTE FUNCTION dawdle()",
    )
    version = tab.view["version"]
    assert tab.attempt("draw", id="slow") == "unavailable"
    tab.until(lambda _: len(tab.turns) == 2)
    sql(database, "DROP FUNCTION dawdle CASCADE")
    tab.do("draw", id="slow", version=version)
    assert len(tab.game["hand"]["rack"]) == 3


def test_play_resumes_after_postgres_crashes(visit, nodes, postgres):
    host, friend = seated_apart(visit, nodes)
    postgres.crash()
    try:
        assert friend.next("saving") == {"type": "saving", "ok": False}
        assert host.attempt("draw", id="patient") == "unavailable"
        assert nodes[1].health() == 503
    finally:
        postgres.start()
    host.insist("draw", id="patient")
    assert friend.await_turn()
    friend.insist("draw")
    host.await_turn()
    assert stored_turns(nodes[0].database, host.view["code"]) == 2


def test_computers_and_clocks_outlive_their_node(visit, start_server, postgres):
    options = {"database": postgres.new_database(), "env": {"RUMMIKUB_TIME_SCALE": "15"}, "wait": False}
    nodes = [server.await_ready() for server in [start_server(**options) for _ in range(2)]]
    host, friend = seated_apart(visit, nodes, computers=1, rules=house_rules(clock_seconds=30))
    alone = visit(nodes[0]).open("friends", name="Red", rules=house_rules(clock_seconds=30))
    alone.do("add_computer", level="casual")
    alone.do("start")
    unwatched = alone.view["code"]
    nodes[0].kill()
    friend.until(lambda view: len(friend.turns) >= 3 and not view["players"][0]["connected"])
    assert [(turn["seat"], turn["timed_out"]) for turn in friend.turns[:3]] == [
        (0, True),
        (1, True),
        (2, False),
    ]
    wait_until(lambda: stored_turns(nodes[1].database, unwatched) >= 2)
    assert visit(nodes[1]).enter(host.view["code"]).turns[:3] == friend.turns[:3]
