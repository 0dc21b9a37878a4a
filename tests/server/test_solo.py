import hashlib
import json

import pytest

from tests.server.playing import play_to_the_end

SOLO = {"computers": ["casual", "beginner"]}


def test_a_match_keeps_totals_and_passes_the_lead_round(visit):
    visitor = visit()
    tab = visitor.open("solo", **SOLO)
    assert (tab.game["leader"], tab.game["tile_counts"], tab.game["pool"]) == (0, [14, 14, 14], 64)
    commitment, rack = tab.game["commitment"], tab.game["hand"]["rack"]
    first = play_to_the_end(tab)
    assert hashlib.sha256(f"{first['salt']}:{' '.join(first['shuffle'])}".encode()).hexdigest() == commitment
    assert first["shuffle"][:14] == rack
    assert tab.turns == visitor.enter(tab.view["code"]).turns

    tab.do("next_game")
    assert (tab.game["leader"], tab.game["number"]) == (1, 2)
    second = play_to_the_end(tab)
    totals = [a + b for a, b in zip(first["scores"], second["scores"], strict=True)]
    assert [player["total"] for player in tab.view["players"]] == totals
    past = visitor.request("GET", "/api/games").json()["past"]
    assert [game["game_id"] for game in past] == [second["game_id"], first["game_id"]]


def test_a_visitor_resumes_their_own_match_only(visit):
    visitor = visit()
    code = visitor.create("solo", resume=True, **SOLO)
    visitor.create("practice", rack="r1")
    assert visitor.create("solo", resume=True, **SOLO) == code
    assert visit().create("solo", resume=True, **SOLO) != code
    other = visitor.create("solo", replaces=code, **SOLO)
    listed = visitor.request("GET", "/api/games").json()["unfinished"]
    assert [(room["kind"], room["your_turn"]) for room in listed] == [("solo", True), ("practice", True)]
    assert listed[0]["code"] == other


def test_a_killed_server_loses_neither_turn_nor_draft(visit, start_server):
    server = start_server()
    visitor = visit(server)
    tab = visitor.open("practice", table="r4-6", rack="r7 r8 k1")
    tab.do("draw")
    tab.await_turn()
    tab.do("draft", seat=0, table=[*tab.game["table"], ["k1"]], memo="my order")
    server.kill()
    server.start()
    again = visitor.enter(tab.view["code"])
    assert again.turns == tab.turns
    assert again.game["hand"] == tab.game["hand"] | {
        "draft": {"version": tab.view["version"], "memo": "my order"}
    }
    assert again.game["preview"][-1] == ["k1"]


def test_a_doubled_command_plays_once(visit):
    tab = visit().open("solo", **SOLO)
    version = tab.view["version"]
    tab.do("draw", id="twice")
    tab.await_turn()
    tab.do("draw", id="twice", version=version)
    tab.do("draw", id="twice")
    assert tab.attempt("draw", version=version) == "stale"
    assert len(tab.game["hand"]["rack"]) == 15
    assert tab.game["hand"]["drawn"] == tab.game["hand"]["rack"][-1:]


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("not json", "malformed"),
        (b"\xff\x00", "malformed"),
        ("[" * 5000, "malformed"),
        ({"type": "cheat"}, "malformed"),
        ({"type": "lay", "table": [["r99"]]}, "malformed"),
        ({"type": "lay", "table": [["r1\n"]]}, "malformed"),
        ({"type": "draw", "version": "1"}, "malformed"),
        ({"type": "draw", "padding": "x" * 40_000}, "too_large"),
        ({"type": "draw", "version": 7}, "stale"),
        ({"type": "lay", "table": [["r4", "r5", "r6"], ["r7"]]}, "invalid_set"),
        ({"type": "draft", "seat": 0, "memo": "", "table": [["r4", "r5", "r6", "j"]]}, "tile_not_yours"),
        ({"type": "draft", "seat": 1, "memo": "", "table": None}, "not_seated"),
        ({"type": "next_game"}, "wrong_phase"),
        ({"type": "hand_over", "seat": 0}, "wrong_phase"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_command_is_refused_and_changes_nothing(visit, message, code):
    visitor = visit()
    tab = visitor.open("practice", table="r4-6", rack="r7 k1")
    tab.socket.send(json.dumps({"id": "a", "version": 1} | message) if isinstance(message, dict) else message)
    assert tab.next("answer")["refusal"]["code"] == code
    assert visitor.enter(tab.view["code"]).game | {"idle_in_ms": 0} == tab.game | {"idle_in_ms": 0}
    tab.do("draw")


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"kind": "practice", "rack": "r7 x9"}, 422, '"x9"'),
        ({"kind": "practice", "rack": ""}, 422, "at least one tile"),
        ({"kind": "practice", "rack": "r7", "table": "r4 r5"}, 422, "too short"),
        ({"kind": "solo", "computers": ["casual"] * 4}, 409, "at most 4 players"),
        ({"kind": "solo", "computers": ["god"]}, 422, "computers"),
        ({"kind": "friends", "name": "x" * 40_000}, 413, "32 KB"),
    ],
)
def test_a_room_that_cannot_be_opened_says_why(visit, body, status, words):
    response = visit().request("POST", "/api/rooms", json=body)
    assert response.status_code == status
    assert words in response.json()["message"]


def test_an_unknown_code_is_explained(visit):
    assert visit().connect("BBBBBB").next("closing")["refusal"]["code"] == "not_found"
