"""What goes wrong on a real host, done to real processes."""

import asyncio
import resource
import socket
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.hosting.kills import kill_under_load
from tests.server.databases import locked, sql, stored_turns
from tests.servers import ServerProcess, is_running, wait_until
from tests.visitors import house_rules


def test_kills_under_load_lose_no_move_and_double_none(start_server, database):
    servers = [start_server(database=database, wait=False) for _ in range(1 if "sqlite" in database else 2)]
    verdict = asyncio.run(kill_under_load([server.await_ready() for server in servers], 2, 4))
    assert verdict.acknowledged >= 12
    assert verdict.paired_games >= 1
    assert verdict.differing == []


@contextmanager
def full(server):
    """SQLite's log cannot grow. PostgreSQL gives the error that it would for a full disk."""
    if server.database.startswith("sqlite"):
        size = Path(f"{server.database.removeprefix('sqlite:///')}-wal").stat().st_size
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    else:
        sql(
            server.database,
            "CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql",
        )
        sql(server.database, "CREATE TRIGGER fail BEFORE INSERT ON turns EXECUTE FUNCTION fail()")
        yield
        sql(server.database, "DROP FUNCTION fail CASCADE")


def test_a_full_or_locked_database_acknowledges_nothing_and_play_resumes(visit, start_server, database):
    server = start_server(database=database)
    tab = visit(server).open("practice", rack="r1 r2")
    code = tab.view["code"]
    for turns, trouble in ((0, full(server)), (2, locked(database))):
        with trouble:
            assert tab.attempt("draw", id=f"turn{turns}") == "unavailable"
            assert (tab.is_saving, len(tab.turns), stored_turns(database, code)) == (False, turns, turns)
        while not tab.is_saving:
            tab.receive()
        tab.insist("draw", id=f"turn{turns}", version=turns + 1)
        tab.await_turn()
        assert len(tab.turns) == stored_turns(database, code) == turns + 2


def test_a_stop_is_graceful_and_its_time_is_given_back(visit, start_server):
    server = start_server()
    visitor = visit(server)
    tab = visitor.open("practice", rack="r1", rules=house_rules(clock_seconds=120))
    server.stop()
    assert server.process.returncode == 0
    with pytest.raises(ConnectionClosed, match="service restart"):
        tab.next("answer")
    assert sql(server.database, "SELECT * FROM nodes") == []
    # An hour passes, for the stored times are an hour older.
    sql(server.database, "UPDATE uptime SET last_beat = last_beat - 3600, downtime = downtime - 3600")
    server.start()
    again = visitor.enter(tab.view["code"])
    assert again.turns == []
    assert 90_000 < again.game["clock_ms"] <= 122_000


@pytest.mark.parametrize("end", ["stop", "kill"])
def test_the_compiler_ends_with_its_server(visit, start_server, tmp_path, end):
    server = start_server("--log-level", "debug", env={"NUMBA_CACHE_DIR": str(tmp_path)})
    visit(server).open("solo", computers=["expert"]).do("draw")
    compiler = server.logged("Compiling the solver.")["pid"]
    assert is_running(compiler)
    getattr(server, end)()
    wait_until(lambda: not is_running(compiler))
    assert list(tmp_path.rglob("*.nbc")) == [], "It was left to finish."


def is_held_open(client):
    """Whether the server's end of this connection is still established."""
    server_port, client_port = client.getpeername()[1], client.getsockname()[1]
    return f":{server_port:04X} 0100007F:{client_port:04X} 01 " in Path("/proc/net/tcp").read_text()


def test_a_reader_that_never_reads_is_cut_off_and_slows_nobody(visit, start_server):
    server = start_server("--limit", "commands=0")
    visitor, stuck = visit(server), socket.socket()
    tab = visitor.open("practice", rack="r1 r2")
    stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stuck.connect(("127.0.0.1", server.port))
    with stuck:
        stuck.sendall(visitor.handshake(tab.view["code"]))
        assert stuck.recv(12) == b"HTTP/1.1 101"
        assert is_held_open(stuck)
        for draft in range(1500):
            tab.do("draft", seat=0, table=None, memo=f"{draft:8000}")
        tab.do("draw")
        wait_until(lambda: not is_held_open(stuck))


def test_a_damaged_game_takes_down_no_other(visit, server):
    visitor, other = visit(), visit().open("solo", computers=["casual"])
    code = visitor.create("solo", computers=["casual"])
    sql(
        server.database,
        "UPDATE rooms SET state = CAST(x'7bff' AS TEXT), due_at = 0 WHERE code = :code",
        code=code,
    )
    assert visitor.connect(code).next("closing")["refusal"]["code"] == "unreadable"
    assert visitor.request("GET", "/api/games").json()["unfinished"] == []
    assert visitor.create("solo", computers=["casual"], resume=True) != code
    wait_until(
        lambda: sql(server.database, "SELECT due_at FROM rooms WHERE code = :code", code=code) == [(None,)]
    )
    other.do("draw")
    assert other.await_turn()


FAULTY = """
from rummikub import Tile
from rummikub._cli.main import main
from rummikub._server.live import autoplay

def action_for(table):
    raise ValueError(f"A bug quotes a tile: {Tile('r7')!r}")

autoplay.action_for = action_for
main()
"""


def test_a_bug_in_a_computers_turn_costs_a_draw_and_logs_no_rack(visit, tmp_path):
    server = ServerProcess(tmp_path, command=(sys.executable, "-c", FAULTY)).start()
    try:
        tab = visit(server).open("solo", computers=["casual"])
        tab.do("draw")
        tab.await_turn()
        assert tab.turns[1]["kind"] == "draw"
        assert server.logged("A room could not go on.")["error"].endswith("ValueError")
        assert "Tile(" not in server.log
    finally:
        server.stop()
