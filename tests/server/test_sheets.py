"""Score sheets that are shared by link."""

import time

from rummikub._server.protocol.sheets import MOST_ROWS
from rummikub._server.storage import sheets
from tests.server.databases import connected, sql

FIRST = {"winner": 0, "scores": [42, -42, None]}
SHEET = {"revision": 1, "names": ["Ann", "<b>שרה", "민준"], "games": [FIRST], "by_wins": False}
STORED_IN_FORMAT_9 = (
    '{"revision":7,"names":["Ann","Zo\\u00eb"],"games":[{"winner":1,"scores":[-9,9]}],"by_wins":true}'
)


def test_a_link_follows_its_sheet_for_as_long_as_it_is_shared(visit, start_server, database):
    node = start_server(database=database)
    other_node = node if database.startswith("sqlite") else start_server(database=database)
    keeper, reader = visit(node), visit(other_node)
    shared = keeper.post("/api/sheets", **SHEET)
    path = f"/api/sheets/{shared['code']}"
    assert shared["link"] == f"{node.url}/score/{shared['code']}"
    assert reader.get(path.lower()) == SHEET

    channel = reader.channel(follow=shared["code"])
    later = SHEET | {"revision": 3, "games": [FIRST, FIRST]}
    assert keeper.post(path, **later) is None
    assert channel.receive() == "sheet"
    assert keeper.post(path, **SHEET | {"revision": 2}) is None
    for stranger in (reader, visit(node)):
        assert stranger.post(path, **SHEET | {"revision": 9})["code"] == "not_found"
        assert stranger.post(f"{path}/remove")["code"] == "not_found"
    assert reader.get(path) == later

    sql(database, "UPDATE sheets SET state = :state", state=STORED_IN_FORMAT_9)
    assert reader.get(path)["names"] == ["Ann", "Zoë"]
    assert "Ann" in keeper.request("GET", "/api/me/data").text
    keeper.post("/api/me/erase", player=keeper.get("/api/me")["id"])
    assert channel.receive() == "sheet"
    assert reader.get(path)["code"] == keeper.post(path, **later)["code"] == "not_found"

    first = keeper.post("/api/sheets", **SHEET)["code"]
    with connected(database) as db:
        (player,) = db.exec_driver_sql("SELECT player FROM sheets").one()
        sheet, now = sheets.load_sheet(db, first), time.time()
        codes = [sheets.add_sheet(db, player, sheet, now + day * 86_400) for day in range(sheets.MOST_SHEETS)]
        assert reader.get(f"/api/sheets/{first}")["code"] == "not_found"
        sheets.clear_old_sheets(db, now + (sheets.KEEP_DAYS + 1.5) * 86_400)
    assert {code for (code,) in sql(database, "SELECT code FROM sheets")} == set(codes[2:])


def test_the_longest_sheet_is_taken_and_a_wrong_one_is_explained(visit):
    keeper = visit()
    longest = {"names": ["👩" * 24] * 6, "games": [{"winner": 0, "scores": [9995, *[-1999] * 5]}] * MOST_ROWS}
    assert "link" in keeper.post("/api/sheets", **SHEET | longest)
    for change, cause in [
        ({"names": ["Ann"]}, "at least 2"),
        ({"names": ["Ann", "Ben", " "]}, "visible character"),
        ({"games": [FIRST] * (MOST_ROWS + 1)}, "at most 300"),
        ({"games": [FIRST, FIRST | {"winner": 3}]}, "game 2 needs a score for each name"),
        ({"games": [FIRST | {"scores": [1, 2, 3]}]}, "game 1 do not sum to zero"),
    ]:
        assert cause in keeper.post("/api/sheets", **SHEET | change)["message"]
