"""Events with real tiles: seats, results, the ways of life, and who may do what."""

from itertools import combinations

import pytest

from tests.server.events import Event


def meetings(seating):
    return [pair for tables in seating for table in tables for pair in combinations(sorted(table), 2)]


def test_a_mixed_event_is_seated_from_the_start_and_again_when_people_come_and_go(visit):
    event = Event(visit(), 14, rounds=3, seating="mix")
    seating = event.view(visit())["seating"]
    assert [list(map(len, tables)) for tables in seating] == [[4, 4, 3, 3]] * 3
    assert len(set(meetings(seating))) == len(meetings(seating))

    for _ in range(2):
        event.do("go_to_round", round=1)
        event.do("add_players", id="once", names=["Late", "", "player 3"])
    no_show = event.seats(1)[0]
    event.do("set_left", player=no_show, has_left=True)
    assert event.attempt("move_player", player=14, table=2) == "table_full"
    event.do("move_player", player=14, table=1)
    view = event.view()
    assert view["seating"][0] == [[*seating[0][0][1:], "Late"], *seating[0][1:]]
    present = {f"Player {number}" for number in range(14) if number != no_show} | {"Late", "player 3 (2)"}
    for tables in view["seating"][1:]:
        assert sorted(name for table in tables for name in table) == sorted(present)
    assert {row["Name"] for row in event.spreadsheet("standings")} == present


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"players": ["A", "B", " ", "C"]}, "event_too_small"),
        ({"players": list(map(str, range(201)))}, "event_full"),
        ({"rounds": 21}, "malformed"),
        ({"seating": "swiss"}, "malformed"),
        ({"name": "\u200b"}, "malformed"),
    ],
)
def test_an_event_that_cannot_be_played_is_refused(visit, body, code):
    answer = visit().request("POST", "/api/events", json={"name": "X", "players": list("ABCD")} | body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


def test_standings_go_by_wins_then_points_and_the_final_decides_the_top(visit):
    event = Event(visit(), 8, rounds=2, games=2, seating="standing", final=True)
    event.do("go_to_round", round=1)
    (a, b, c, d), (e, f, g, h) = event.seats(1), event.seats(2)
    event.enter(1, [0, 1, 2, 3])
    event.enter(1, [0, 1, 2, 3], game=2)
    event.enter(2, [0, 10, 50, 60])
    event.enter(2, [1, 0, 2, 3], game=2)
    assert event.attempt("go_to_round", round=0) == "round_has_results"
    event.do("go_to_round", round=2)
    assert event.points() == {a: 12, e: 119, f: -4, b: -2, c: -4, d: -6, g: -52, h: -63}
    assert (event.seats(1), event.seats(2)) == ([a, e, f, b], [c, d, g, h])

    event.enter(2, [5, 5, 5, 0], at=2)
    event.do("go_to_round", round=3)
    assert event.seats(1) == [a, e, f, h]
    event.enter(1, [3, 2, 1, 0], at=3)
    event.do("finish")
    assert [row["player"] for row in event.view()["standings"]] == [h, f, e, a, b, c, d, g]


def test_a_result_from_two_phones_counts_once_and_none_is_lost(visit):
    event = Event(visit(), 8, games=2)
    event.do("go_to_round", round=1)
    seats = event.seats(1)
    first, second = (event.claim(visit(), seat) for seat in seats[:2])
    for phone in (first, first, second):
        assert event.enter(1, [0, 10, 20, 30], phone) == {"is_disputed": False}
    assert event.enter(2, [0, 1, 1, 1], first)["code"] == "not_at_table"
    assert event.enter(1, [0, 1, 1, 1], visit(), key="guess")["code"] == "not_at_table"
    assert (
        event.enter(1, [0, 1], first, game=2, seats=[seats[0], event.seats(2)[0]])["code"] == "not_in_event"
    )

    assert event.enter(1, [5, 0, 5, 5], second) == {"is_disputed": True}
    event.do("confirm_results", round=1, revision=event.view()["revision"])
    assert (event.view()["tables"][0][0]["state"], event.points()[seats[0]]) == ("disputed", 60)
    event.do("settle_dispute", round=1, table=1, game=1, version=event.games(1)[0]["version"], keep="both")
    assert event.points()[seats[0]] == 55

    version = event.games(1)[0]["version"]
    event.enter(1, [0, 11, 20, 30], version=version)
    corrected = event.games(1)[0]
    assert (corrected["earlier"][0]["scores"][0], corrected["result"]["scores"][0]) == (60, 61)
    assert event.attempt("strike_result", round=1, table=1, game=1, version=version) == "event_moved_on"
    assert event.enter(1, [0, 99, 99, 99], first, version=corrected["version"]) == {"is_disputed": True}
    assert event.points()[seats[0]] == 56
    row = event.spreadsheet("results")[0]
    assert (row["Points"], row["Points at first"], row["Entered by"]) == ("61", "60", "organiser")


def test_only_the_organiser_changes_an_event_also_from_a_second_device(visit):
    event, tablet = Event(visit(), 4), visit()
    assert event.attempt("go_to_round", tablet, round=1) == "not_organiser"
    for method, path in [("POST", "link"), ("POST", "delete"), ("GET", "tables/1/qr.svg")]:
        assert tablet.request(method, f"{event.address}/{path}").status_code == 403
    assert event.attempt("join", tablet, name="Stranger") == "event_closed"

    key = event.organiser.post(f"{event.address}/link")["link"].partition("#")[2]
    event.do("use_organiser_link", tablet, key=key)
    event.do("go_to_round", tablet, round=1)
    assert [(each["code"], each["is_organiser"]) for each in tablet.get("/api/events")["events"]] == [
        (event.code, True)
    ]
    event.do("end_sharing")
    assert event.attempt("use_organiser_link", tablet, key=key) == "bad_organiser_link"
    assert event.attempt("finish", tablet) == "not_organiser"
    event.organiser.post(f"{event.address}/delete")
    assert tablet.request("GET", event.address).status_code == 404


def test_people_join_by_themselves_and_namesakes_are_told_apart(visit):
    event, people = Event(visit(), []), [visit() for _ in range(4)]
    for person, name in zip(people, ["Anna", "anna", "Bo", "Cy"], strict=True):
        assert event.attempt("go_to_round", round=1) == "event_too_small"
        event.do("join", person, name=name)
        event.do("join", person, name=name)
    assert event.view()["can_draw_seats"]
    event.do("draw_seats")
    view = event.view(people[1])
    assert (sorted(view["seating"][2][0]), view["you"]["player"]) == (["Anna", "Bo", "Cy", "anna (2)"], 1)

    event.do("go_to_round", round=1)
    event.do("join", visit(), name="Late")
    seated = [[name for table in tables for name in table] for tables in event.view()["seating"]]
    assert ["Late" in names for names in seated] == [False, True, True]


@pytest.mark.parametrize("separator", ",;")
def test_a_spreadsheet_keeps_every_script_and_runs_no_name(visit, separator):
    plain = ["Zoë; Müller, jr.", 'דנה "ד"', "김민준"]
    formulas = ["=1+1", "+49", "-x", "@SUM(A1)", "\N{FULLWIDTH EQUALS SIGN}2"]
    rows = Event(visit(), plain + formulas).spreadsheet("standings", separator)
    assert [row["Name"] for row in rows] == plain + [f"'{name}" for name in formulas]


def test_downloading_merging_and_erasing_a_player_cover_events(visit):
    event, phone, laptop = Event(visit(), ["Ann", "Bo", "Cy", "Di"]), visit(), visit()
    event.claim(phone, 1)
    event.do("go_to_round", round=1)
    event.enter(1, [0, 1, 2, 3])
    points = event.points()
    assert [row["name"] for row in phone.get("/api/me/data")["event_entrants"]] == ["Bo"]
    assert [row["event"] for row in event.organiser.get("/api/me/data")["event_organisers"]] == [event.code]

    laptop.create("solo", computers=["casual"])
    phone.post("/api/sign-in", proof=laptop.post("/api/me/link")["code"])
    assert event.view(laptop)["you"]["player"] == 1
    laptop.post("/api/me/erase", player=laptop.get("/api/me")["id"])
    assert ([one["name"] for one in event.view()["players"]], event.points()) == (
        ["Ann", "#2", "Cy", "Di"],
        points,
    )

    event.organiser.post("/api/me/erase", player=event.organiser.get("/api/me")["id"])
    assert visit().request("GET", event.address).status_code == 404
