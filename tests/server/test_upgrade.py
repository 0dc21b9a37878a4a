"""Databases that earlier releases wrote are opened and played on, under SQLite and PostgreSQL."""

import pytest

from tests.server.databases import restore_sample
from tests.server.playing import play_to_the_end, play_together


@pytest.fixture
def returning(visit, start_server, database):
    """Makes a visitor of the sample. Their cookies are one letter each, 43 times."""
    restore_sample(database, "database-0001-upgrade.sql")
    server = start_server("--keep-days", "0", database=database)

    def come_back(letter):
        visitor = visit(server)
        visitor.headers["Cookie"] = f"rummikub={letter * 43}"
        return visitor

    return come_back


def test_released_games_are_found_by_their_cookies_and_played_to_the_end(returning):
    solo = returning("A")
    (finished,) = solo.games()["past"]
    review = solo.request("GET", f"/api/reviews/{finished['game_id']}").json()
    assert (review["scores"], review["players"][0]["yours"]) == ([-26, 26], True)
    tab = solo.enter(solo.create("solo", computers=["casual"], resume=True))
    assert (tab.game["number"], tab.view["players"][0]["total"]) == (2, -26)
    result = play_to_the_end(tab)
    assert [game["game_id"] for game in solo.games()["past"]] == [result["game_id"], finished["game_id"]]

    (table,) = returning("C").games()["unfinished"]
    red, blue = (returning(letter).enter(table["code"]) for letter in "BC")
    assert (len(red.turns), red.game["hand"]["draft"]["memo"]) == (10, "my order")
    assert blue.game["preview"][-1] == red.game["hand"]["rack"][:1]
    play_together([red, blue])
    assert returning("B").games()["past"][0]["scores"] == blue.game["result"]["scores"]
    assert returning("Z").enter(table["code"]).view["seat_key"] is None


def test_released_results_are_put_right(returning):
    def counted(letter):
        return [(level["games"], level["wins"]) for level in returning(letter).figures()["levels"]]

    assert [game["kind"] for game in returning("D").games()["past"]] == ["solo", "practice"]
    assert counted("D") == counted("A") == [(1, 0)]
    ratings = {letter: returning(letter).rating() for letter in "AEFZ"}
    assert [rating["games"] for rating in ratings.values()] == [1, 2, 2, 0]
    assert (
        max(ratings["A"]["rating"], ratings["E"]["rating"]) < ratings["Z"]["rating"] < ratings["F"]["rating"]
    )
    tournament = returning("E").games()
    assert tournament["unfinished"] == []
    assert [(row["rank"], row["total"]) for row in tournament["past"][0]["standings"]] == [(2, -33), (1, 33)]
    (won_by_stand_in,) = returning("H").games()["past"]
    assert (won_by_stand_in["winner"], won_by_stand_in["stand_ins"]) == (1, [1])


def test_a_database_of_the_first_format_still_plays(visit, start_server, database):
    restore_sample(database, "database-0001.sql")
    visitor = visit(start_server("--keep-days", "0", database=database))
    visitor.headers["Cookie"] = f"rummikub={'A' * 43}"
    listed = visitor.request("GET", "/api/games").json()
    lobby, match = (visitor.enter(room["code"]) for room in listed["unfinished"])

    assert [player["name"] for player in lobby.view["players"]] == ["שרה", "민준", ""]
    assert (lobby.view["phase"], lobby.view["rules"]["name"]) == ("lobby", "tournament")
    (finished,) = listed["past"]
    assert [player["total"] for player in match.view["players"]] == finished["scores"] == [-21, 21]
    assert (match.game["number"], len(match.turns)) == (2, 3)
    assert match.game["hand"]["draft"] == {"version": match.view["version"], "memo": "my order"}
    assert match.game["preview"][-1] == match.game["hand"]["rack"][:1]
    match.do("draw")
    assert match.await_turn()


def test_a_database_of_format_7_keeps_its_players_and_plays(visit, start_server, database):
    restore_sample(database, "database-0007.sql")
    ann = visit(start_server("--keep-days", "0", database=database))
    signed_in = ann.request("POST", "/api/sign-in", json={"proof": "JHH0-TGY2-A09W-SHBY-RZ0K"})
    ann.headers["Cookie"] = signed_in.headers["set-cookie"].partition(";")[0]
    assert (ann.rating()["games"], ann.rating()["history"][0]["change"] > 0) == (1, True)
    assert [(one["name"], one["is_blocked"]) for one in ann.get("/api/opponents")["recent"]] == [
        ("Bob", True)
    ]
    listed = ann.games()
    review = ann.get(f"/api/reviews/{listed['past'][0]['game_id']}")
    assert review["turns"][-1]["finding"] == "resigned"
    tab = ann.enter(listed["unfinished"][0]["code"])
    assert (tab.view["rules"]["bulb"], tab.game["number"], len(tab.turns)) == (False, 2, 1)
    tab.do("draw")


def test_a_database_of_format_9_keeps_its_event_and_plays(visit, start_server, database):
    restore_sample(database, "database-0009.sql")
    server = start_server("--keep-days", "0", database=database)
    organiser, player = visit(server), visit(server)
    organiser.headers["Cookie"], player.headers["Cookie"] = (f"rummikub={letter * 43}" for letter in "OA")
    address = "/api/events/XJ4NC5"
    view = organiser.get(address)
    points = {view["players"][row["player"]]["name"]: row["tally"]["points"] for row in view["standings"]}
    assert points == {"민준": 65, "שרה": 0, "Zoë": 0, "Ben": 0, "Ann": -10, "=1+1": -25, "Ann (2)": -30}
    corrected = organiser.get(f"{address}/rounds/1/tables/1")["games"][0]
    assert [result["scores"] for result in corrected["earlier"]] == [[60, -10, -20, -30]]
    assert organiser.post(address, type="rename_player", player=1, name="Annie") is None
    tab = player.enter(player.post(f"{address}/room")["code"])
    assert (len(tab.turns), len(tab.game["hand"]["rack"])) == (3, 15)
    tab.do("draw")
