"""The Python that plays in the browser, its saves, and the routes that it needs."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import httpx
import pytest

from rummikub._coach.record import write_record
from rummikub._coach.record_reader import LARGEST_RECORD, read_record
from rummikub._players.cast import NAMES
from rummikub._players.levels import choose_move
from rummikub._rules.position_json import table_to_json
from rummikub._server.offline import device
from rummikub._server.offline.packing import packed_sources
from rummikub._server.offline.saves import save_from_json
from tests.coach.games import played
from tests.visitors import house_rules

SAMPLE = json.loads((Path(__file__).parents[1] / "data/offline-v1.json").read_text())
SAMPLE_SAVE = SAMPLE["room:OFF000000001"]["value"]["save"]


def step(command, before=None, seconds=0, draft=None, **fields):
    asked = {"command": {"type": command, **fields}, "save": before and before["save"], "seconds": seconds}
    return json.loads(device.step(json.dumps(asked | {"draft": draft})))


def deal(computers=("casual",), **fields):
    return step("open", kind="solo", code="OFF000000001", computers=computers, **fields)


def practise(**fields):
    return step("open", kind="practice", code="OFF000000001", table="r4-6", rack="r7 k1", **fields)


def play_out(state):
    while state["view"]["phase"] == "playing":
        game = save_from_json(state["save"]).room.running
        if game.to_move:
            state = step("wait", state, 1)
        elif move := choose_move(game.view(0), "compass", random=Random(0)):
            state = step("lay", state, table=table_to_json(move))
        else:
            state = step("draw", state)
    return state


def upload(visitor, record, query=""):
    return visitor.request("POST", f"/api/offline/games{query}", content=record)


def test_the_packed_sources_need_only_the_standard_library(tmp_path):
    (packed := tmp_path / "sources.zip").write_bytes(packed_sources())
    program = f"""
import json, sys
sys.path.insert(0, {str(packed)!r})
from rummikub._server.offline.device import step
for level in {NAMES!r}:
    command = dict(type="open", kind="practice", code="A", table="r4-6", rack="r7 k1", level=level)
    state = {{}}
    for command in (command, dict(type="draw"), dict(type="wait"), dict(type="resign")):
        state = json.loads(step(json.dumps(dict(command=command, save=state.get("save")))))
    print(json.loads(state["record"])["players"][1]["level"])
