"""What an operator relies on: metrics, logs, clearing and backups."""

import json
import os
import subprocess
import sys

import httpx
import pytest

from tests.postgres import program
from tests.server.databases import restore_sample, sql


def test_metrics_are_private_and_logs_hold_no_secret(visit, start_server):
    server = start_server("--metrics-port", "0", env={"RUMMIKUB_LOG_LEVEL": "debug"})
    visitor = visit(server)
    tab = visitor.open("practice", rack="r11 b12")
    assert tab.attempt("lay", table=[["r11", "b12"]]) == "invalid_set"
    tab.do("draw")
    tab.await_turn()
    assert visitor.request("GET", "/metrics").status_code == 404
    metrics = httpx.get(f"http://127.0.0.1:{server.logged('Started.')['metrics_port']}/metrics").text
    assert set(metrics.splitlines()) >= {
        "rummikub_turns_total 2.0",
        "rummikub_sockets 1.0",
        "rummikub_rooms 1.0",
        "rummikub_database_up 1.0",
        'rummikub_refusals_total{code="invalid_set"} 1.0',
    }
    server.stop()
    _address, *records = server.log.splitlines()
    assert all(json.loads(record).keys() >= {"time", "level", "message"} for record in records)
    for secret in (visitor.headers["Cookie"][-43:], tab.view["seat_key"], tab.view["code"], "r11"):
        assert secret not in server.log


def test_a_backup_of_a_live_server_restores_its_games(visit, start_server, database, request, tmp_path):
    visitor = visit(start_server(database=database))
    tab = visitor.open("solo", computers=["casual"])
    tab.do("draw")
    tab.await_turn()
    turns, rack, backup = list(tab.turns), tab.game["hand"]["rack"], tmp_path / "backup"
    path = {"PATH": os.path.dirname(program("pg_dump"))}
    command = [sys.executable, "-m", "rummikub", "admin", "backup", backup, "--database", database]
    subprocess.run(command, env=os.environ | path, check=True)
    if database.startswith("sqlite"):
        restored = f"sqlite:///{backup}"
    else:
        restored = request.getfixturevalue("postgres").new_database()
        subprocess.run([program("pg_restore"), "--no-owner", f"--dbname={restored}", backup], check=True)
    tab.do("draw")

    visitor.server = start_server(database=restored)
    again = visitor.enter(tab.view["code"])
    assert (again.turns, again.game["hand"]["rack"]) == (turns, rack)
    again.do("draw")


def test_a_server_clears_abandoned_rooms_by_itself(start_server, tmp_path):
    database = f"sqlite:///{tmp_path / 'games.db'}"
    restore_sample(database, "database-0001.sql")
    sql(database, "UPDATE rooms SET updated_at = 0")
    assert start_server(database=database).logged("Cleared abandoned rooms.")["rooms"] == 2
    assert sql(database, "SELECT result IS NOT NULL FROM games") == [(1,)]


WITHOUT_DRIVER = "import sys; sys.modules['psycopg'] = None; from rummikub._cli.main import main; main()"


@pytest.mark.parametrize(
    ("python", "words"),
    [(["-c", WITHOUT_DRIVER], "--extra postgres"), (["-m", "rummikub"], "does not exist")],
)
def test_a_postgres_that_cannot_be_used_is_explained_without_its_password(postgres, python, words):
    url = postgres.url("missing").replace("@", ":hunter2@")
    done = subprocess.run(
        [sys.executable, *python, "serve", "--port", "0", "--database", url], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert words in done.stderr
    assert "hunter2" not in done.stderr
