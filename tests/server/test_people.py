"""Strangers find each other, on real servers."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.databases import sql
from tests.server.playing import column, gather, lose
from tests.servers import wait_until


@pytest.fixture
def site(start_server, database):
    """A server of the test's own, on which nobody else waits."""
    return start_server(database=database)


def look_for_game(visitor, name="Red", entry="first", **wanted):
    visitor.channel()
    visitor.post("/api/queue", id=entry, name=name, **wanted)
    return visitor


def found(visitor):
    return wait_until(lambda: visitor.get("/api/queue")["entry"]["room"])


def test_strangers_are_paired_rated_ranked_and_can_meet_again(visit, site):
    ann, bob, gone = look_for_game(visit(site), "Ann"), visit(site), visit(site)
    gone.post("/api/queue", id="first", name="Gone")
    wait_until(lambda: bob.get("/api/queue")["waiting"] == [{"seats": 2, "pace": "relaxed", "players": 1}])
    assert ann.get("/api/queue")["waiting"] == []
    code = found(look_for_game(bob, "Bob"))
    assert ann.post("/api/queue", id="first", name="Ann")["entry"]["room"] == code
    assert gone.get("/api/queue")["entry"]["room"] is None

    tabs = winner, loser = ann.enter(code), bob.enter(code)
    assert winner.attempt("rename", seat=column(winner.view, "yours").index(True), name="Hi") == "wrong_phase"
    for game in range(1, 6):
        assert ann.get("/api/leaderboard")["leaders"] == []
        lose(loser, tabs)
        winner.do("next_game")
        assert (winner.view["phase"], sum(column(winner.view, "wants_rematch"))) == ("over", 1)
        loser.do("next_game")
        assert loser.game["number"] == game + 1
    leaders = ann.get("/api/leaderboard")["leaders"]
    assert [(one["name"], one["yours"]) for one in leaders] == [("Ann", True), ("Bob", False)]
    assert leaders[0]["rating"] == ann.rating()["rating"] > bob.rating()["rating"]

    (opponent,) = ann.get("/api/opponents")["recent"]
    assert gone.post(f"/api/opponents/{opponent['id']}/invite", name="Gone")["code"] == "not_found"
    table = ann.post(f"/api/opponents/{opponent['id']}/invite", name="Ann")["code"]
    (invitation,) = bob.get("/api/opponents")["invitations"]
    assert (invitation["code"], invitation["sender"]["name"]) == (table, "Ann")
    assert (
        bob.post(f"/api/opponents/{invitation['sender']['id']}/block", is_blocked=True)["invitations"] == []
    )
    assert bob.enter(table).attempt("join", name="Bob") == "locked"
    table = ann.post(f"/api/opponents/{opponent['id']}/invite", name="Ann")["code"]
    assert ann.get("/api/games/waiting")["sent"] == [{"code": table, "name": "Bob", "is_accepted": False}]
    assert bob.get("/api/games/waiting")["invitations"] == []
    for visitor in (ann, bob):
        look_for_game(visitor, entry="second")
    assert found(look_for_game(gone, "Gone")) in {
        one.get("/api/queue")["entry"]["room"] for one in (ann, bob)
    }
    assert sum(one.get("/api/queue")["entry"]["room"] is None for one in (ann, bob)) == 1


def test_computers_fill_the_seats_and_habitual_leavers_wait(visit, start_server):
    site = start_server()
    alone = look_for_game(visit(site), seats=4)
    alone.post("/api/queue/computers", id="first")
    assert column(alone.enter(found(alone)).view, "human") == [True, False, False, False]
    assert alone.post("/api/queue/leave", id="first")["room"]
    assert alone.get("/api/queue")["entry"] is None

    leaver, waits = visit(site), []
    for entry in ("first", "second", "third"):
        waits.append(
            look_for_game(leaver, entry=entry, pace="days").get("/api/queue")["entry"]["held_back_ms"]
        )
        if entry != "third":
            visit(site).post("/api/queue", id="any", name="Blue", pace="days")
            leaver.enter(found(leaver)).do("resign")
    assert (waits[:2], waits[2] > 0, leaver.games()["past"]) == ([0, 0], True, [])


def test_two_nodes_seat_each_waiting_player_once(visit, start_server, postgres):
    database = postgres.new_database()
    nodes = [node.await_ready() for node in [start_server(database=database, wait=False) for _ in range(2)]]
    visitors = [visit(nodes[number % 2]) for number in range(24)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda one: one.post("/api/queue", id="once", name="Red", pace="days"), visitors))
    assert len(set(map(found, visitors))) == 12
    assert sql(database, "SELECT count(*), count(DISTINCT player) FROM members") == [(24, 24)]


def test_a_table_is_listed_while_it_is_open_and_attended(visit, site):
    visitor = visit(site)

    def listed():
        return [(table["code"], table["free_seats"]) for table in visitor.get("/api/tables")["tables"]]

    (host,) = gather(visit, "Red", server=site)
    code = host.view["code"]
    assert listed() == []
    host.do("set_access", access="listed")
    assert listed() == [(code, 3)]
    host.do("set_access", access="locked")
    assert (listed(), visitor.enter(code).attempt("join", name="Blue")) == ([], "locked")
    host.do("set_access", access="listed")
    host.close()
    wait_until(lambda: listed() == [])


def test_a_server_clears_a_visitor_who_never_played(visit, start_server):
    site = start_server()
    visit(site).get("/api/me")
    site.stop()
    sql(site.database, "UPDATE players SET created_at = 0")
    sql(site.database, "UPDATE devices SET seen_at = 0")
    assert site.start().logged("Cleared visitors who never played.")["players"] == 1


def test_the_solver_refuses_a_players_own_running_game(visit):
    visitor = visit()
    tab = visitor.open("solo", computers=["casual"])
    tab.do("draw")
    tab.await_turn()
    position = {"table": tab.game["table"], "rack": tab.game["hand"]["rack"][::-1], "opened": False}
    assert visitor.post("/api/solver/solve", **position)["code"] == "game_in_progress"
    assert visitor.post("/api/puzzles", **position)["code"] == "game_in_progress"
    assert "steps" in visit().post("/api/solver/solve", **position)
    tab.do("resign")
    assert "steps" in visitor.post("/api/solver/solve", **position)


def test_a_rematch_is_not_dealt_to_somebody_who_asked_and_then_left(visit, site):
    ann, bob = look_for_game(visit(site), "Ann"), look_for_game(visit(site), "Bob")
    tabs = winner, loser = ann.enter(found(ann)), bob.enter(found(bob))
    lose(loser, tabs)
    winner.do("next_game")
    winner.close()
    loser.until(lambda view: not all(column(view, "connected")))
    loser.do("next_game")
    assert loser.view["phase"] == "over"
    assert column(loser.view, "wants_rematch") == column(loser.view, "yours")
