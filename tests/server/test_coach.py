import sqlite3
from contextlib import closing

import pytest

from rummikub._coach.record_reader import LARGEST_RECORD
from tests.coach.games import SAMPLE, miss_a_win_and_finish, play_to_the_end
from tests.visitors import house_rules


def position(table, rack):
    return {
        "table": [tiles.split() for tiles in table],
        "rack": rack.split(),
        "opened": True,
        "rules": house_rules() | {"bulb": True},
    }


def test_a_finished_game_is_reviewed_by_anyone_with_its_link_and_its_record_names_nobody(visit):
    player, stranger = visit(), visit()
    tab = miss_a_win_and_finish(player)
    path = f"/api/reviews/{tab.game['result']['game_id']}"
    own, shared = player.request("GET", path).json(), stranger.request("GET", path).json()
    assert [seat["yours"] for seat in own["players"]] == [True, False]
    assert [seat["yours"] for seat in shared["players"]] == [False, False]
    assert own["turns"][0]["finding"] == "missed_win"
    assert own["scores"] == tab.game["result"]["scores"]
    for secret in (player.headers["Cookie"].split("=")[1], tab.view["code"]):
        assert secret not in own["record"]
    assert stranger.request("POST", "/api/reviews", content=own["record"]).json() == shared

    [win] = player.request("GET", "/api/puzzles/missed").json()["wins"]
    assert win["position"] == position(["r4 r5 r6"], "r3 r7")
    assert stranger.request("GET", "/api/puzzles/missed").json()["wins"] == []
    assert player.request("GET", "/api/figures").json() == {"levels": [], "advice": None}


def test_a_running_game_gives_nothing_away(start_server, visit):
    server = start_server()
    player = visit(server)
    player.open("practice", table="r4 r5 r6", rack="r3 r7").do("draw")
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
        [(game_id,)] = database.execute("SELECT id FROM games")
    assert player.request("GET", f"/api/reviews/{game_id}").status_code == 404


def test_figures_count_a_finished_game(visit):
    player = visit()
    result = play_to_the_end(player.open("solo", computers=["beginner"])).game["result"]
    figures = player.request("GET", "/api/figures").json()
    wins = int(result["winner"] == 0)
    assert figures["levels"] == [
        {"level": "beginner", "games": 1, "wins": wins, "mean_score": result["scores"][0]}
    ]
    assert figures["advice"]["verdict"] == "too_soon"


def test_estimates_come_in_batches_and_for_the_seat_asked_for(visit):
    visitor, start, turns = visit(), 36, []
    while start is not None:
        path = f"/api/reviews/estimates?seat=0&start={start}"
        batch = visitor.request("POST", path, content=SAMPLE.read_bytes()).json()
        turns += [estimate["turn"] for estimate in batch["estimates"]]
        start = batch["next"]
    assert turns == [36, 40, 48]


def test_the_daily_puzzle_is_the_same_for_everyone_and_has_a_lasting_link(visit):
    daily = visit().request("GET", "/api/puzzles/daily").json()
    by_day = visit().request("GET", f"/api/puzzles/daily?day={daily['day']}").json()
    by_seed = visit().request("GET", f"/api/puzzles/{daily['level']}/{daily['seed']}").json()
    assert daily["day"] == daily["today"]
    assert daily["position"] == by_day["position"] == by_seed["position"]
    laid = [
        tile
        for step in daily["steps"]
        for take in step["takes"]
        if take["source"] is None
        for tile in take["tiles"]
    ]
    assert sorted(laid) == sorted(daily["position"]["rack"])


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "words"),
    [
        ("GET", "/api/puzzles/impossible/1", {}, 422, "level"),
        ("GET", f"/api/puzzles/easy/{10**30}", {}, 422, "seed"),
        ("GET", "/api/puzzles/daily?day=2026-02-30", {}, 422, "day"),
        ("POST", "/api/puzzles", {"json": position(["r4 r5 r6"], "k1")}, 422, "cannot be laid"),
        ("POST", "/api/puzzles", {"json": position(["r4 r5 r6"], "")}, 422, "cannot be laid"),
        ("POST", "/api/puzzles", {"json": position(["r4 r5"], "r6")}, 422, "Set 1"),
        (
            "POST",
            "/api/reviews/move",
            {"json": {"position": position([], "k1"), "laid": ["k1"]}},
            422,
            "No legal",
        ),
        (
            "POST",
            "/api/reviews/move",
            {"json": {"position": position([], "k1"), "laid": ["j"]}},
            422,
            "joker",
        ),
        ("POST", "/api/reviews", {"content": SAMPLE.read_bytes()[:-400]}, 422, "at turn 47"),
        ("POST", "/api/reviews", {"content": b" " * (LARGEST_RECORD + 1)}, 413, "512 KB"),
        ("POST", "/api/reviews/luck", {"content": b"{}"}, 422, "not a Rummikub game record"),
        ("POST", "/api/reviews/lessons?seat=4", {"content": SAMPLE.read_bytes()}, 422, "seats 0 to 3"),
        ("GET", "/api/puzzles/next?pattern=magic", {}, 422, "pattern"),
        ("GET", "/api/puzzles/next?rating=-1", {}, 422, "rating"),
        ("GET", "/api/reviews/nothing", {}, 404, "no finished game"),
    ],
)
def test_bad_requests_are_explained(visit, method, path, body, status, words):
    response = visit().request(method, path, **body)
    assert response.status_code == status
    assert words in response.json()["message"]
