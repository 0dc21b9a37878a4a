"""A club's whole evening, with the standings worked out again on paper."""

import csv
import json
import re
from collections import Counter
from random import Random
from types import SimpleNamespace

import segno
from playwright.sync_api import expect

from rummikub._server.events.keys import table_key
from tests.browser.checks import PHONE, assert_accessible
from tests.browser.player import Player
from tests.server.databases import sql
from tests.server.events import Event

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Zoë", "דנה", "김민준", "=1+1", "Ann"]
LISTED = [*NAMES[:-1], "Ann (2)"]
ON_SCREENS = 4

_READ_WALL = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isUnreadable = (name) => name.scrollWidth > name.clientWidth
    || name.getBoundingClientRect().bottom > innerHeight || parseFloat(getComputedStyle(name).fontSize) < 24;
  return {
    seats: all(".projector-names li").map((row) => [...row.children].map((part) => part.textContent)),
    ranked: all(".event-standings .seat-name").map((name) => name.textContent),
    unreadable: all(".seat-name > bdi").filter(isUnreadable).map((name) => name.textContent),
  };
}"""


class Paper:
    def __init__(self):
        self.wins, self.points = Counter(), Counter()

    def note(self, winner, paid):
        self.wins[winner] += 1
        self.points[winner] += sum(paid.values())
        self.points.subtract(paid)

    def rows(self):
        merit = {name: (self.wins[name], self.points[name]) for name in LISTED}
        rank = {name: 1 + sum(other > merit[name] for other in merit.values()) for name in LISTED}
        return [(rank[name], name, *merit[name]) for name in sorted(LISTED, key=rank.get)]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def card(page, table):
    return page.locator(f"[data-table='{table}']")


def seated(page, table):
    return card(page, table).locator(".seat-name").all_inner_texts()


def type_in(page, winner, paid):
    page.locator(".winners").get_by_role("button", name=winner, exact=True).click()
    for field, rack in zip(page.locator("input[name^=rack-]").all(), paid.values(), strict=True):
        field.fill(str(rack))


def fill_in(page, winner, paid):
    type_in(page, winner, paid)
    press(page, "Save the game")


def scan(organiser, server, code, table):
    """The link in a table's QR code."""
    ((state,),) = sql(server.database, "SELECT state FROM events WHERE code = :code", code=code)
    key = table_key(SimpleNamespace(secret=json.loads(state)["secret"]), table)
    link = f"{server.url}/events/{code}/table/{table}#{key}"
    modules = re.compile(r'stroke="#000" d="([^"]+)"')
    shown = organiser.request.get(f"/api/events/{code}/tables/{table}/qr.svg").text()
    assert modules.search(shown)[1] == modules.search(segno.make_qr(link, mask=2).svg_inline(border=3))[1]
    return link


def play_on_screens(names, people, phone, code):
    """Each draws once, and all but one resign. `people` lacks whoever has the phone."""
    tabs = {
        name: people[name].enter(people[name].post(f"/api/events/{code}/room")["code"])
        for name in names
        if name in people
    }
    first = next(iter(tabs.values()))
    for turn in range(len(names) + 1):
        for tab in tabs.values():
            tab.until(lambda view, tab=tab, turn=turn: view["game"] and len(tab.turns) == turn)
        if turn < len(names):
            tab = tabs.get(names[first.game["to_move"]])
            tab.do("draw") if tab else phone.end_turn("Draw")
    winner = next((name for name in names if name not in tabs), names[0])
    paid = {}
    for name, tab in tabs.items():
        if name != winner:
            paid[name] = sum(30 if tile == "j" else int(tile[1:]) for tile in tab.game["hand"]["rack"])
            while tab.attempt("resign") == "stale":
                pass
    return winner, {name: max(30, rack) for name, rack in paid.items()}


def shown_standings(page):
    rows = page.locator(".event-standings tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.firstChild.textContent))"
    )
    return [
        (int(rank), name, int(wins), int(points.replace("\N{MINUS SIGN}", "-")))
        for rank, name, wins, points, _ in rows
    ]


