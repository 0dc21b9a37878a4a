"""An event's tables on screens."""

from rummikub._server.storage.schema import metadata
from tests.server.databases import sql
from tests.server.events import Event
from tests.server.playing import catch_up, column


def sit_down(event, people):
    tabs = [event.sit_down(person) for person in people]
    for tab in tabs:
        tab.until(lambda view: view["phase"] == "playing" and any(column(view, "yours")))
    return tabs


def draw_round(tabs):
    for _ in tabs:
        catch_up(tabs)
        tabs[tabs[0].game["to_move"]].do("draw")
    catch_up(tabs)


def all_but_the_first_resign(tabs):
    draw_round(tabs)
    for tab in tabs[1:]:
        tab.do("resign")
        catch_up(tabs)
    return tabs[0].until(lambda view: view["phase"] == "over")["game"]["result"]["scores"]


def test_a_no_show_a_flat_phone_and_a_leaver(visit):
    event = Event(visit(), 4, games=2, on_screens=True)
    event.do("go_to_round", round=1)
    *seats, no_show = event.seats(1)
    people = [event.claim(visit(), seat) for seat in seats]
    waiting = event.sit_down(people[0])
    assert waiting.view["phase"] == "lobby"
    event.do("set_left", player=no_show, has_left=True)
    waiting.until(lambda view: view["event"]["is_closed"])
    tabs = sit_down(event, people)
    assert tabs[0].attempt("resign") == "wrong_phase"

    borrowed, rack = event.claim(visit(), seats[1]), tabs[1].game["hand"]["rack"]
    assert borrowed.post(f"{event.address}/room")["code"] == "not_at_table"
    event.do("free_name", player=seats[1], is_asked_for=True)
    tabs[1].until(lambda view: view["game"]["hand"] is None)
    people[1], (tabs[1],) = borrowed, sit_down(event, [borrowed])
    assert tabs[1].game["hand"]["rack"] == rack

    draw_round(tabs)
    event.do("set_left", player=seats[2], has_left=True)
    for tab in tabs:
        tab.until(lambda view: view["game"]["resigned"][2])
    tabs[1].do("resign")
    first = tabs[1].game["result"]["scores"]
    assert tabs[1].attempt("next_game") == "wrong_phase"
    second = all_but_the_first_resign(sit_down(event, people[:2]))
    assert event.points() == {
        seats[0]: first[0] + second[0],
        seats[1]: first[1] + second[1],
        seats[2]: first[2],
    }
    assert people[0].post(f"{event.address}/room")["code"] == "event_moved_on"


def test_a_result_arrives_once_through_a_crash_and_on_every_node(visit, start_server, database):
    nodes = [start_server(database=database) for _ in range(1 if database.startswith("sqlite") else 2)]
    event = Event(visit(nodes[0]), 5, games=2, on_screens=True)
    event.do("switch_table", round=1, table=1, on_screens=False)
    event.do("go_to_round", round=1)
    event.enter(1, [0, 4, 5])
    seats, watcher = event.seats(2), visit(nodes[-1])
    people = [event.claim(visit(node), seat) for node, seat in zip([nodes[0], nodes[-1]], seats, strict=True)]
    first = all_but_the_first_resign(sit_down(event, people))
    before = event.view(watcher)

    nodes[0].kill()
    nodes[0].start()
    assert event.view()["standings"] == before["standings"]
    channel, tabs = watcher.channel(event.code), [event.sit_down(person) for person in people]
    tabs[0].do("next_game")
    second = all_but_the_first_resign(tabs)
    assert channel.receive() == "event"
    assert event.view(watcher)["tables"][0][1]["points"] == [
        a + b for a, b in zip(first, second, strict=True)
    ]
    assert [game["result"]["source"] for game in event.games(2)] == ["screen", "screen"]
    assert sorted(event.points().values()) == sorted([9, -4, -5, first[0] + second[0], first[1] + second[1]])


def test_the_name_of_an_erased_player_is_stored_nowhere(visit, server):
    event = Event(visit(), ["Ann", "Bo", "Cy", "Quetzalina"], on_screens=True)
    event.do("go_to_round", round=1)
    people = {seat: event.claim(visit(), seat) for seat in event.seats(1)}
    all_but_the_first_resign(sit_down(event, list(people.values())))
    points = event.points()

    def tables_with_the_name():
        tables = {name: sql(server.database, f"SELECT * FROM {name}") for name in metadata.tables}
        return {name for name, rows in tables.items() if "Quetzalina" in str([*map(tuple, rows)])}

    assert {"event_entrants", "rooms"} <= tables_with_the_name()
    people[3].post("/api/me/erase", player=people[3].get("/api/me")["id"])
    assert (tables_with_the_name(), event.points()) == (set(), points)