"""
    seated = subprocess.check_output([sys.executable, "-I", "-S", "-c", program], text=True).split()
    assert seated == [*NAMES[:8], *["compass"] * (len(NAMES) - 8)]


@pytest.mark.parametrize(
    ("rules", "computers"),
    [
        ("standard", NAMES[:1]),
        ("classic", NAMES[1:3]),
        ("tournament", NAMES[3:5]),
        (house_rules(large_set=True, opening_points=0), NAMES[3:8]),
    ],
)
def test_a_whole_game_joins_my_games_once_and_unrated(visit, rules, computers):
    end = play_out(deal(computers, rules=rules))
    result, visitor = end["view"]["game"]["result"], visit()
    for _ in range(2):
        assert upload(visitor, end["record"]).json() == {"game_id": result["game_id"]}
    (listed,) = visitor.games()["past"]
    assert (listed["kind"], listed["scores"]) == ("offline", result["scores"])
    assert [player["level"] for player in listed["players"]] == [None, *computers]
    assert visitor.rating()["games"] == 0
    assert step("wait", end)["record"] is None
    following = step("next_game", end)["view"]
    assert [player["total"] for player in following["players"]] == result["scores"]


def test_an_uploaded_game_keeps_the_time_when_it_ended(start_server, database, visit):
    visitor, record = visit(start_server(database=database)), played(1)
    upload(visitor, write_record(played(2)))
    game_id = upload(visitor, write_record(record), "?seconds_ago=86400").json()["game_id"]
    newer, older = visitor.games()["past"]
    assert older["game_id"] == game_id
    assert newer["finished_at"] - older["finished_at"] == pytest.approx(86400, abs=60)


def test_the_server_takes_no_game_that_it_cannot_replay(visit):
    visitor, record = visit(), json.loads(write_record(played(3)))
    forgeries = [
        record | {"scores": [500, -500]},
        record | {"turns": record["turns"][:-1]},
        record | {"turns": record["turns"][1:]},
        record | {"players": [{"level": None}, {"level": None}]},
        record | {"players": [{"level": None}, {"name": "robot", "guest": True}]},
    ]
    assert [upload(visitor, json.dumps(each)).status_code for each in forgeries] == [422] * 5
    assert upload(visitor, b" " * (LARGEST_RECORD + 1)).status_code == 413
    assert visitor.games()["past"] == []


def test_the_clock_counts_played_time_and_judges_the_unfinished_turn():
    state = practise(rules="tournament")
    draft = {"seat": 0, "version": state["view"]["version"], "memo": "m", "table": [["r4", "r5", "r6", "r7"]]}
    state = step("wait", step("wait", state, 50, draft), 60)
    assert (state["due_in"], state["view"]["game"]["turns"]) == (10, [])
    assert step("wait", state, 10)["view"]["game"]["hand"]["rack"] == ["k1"]


def test_a_stale_or_illegal_turn_is_refused():
    state = practise()
    assert step("draw", state, version=0)["refusal"]["code"] == "stale"
    assert step("lay", state, table=[["r4", "r5", "r6", "k1"]])["refusal"]["code"] == "invalid_set"
    assert step("draw", step("draw", state))["refusal"]["code"] == "not_your_turn"


def test_match_me_goes_by_the_rating_that_the_device_took_along():
    def opponent(rating):
        return deal(match_me=True, rating=rating)["view"]["players"][1]["level"]

    assert [opponent(rating) for rating in (None, 100, 2500)] == ["casual", "beginner", "compass"]


def test_the_sample_of_version_1_opens_whole():
    stored = SAMPLE["room:OFF000000001"]["value"]
    game, then = step("wait", stored)["view"]["game"], stored["view"]["game"]
    assert [game[part] for part in ("hand", "table", "turns", "preview", "clock_ms")] == [
        then[part] for part in ("hand", "table", "turns", "preview", "clock_ms")
    ]
    assert play_out(stored)["record"]
    (finished,) = (entry["value"] for key, entry in SAMPLE.items() if key.startswith("finished:"))
    assert read_record(finished["record"].encode()).outcome


@pytest.mark.parametrize(
    "damage", [{"version": 2}, {"setup": None}, {"actions": [{"lay": "r1 r2 r9"}]}, {"totals": []}]
)
def test_a_damaged_or_newer_save_is_refused(damage):
    assert step("wait", {"save": SAMPLE_SAVE | damage})["refusal"]["code"] == "unreadable"


def test_the_listing_gives_the_true_sizes_of_pythons_files(server):
    listing = httpx.get(f"{server.url}/api/offline/files").json()
    files = {file["path"]: file for file in listing["files"]}
    assert listing["build"] in httpx.get(server.url).text
    for path in (listing["build"], listing["runtime"], listing["sources"]):
        packed = httpx.get(server.url + path)
        assert (len(packed.content), packed.num_bytes_downloaded) == (
            files[path]["size"],
            files[path]["sent"],
        )
        assert httpx.get(server.url + path, headers={"Accept-Encoding": "identity"}).content == packed.content


def test_the_stock_has_the_same_puzzles_as_their_links(visit):
    visitor = visit()
    puzzles = visitor.get("/api/offline/stock")["puzzles"]
    assert len({json.dumps(puzzle["position"]) for puzzle in puzzles}) == 14 + 60
    first, last = puzzles[0], puzzles[-1]
    assert first == visitor.get(f"/api/puzzles/daily?day={first['today']}")
    assert last == visitor.get(f"/api/puzzles/{last['level']}/{last['seed']}")
