"""Ratings, matching and resigning, on a real server."""

import json

from rummikub._coach.matching import nearest_computer
from rummikub._coach.rating import NEWCOMER
from rummikub._players.cast import COMPUTERS
from tests.server.databases import sql
from tests.server.playing import catch_up, column, gather, play_to_the_end, started

SOLO = {"computers": ["casual", "casual"]}


def begun(tab):
    tab.await_turn()
    tab.do("draw")
    tab.await_turn()
    return tab


def test_a_finished_game_changes_the_rating_once(visit, start_server, database):
    server = start_server("--limit", "commands=0", database=database)
    visitor = visit(server)
    assert (visitor.rating()["games"], visitor.rating()["rating"]) == (0, NEWCOMER.points)
    practice = visitor.open("practice", table="r4-6", rack="r7")
    practice.do("lay", table=[["r4", "r5", "r6", "r7"]])
    tab = visitor.open("solo", **SOLO)
    result = play_to_the_end(tab)
    rating = visitor.rating()
    (game,) = rating["history"]
    assert (game["game_id"], game["rating"]) == (result["game_id"], rating["rating"])
    assert game["change"] == rating["rating"] - NEWCOMER.points
    assert game["change"] > 0 if result["winner"] == 0 else game["change"] < 0
    assert rating["beaten"] == ["casual"] * (result["winner"] == 0)

    tab.do("next_game")
    version = begun(tab).view["version"]
    tab.socket.send(json.dumps({"type": "resign", "id": "once", "version": version}))
    server.kill()
    server.start()
    visitor.enter(tab.view["code"]).do("resign", id="once", version=version)
    assert (visitor.rating()["games"], visitor.rating()["history"][0]) == (2, game)


def test_resigning_ends_a_solo_game_as_a_loss(visit):
    visitor = visit()
    tab = begun(visitor.open("solo", **SOLO))
    tab.do("resign")
    result = tab.game["result"]
    assert (result["ending"], tab.game["resigned"]) == ("resigned", [True, False, False])
    assert sorted(result["scores"]) == [result["scores"][0], 0, -result["scores"][0]]
    assert [game["game_id"] for game in visitor.games()["past"]] == [result["game_id"]]
    assert visitor.rating()["history"][0]["change"] < 0
    assert tab.attempt("resign") == "wrong_phase"


def test_a_game_given_up_before_the_first_turn_is_called_off(visit, server):
    visitor = visit()
    tab = visitor.open("solo", **SOLO)
    tab.do("resign")
    assert (tab.view["called_off_by"], tab.game["number"], visitor.games()["past"]) == ("", 2, [])
    assert len(sql(server.database, "SELECT id FROM games WHERE room = :code", code=tab.view["code"])) == 1
    tab.do("draw")
    assert tab.view["called_off_by"] is None

    host, friend = started(gather(visit, "Red", "Blue"))
    friend.do("resign")
    assert host.until(lambda view: view["phase"] == "lobby")["called_off_by"] == "Blue"


def test_the_others_play_on_and_the_mover_keeps_their_turn(visit):
    tabs = red, blue, black = started(gather(visit, "Red", "Blue", "Black"))
    for tab in tabs:
        tab.await_turn()
        tab.do("draw")
    catch_up(tabs)
    version, shown = red.view["version"], [red.game["hand"]["rack"][:1]]
    red.do("draft", seat=0, table=shown, memo="")
    blue.do("resign")
    assert (blue.attempt("resign"), blue.attempt("resign", seat=0)) == ("already_resigned", "not_seated")
    assert (blue.view["version"], blue.game["preview"]) == (version, shown)
    red.do("draw", version=version)
    assert black.await_turn()
    black.do("resign")
    assert black.game["result"]["winner"] == 0


def test_a_replaced_game_is_lost_if_begun_and_gone_from_other_tabs(visit):
    visitor, stranger = visit(), visit()
    untouched = visitor.open("solo", **SOLO)
    stranger.create("solo", replaces=untouched.view["code"], **SOLO)
    untouched.do("ping")
    tab = begun(visitor.open("solo", replaces=untouched.view["code"], **SOLO))
    assert (untouched.next("closing")["refusal"]["code"], visitor.rating()["games"]) == ("not_found", 0)

    too_many = {"kind": "solo", "computers": ["casual"] * 4, "replaces": tab.view["code"]}
    assert visitor.request("POST", "/api/rooms", json=too_many).status_code == 409
    code = visitor.create("solo", replaces=tab.view["code"], **SOLO)
    assert tab.next("closing")["refusal"]["code"] == "not_found"
    listed = visitor.games()
    assert ([room["code"] for room in listed["unfinished"]], len(listed["past"])) == ([code], 1)
    assert visitor.rating()["rating"] < NEWCOMER.points


def test_match_me_follows_the_rating_from_the_first_finished_game(visit):
    visitor = visit()
    code = visitor.create("solo", computers=["casual"])
    assert visitor.create("solo", computers=["casual"], match_me=True, resume=True) == code
    tab = visitor.enter(code)
    assert (tab.view["match_me"], column(tab.view, "level")) == (True, [None, "casual"])
    begun(tab).do("resign")
    tab.do("next_game")
    easier = tab.view["players"][1]["level"]
    assert easier == visitor.rating()["match"] == nearest_computer(visitor.rating()["rating"])
    assert COMPUTERS[easier].rating < COMPUTERS["casual"].rating
    assert tab.view["players"][0]["total"] < 0
    assert column(visitor.open("solo", computers=["master"], match_me=True).view, "level") == [None, easier]
    replacing = visitor.open("solo", computers=["casual"], match_me=True, replaces=begun(tab).view["code"])
    assert easier != replacing.view["players"][1]["level"] == visitor.rating()["match"]
    assert column(visitor.open("solo", computers=["expert"]).view, "level") == [None, "expert"]
