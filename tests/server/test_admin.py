"""`rummikub admin`, beside a running server."""

import json
import os

import pytest
from typer.testing import CliRunner

from rummikub._cli.main import app
from rummikub._rules.errors import RummikubError
from rummikub._server.storage import accounts, schema
from rummikub._server.storage.engine import open_engine
from tests.postgres import program
from tests.server.databases import restore_sample, sql
from tests.server.playing import column, lose, play_to_the_end
from tests.servers import wait_until


def admin(database, *words):
    done = CliRunner().invoke(
        app, ["admin", *words, "--database", database], catch_exceptions=False, env={"COLUMNS": "200"}
    )
    assert done.exit_code == 0, done.output
    return done.output


def table_of(ann, bob, name="Bob"):
    host = ann.open("friends", name="Ann")
    friend = bob.enter(host.view["code"])
    friend.do("join", name=name)
    host.do("start")
    return host, friend


def everything(database):
    return json.dumps(
        [list(map(tuple, sql(database, f"SELECT * FROM {name}"))) for name in schema.metadata.tables]
    )


def test_a_reported_player_is_renamed_banned_and_erased(visit, start_server, database):
    server = start_server("--limit", "commands=0", database=database, env={"RUMMIKUB_TIME_SCALE": "50"})
    ann, bob = visit(server), visit(server)
    tabs = host, friend = table_of(ann, bob, "[b]Rude:+1:")
    code = host.view["code"]
    lose(friend, tabs)
    for _ in range(2):
        assert ann.post("/api/reports", room=code, seat=1) == {"name": "[b]Rude:+1:"}
    assert ann.post("/api/reports", room=code, seat=0)["code"] == "not_found"
    player, count, *_, name = admin(database, "reports").splitlines()[1].split()
    assert (count, name) == ("1", "[b]Rude:+1:")

    admin(database, "rename", player, "Quiet one")
    host.until(lambda view: column(view, "name") == ["Ann", "Quiet one"])
    assert "Rude" not in everything(database)

    host.do("next_game")
    solo = bob.create("solo", computers=["casual"])
    admin(database, "ban", player)
    assert friend.until(lambda view: view["seat_key"] is None)["players"][1]["level"] == "casual"
    assert bob.post("/api/rooms", kind="friends", name="Bob")["code"] == "banned"
    assert bob.post("/api/queue", id="a", name="Bob")["code"] == "banned"
    assert bob.enter(ann.create("friends", name="Ann")).attempt("join", name="Bob") == "banned"
    assert [room["code"] for room in bob.games()["unfinished"]] == [solo]
    admin(database, "unban", player)

    admin(database, "erase", player, "--yes")
    assert bob.games() == {"unfinished": [], "past": []}
    play_to_the_end(host)
    bob.close()
    wait_until(lambda: player not in everything(database))
    assert [trace for trace in ("Quiet one", solo) if trace in everything(database)] == []
    for game in ann.games()["past"]:
        assert [one["name"] for one in ann.get(f"/api/reviews/{game['game_id']}")["players"]] == ["Ann", ""]
    assert ann.get("/api/opponents")["recent"] == []

    assert code in admin(database, "rooms")
    admin(database, "close", code.lower())
    assert host.next("closing")["refusal"]["code"] == "not_found"


def test_merged_players_keep_the_games_of_both(visit, start_server, database):
    server = start_server(database=database)
    phone, tablet, friend = visit(server), visit(server), visit(server)
    for visitor in (phone, tablet):
        tabs = table_of(friend, visitor)
        lose(tabs[1], tabs)
    solo, rating = tablet.open("solo", computers=["casual"]), phone.rating()["rating"]
    ids = [one["id"] for one in friend.get("/api/opponents")["recent"]]
    for one in ids:
        friend.post(f"/api/opponents/{one}/block", is_blocked=True)
    engine = open_engine(database)
    with engine.execution_options(writes=True).begin() as connection:
        for step in accounts.merger(connection, *ids):
            step(connection)
    engine.dispose()
    assert (len(phone.games()["past"]), phone.rating()["games"], phone.rating()["rating"]) == (2, 2, rating)
    assert tablet.games() == phone.games()
    assert phone.enter(solo.view["code"]).game["hand"] == solo.game["hand"]
    assert [one["is_blocked"] for one in friend.get("/api/opponents")["recent"]] == [True]


def test_a_backup_needs_no_upgrade_and_nothing_else_makes_one(database, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.path.dirname(program("pg_dump")), prepend=os.pathsep)
    restore_sample(database, "database-0001.sql")
    backup = tmp_path / "backup"
    admin(database, "backup", str(backup))
    assert backup.read_bytes().startswith((b"SQLite", b"PGDMP"))
    for words, problem in [(["backup", str(backup)], "exists already"), (["rooms"], "older release")]:
        with pytest.raises(RummikubError, match=problem):
            admin(database, *words)
    assert sql(database, "SELECT * FROM alembic_version") == [("0001",)]


def test_a_mistyped_database_is_not_created(tmp_path):
    with pytest.raises(RummikubError, match="no database"):
        admin(f"sqlite:///{tmp_path / 'gmes.db'}", "rooms")
    assert list(tmp_path.iterdir()) == []


def test_a_site_can_be_for_the_invited_alone(visit, start_server):
    visitor = visit(start_server("--invitation", "family-table-2027"))
    assert visitor.request("GET", "/").status_code == 200
    assert "set-cookie" not in visitor.request("GET", "/invitation/wrong").headers
    assert visitor.post("/api/rooms", kind="friends", name="Ann")["code"] == "not_invited"
    assert visitor.connect("BBBBBB").next("closing")["refusal"]["code"] == "not_invited"
    cookie = visitor.request("GET", "/invitation/family-table-2027").headers["set-cookie"].partition(";")[0]
    visitor.headers["Cookie"] += f"; {cookie}"
    assert visitor.open("friends", name="Ann").view["phase"] == "lobby"
