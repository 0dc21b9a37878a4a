"""Every screen, at every size and in every language, print and theme, can be read and used."""

from collections import defaultdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, TABLET, axe_violations
from tests.browser.player import Player
from tests.browser.test_my_games import play_a_tournament
from tests.coach.games import miss_a_win_and_finish
from tests.server.events import Event
from tests.visitors import house_rules

SMALLEST = (320, 568)
DESKTOP_AT_200_PERCENT = (640, 400)
# The smallest screen gets every language, and the others those with the longest words.
VIEWS = [
    ("large", SMALLEST, ["de", "fr"]),
    ("large", (390, 664), ["he"]),
    ("large", (844, 340), ["es"]),
    ("large", DESKTOP, ["nl"]),
    ("large", TABLET, ["de"]),
    ("normal", TABLET, ["de"]),
    ("normal", SMALLEST, ["de", "en", "es", "he", "ko", "nl", "fr"]),
    ("normal", (360, 560), ["de", "fr", "nl"]),
    ("normal", (390, 664), ["de"]),
    ("normal", (844, 340), ["de", "fr"]),
    ("normal", DESKTOP_AT_200_PERCENT, ["fr"]),
    ("normal", DESKTOP, ["fr", "en"]),
]
AUDITED = [("large", TABLET), ("normal", (390, 664))]
POSITION = "table=k4+r4+b4+o4,r9+j+r11&rack=b5+b6+r10+k1+k2+o13"
_FIND_FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
_RESTYLE = "async (rule) => { document.adoptedStyleSheets = [await new CSSStyleSheet().replace(rule)] }"


def lobby(visitor, *, computers=0, **rules):
    tab = visitor.open("friends", name="Penguin", rules=house_rules(**rules))
    tab.do("add_guest", name="Dolphin")
    for _ in range(computers):
        tab.do("add_computer", level="beginner")
    return tab


def full_lobby(visit):
    return lobby(visit(), computers=4, large_set=True).view


def invitation(visit):
    visit()
    return lobby(visit()).view


def shared_table_of_six(visit):
    tab = lobby(visit(), computers=4, large_set=True, clock_seconds=600)
    tab.do("start")
    return tab.view


def friend_away(visit):
    host = visit().open("friends", name="Penguin", rules=house_rules("tournament", clock_seconds=600))
    friend = visit().enter(host.view["code"])
    friend.do("join", name="Dolphin")
    host.do("start")
    if host.until(lambda view: view["game"])["game"]["to_move"] == 0:
        host.do("draw")
    friend.close()
    return host.view


def seat_link(visit):
    host = visit().open("friends", name="Penguin")
    friend = visit().enter(host.view["code"])
    friend.do("join", name="Dolphin")
    return friend.until(lambda view: view["seat_key"])


def moved_seat(visit):
    tab = lobby(visit(), computers=2, name="classic")
    tab.do("start")
    visit().request("POST", f"/api/rooms/{tab.view['code']}/seat", json={"key": tab.view["seat_key"]})
    return tab.view


def tournament(visit):
    return play_a_tournament(visit())[0].view


def missed_win(visit):
    return miss_a_win_and_finish(visit()).view


def history(visit):
    visitor = visit()
    lobby(visitor, computers=2)
    return play_a_tournament(visitor)[0].view


def own_profile(visit):
    visitor = visit()
    tab = visitor.open("solo", computers=["casual"])
    tab.do("draw")
    tab.await_turn()
    tab.do("resign")
    return visitor.post("/api/me", name="Penguin")


def shared_sheet(visit):
    names = ["Penguin", "Dolphin", "Großmutter Anneliese", "שרה", "민준", "Jo"]
    games = [{"winner": 0, "scores": [1000, *[-200] * 5]}]
    return visit().post("/api/sheets", revision=1, names=names, games=games, by_wins=True)


def club_night(visit):
    """With all that can wait for an organiser, who also plays."""
    names = ["Wilhelmina van der Westhuizen-Oosterhuis", "דנה", "김민준", *"ABCD"]
    event = Event(visit(), names, games=2, final=True)
    event.do("go_to_round", round=1)
    first, second, *_ = event.seats(1)
    event.claim(event.organiser, first)
    phone = event.claim(visit(), second)
    event.claim(visit(), second)
    for sums in ([0, 10, 20, 30], [100, 0, 200, 300]):
        event.enter(1, sums, phone)
    event.do("add_players", id="late", names=["Latecomer"])
    return event.view()


def club_night_for_a_guest(visit):
    visit()
    return club_night(visit)


def club_final(visit):
    event = Event(visit(), ["Wilhelmina Westhuizen", "דנה", *"ABC"], rounds=1, final=True)
    for number in (1, 2):
        event.do("go_to_round", round=number)
        event.enter(1, [0, 100, 200, 300][: len(event.seats(1))], at=number)
    event.do("finish")
    return event.view()


def screen(name, address, *steps, given=None):
    """A step is a selector: after `click ` it is clicked, and otherwise the screen is checked once it shows.

    `given` plays through the protocol, and returns a view that fills in the address. The page belongs to its
    first visitor.
    """
    return pytest.param(address, steps, given, id=name)


def button(name):
    return f"click role=button[name=/^{name}/]"


TABLE = "/t/{code}"
HOUSE_RULES = "click summary:has-text('House rules')"
DIALOG = "dialog:modal"
OWN_TURN = "[data-new-set]"