def test_fourteen_people_play_three_rounds(desktop, open_page, visit, server):
    paper, random = Paper(), Random(1)
    desktop.goto("/events")
    desktop.get_by_label("Players").fill(
        "\n\n".join(f"{at}. {name}" for at, name in enumerate(NAMES, start=1))
    )
    desktop.reload()
    press(desktop, "Create the event")
    card(desktop, ON_SCREENS).get_by_role("combobox").select_option(label="Screens")
    expect(card(desktop, ON_SCREENS).get_by_text("No device yet")).to_be_visible()
    code = desktop.url.rpartition("/")[2]
    wall, at_table = open_page((1920, 1080)), open_page(PHONE)
    wall.goto(f"/events/{code}/projector")

    own_name, leaver = seated(desktop, ON_SCREENS)[0], seated(desktop, 1)[0]
    phone = Player(open_page(PHONE)).skip_animations().visit(f"/events/{code.lower()}")
    press(phone.page, own_name)
    people = {name: visit() for name in LISTED if name != own_name}
    for name, person in people.items():
        person.post(f"/api/events/{code}", type="claim_name", player=LISTED.index(name))
    expect(phone.page.locator(".own-table")).to_have_text(f"Table {ON_SCREENS}")

    for number in (1, 2, 3):
        press(desktop, f"Start round {number}")
        expect(desktop.get_by_text(f"Round {number} of 3")).to_be_visible()
        expect(wall.get_by_text(f"Round {number} of 3")).to_be_visible()
        tables = {table: seated(desktop, table) for table in (1, 2, 3, 4)}
        assert tables == {table: seated(wall, table) for table in tables}
        assert sorted(name for names in tables.values() for name in names) == sorted(
            name for name in LISTED if number == 1 or name != leaver
        )
        for table, names in tables.items():
            if table == ON_SCREENS:
                paper.note(*play_on_screens(names, people, phone, code))
                continue
            if own_name in names:
                expect(phone.page.locator(".own-table")).to_have_text(f"Table {table}")
            winner = random.choice(names)
            paid = {name: random.randrange(1, 80) for name in names if name != winner}
            paper.note(winner, paid)
            is_mistyped = (number, table) == (2, 1)
            at_table.goto(scan(desktop, server, code, table))
            fill_in(at_table, winner, {name: rack + 100 * is_mistyped for name, rack in paid.items()})
            expect(card(desktop, table).get_by_text("Not confirmed")).to_be_visible()
            if is_mistyped:
                card(desktop, table).get_by_role("button", name="Score sheet").click()
                press(desktop, "Correct game 1")
                fill_in(desktop, winner, paid)
                won = sum(paid.values())
                expect(at_table.locator(".game-notes")).to_contain_text(
                    re.compile(rf"Before.*\+{won + 100 * len(paid)}.*organiser.*\+{won}")
                )
                press(desktop, "Close")
        expect(desktop.get_by_text("Tables finished: 4 of 4")).to_be_visible()
        press(desktop, "Confirm all results")
        expect(desktop.get_by_text("Not confirmed")).to_have_count(0)
        if number == 1:
            desktop.get_by_role("radio", name="Players").check()
            desktop.locator(".player-choices").get_by_text(leaver, exact=True).click()
            press(desktop, "Has left, or did not come")
            expect(desktop.get_by_role("heading", name="13 players")).to_be_visible()
            desktop.get_by_role("radio", name="Tables").check()

    press(desktop, "Finish the event")
    for page in (desktop, wall, phone.page):
        expect(page.get_by_text("Finished", exact=True)).to_be_visible()
        expect(page.locator(".event-standings")).to_be_visible()
        assert shown_standings(page) == paper.rows()
    with desktop.expect_download() as download:
        desktop.get_by_role("link", name="Standings (CSV)").click()
    _, *rows = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [row[:4] for row in rows] == [
        [str(cell).replace("=", "'=") for cell in row] for row in paper.rows()
    ]

    desktop.goto("/events")
    expect(desktop.get_by_role("link", name="Club night")).to_have_attribute("href", f"/events/{code}")


def test_a_no_show_a_flat_phone_two_results_and_a_tie_for_the_final(open_page, visit, server):
    event = Event(visit(), list("ABCDEFGH"), rounds=1, final=True)
    event.do("go_to_round", round=1)
    address = f"/events/{event.code}"
    tablet, phone, spare = open_page(), open_page(PHONE), open_page(PHONE)
    tablet.goto(event.organiser.post(f"{event.address}/link")["link"])
    press(tablet, event.view()["seating"][0][1][0])
    press(tablet, "Has left, or did not come")
    expect(card(tablet, 2).locator(".seat-name")).to_have_count(3)

    winner, *losers = seated(tablet, 1)
    event.claim(visit(), event.seats(1)[0])
    phone.goto(address)
    press(phone, winner)
    press(phone, "Ask the organiser")
    press(tablet, "Allow")
    expect(phone.locator(".own-table")).to_have_text("Table 1")

    press(phone, "Score sheet")
    spare.goto(scan(tablet, server, event.code, 1))
    type_in(phone, winner, dict.fromkeys(losers, 20))
    fill_in(spare, winner, dict.fromkeys(losers, 10))
    expect(phone.get_by_text("Someone has just entered this game")).to_be_visible()
    press(phone, "Save the game")
    press(tablet, "Decide")
    press(tablet, "Use the second")
    expect(spare.locator(".game-notes")).to_contain_text(re.compile(r"Before.*\+30.*Counts.*\+60"))
    press(tablet, "Close")

    event.enter(2, [0, 5, 50])
    expect(tablet.get_by_text("Tables finished: 2 of 2")).to_be_visible()
    press(tablet, "Start the final")
    expect(tablet.get_by_role("dialog")).to_contain_text(
        re.compile(r"\W+(and\W+)?".join(sorted(losers)) + r"\W+are level")
    )
    press(tablet, "Go ahead")
    expect(phone.locator(".own-seat")).to_contain_text("FinalTable 1")

    phone.goto(event.organiser.post(f"{event.address}/link")["link"])
    expect(phone.get_by_role("button", name="Finish the event")).to_be_visible()


def test_the_projector_shows_all_of_200_players_in_turn_and_the_leaders_throughout(open_page, visit):
    names = [f"Annemarie Meyer {number}" for number in range(200)]
    event = Event(visit(), names)
    event.do("go_to_round", round=1)
    event.enter(50, [0, 10, 20, 30])
    view = event.view()
    wall = open_page((1920, 1080))
    wall.clock.install()
    wall.goto(f"/events/{event.code}/projector")
    expect(wall.locator(".event-standings")).to_be_visible()
    assert_accessible(wall)
    seats, ranked = set(), set()
    for _ in range(15):
        page = wall.evaluate(_READ_WALL)
        assert page["unreadable"] == []
        assert page["ranked"][0] == view["seating"][0][49][0]
        seats.update(map(tuple, page["seats"]))
        ranked.update(page["ranked"])
        wall.clock.fast_forward(8000)
    assert seats == {(name, str(at)) for at, table in enumerate(view["seating"][0], 1) for name in table}
    assert ranked == set(names)