SCREENS = [
    screen("first game", "/", OWN_TURN, button("Menu"), DIALOG, button("About this"), ".standings"),
    screen("site settings", "/rules", button("Menu"), button("Settings"), DIALOG),
    screen("settings", "/", button("Game settings"), HOUSE_RULES, DIALOG),
    screen("panels", f"/play?{POSITION}", button("Tile tracker"), button("Moves"), OWN_TURN),
    screen("result", TABLE, "dialog.result", button("Change seats"), ".last-match", given=tournament),
    screen("lobby", TABLE, HOUSE_RULES, ".lobby", given=full_lobby),
    screen("invitation", TABLE, "#join-name", given=invitation),
    screen("seat link", "/seat#{code}.{seat_key}", ".card h2", given=seat_link),
    screen("shared", TABLE, ".show-rack", button("Show my"), OWN_TURN, given=shared_table_of_six),
    screen("friend away", TABLE, ".status .chip", button("Players"), DIALOG, given=friend_away),
    screen("moved seat", TABLE, ".seat-loss", given=moved_seat),
    screen("my games", "/games", ".final-ranking", given=history),
    screen("find", "/find", "form.search", button("Find a game"), ".search-ways"),
    screen(
        "me", "/me", button("Get a recovery"), DIALOG, button("I have"), button("Add a device"), ".qr-code"
    ),
    screen("profile", "/player/{id}", ".account-list li", given=own_profile),
    screen("new event", "/events", ".event-form"),
    screen("event", "/events/{code}", ".matters", button("Decide"), ".game-notes", given=club_night),
    screen("event's guest", "/events/{code}", ".name-choices", given=club_night_for_a_guest),
    screen("event's table", "/events/{code}/table/2", ".winners", given=club_night),
    screen("event's end", "/events/{code}", ".event-standings", given=club_final),
    screen("event in print", "/events/{code}/print", ".printed-round", given=club_night),
    screen("privacy", "/privacy", "main .card"),
    screen("lesson", "/lesson", OWN_TURN),
    screen("rules", "/rules", "main h2"),
    screen("solver", f"/solver?{POSITION}", "role=toolbar", button("Solve"), ".walkthrough-now"),
    screen("score sheet", "/score", HOUSE_RULES, ".name-fields"),
    screen("shared sheet", "/score/{code}", ".games-table", given=shared_sheet),
    screen("puzzle", "/puzzle?level=easy&seed=1", OWN_TURN),
    screen(
        "review",
        "/review/{game[result][game_id]}",
        ".review-card",
        button("Turn"),
        ".review-card",
        given=missed_win,
    ),
    screen("open a record", "/review", "main .card"),
]


def sweep(page, views=VIEWS):
    """Each fault of the present screen, with the views that show it. The page is never loaded again."""
    found = defaultdict(list)
    for print_size, (width, height), languages in views:
        page.set_viewport_size({"width": width, "height": height})
        faults_by_language = page.evaluate(_FIND_FAULTS, [print_size, languages])
        if (print_size, (width, height)) in AUDITED:
            faults_by_language[languages[-1]] += axe_violations(page, "best-practice")
        for language, faults in faults_by_language.items():
            for fault in faults:
                found[fault].append(f"{width}x{height} {language} {print_size}")
    return found


@pytest.mark.parametrize(("address", "steps", "given"), SCREENS)
def test_nothing_overlaps_or_is_cut_off_too_small_or_inaccessible(
    desktop, visit, watch, address, steps, given
):
    watch.allow("status of 409")
    player, visitors = Player(desktop).skip_animations(), []
    if given:
        view = given(lambda: visitors.append(visit()) or visitors[-1])
        address = address.format(**view)
        player.become(visitors[0])
    player.visit(address)
    report = []
    for step in steps:
        if step.startswith("click "):
            desktop.locator(step.removeprefix("click ")).last.click()
        else:
            expect(desktop.locator(step).first).to_be_visible()
            report += [f"[{step}] {fault} at {', '.join(places)}" for fault, places in sweep(desktop).items()]
    assert not report, "\n".join(["", *report])


def test_the_game_follows_the_browsers_text_size(desktop):
    desktop.context.new_cdp_session(desktop).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    player = Player(desktop).skip_animations().visit()
    expect(player.own_turn).to_be_visible()
    expect(desktop.locator("body")).to_have_css("font-size", "24px")
    assert player.button("Draw").evaluate("(key) => parseFloat(getComputedStyle(key).fontSize)") >= 24
    views = [(size, screen, ["de"]) for size in ("normal", "large") for screen in ((430, 900), DESKTOP)]
    assert sweep(desktop, views) == {}


def test_each_kind_of_fault_is_found(desktop):
    desktop.goto("/review")
    expect(desktop.locator("main .card").first).to_be_visible()
    for style, fault in [
        (
            ".bar h1 { max-width: 40px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }",
            "cut off",
        ),
        ("main p { position: absolute; top: 16px; left: 30% }", "overlap"),
        (".bar { position: fixed; top: 100%; width: 100% }", "off the screen"),
        ("main .button { width: 40px; white-space: nowrap }", "spills out"),
        ("main { position: fixed; inset: 0 }", "covered"),
        ("main { min-width: 330px }", "scrolls sideways"),
        ("main p { font-size: 17px }", "small text"),
        (".bar .button { min-height: 47px }", "small target"),
    ]:
        desktop.evaluate(_RESTYLE, f"body {style}")
        assert any(found.startswith(fault) for found in sweep(desktop, VIEWS[:1])), style
    desktop.evaluate(_RESTYLE, "[data-theme=dark] main p { color: #999 }")
    faults = sweep(desktop, [("large", TABLET, ["en"])])
    assert any(found.startswith("dark: color-contrast-enhanced") for found in faults)
