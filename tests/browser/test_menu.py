"""Walks the real menu: every page is two taps from every other, and no level has more than seven entries."""

import re

from playwright.sync_api import expect

from rummikub._server.routes import pages
from tests.browser.player import Player

MOST_ENTRIES = 7
# They mean nothing without the rest of a link.
LINKS_ONLY = {"/play", "/seat"}
PAGES = {
    route.path for route in pages.router.routes if route.endpoint is pages.page and "{" not in route.path
} - LINKS_ONLY

ENTRIES = "a, button, select, [type=checkbox], [role=radiogroup]"
SECTIONS = f"""(menu) => [...menu.querySelectorAll("section")].map((section) =>
  [...section.querySelectorAll("{ENTRIES}")]
    .map((entry) => (entry.closest("label") ?? entry).innerText.trim()))"""


def table_that_waits_for(visitor, friend):
    host = visitor.open("friends", name="Penguin")
    guest = friend.enter(host.view["code"])
    guest.do("join", name="Dolphin")
    host.do("start")
    return host.view["code"]


def open_menu(player):
    """Checks the menu's size, and returns the addresses that it links to."""
    player.press("Menu")
    menu = player.dialog.locator(".dialog-body")
    sections = menu.evaluate(SECTIONS)
    entries = [entry for section in sections for entry in section]
    assert max(len(sections), *map(len, sections)) <= MOST_ENTRIES, sections
    assert len(set(entries)) == len(entries) == menu.locator(ENTRIES).count()
    return set(
        menu.get_by_role("link").evaluate_all("(links) => links.map((link) => link.getAttribute('href'))")
    )


def test_every_page_is_two_taps_from_every_other_and_the_waiting_games_one(open_page, visit):
    visitor, page = visit(), open_page((360, 640))
    code = table_that_waits_for(visitor, visit())
    visitor.open("solo", computers=["beginner"])
    player = Player(page).skip_animations().become(visitor).visit(f"/t/{code}")
    assert open_menu(player) >= PAGES
    for address in sorted(PAGES, reverse=True):
        link = player.dialog.locator(f"a[href='{address}']")
        expect(link).to_be_in_viewport(ratio=1)
        link.click()
        expect(page).to_have_url(re.compile(rf"\d{address}(\?|$)"))
        expect(page.get_by_role("link", name="Games waiting for you: 1")).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("heading", level=1)).to_be_attached()
        assert open_menu(player) >= PAGES - ({"/"} if address == "/" else set()), address
        expect(player.dialog.get_by_label("Large print")).to_be_in_viewport(ratio=1)
        expect(player.dialog.get_by_label("Steady hands")).to_be_in_viewport(ratio=1)
    player.press("Settings")
    assert (
        0
        < page.get_by_role("dialog", name="Settings").locator(f".dialog-body :is({ENTRIES})").count()
        <= MOST_ENTRIES
    )


def test_the_game_has_a_section_of_its_own_and_nothing_is_offered_twice(phone, desktop):
    for page, expected in [
        (phone, ["Tile tracker", "Moves", "About this table", "Resign"]),
        (desktop, ["About this table", "Keyboard keys", "Resign"]),
    ]:
        player = Player(page).visit()
        assert "/" not in open_menu(player)
        expect(page.get_by_role("region", name="This game").get_by_role("button")).to_have_text(expected)
        player.press("New game")
        expect(page.get_by_role("dialog", name="Game settings")).to_be_visible()
        player.visit("/rules")
        open_menu(player)
        expect(page.get_by_role("link", name="Rules", exact=True)).to_have_attribute("aria-current", "page")
        expect(page.get_by_role("region", name="This game")).to_have_count(0)
    player.press("Play with friends")
    expect(page).to_have_url(re.compile("/t/"))


def test_the_menu_is_there_while_a_game_cannot_be_dealt_and_stays_open_when_it_is(phone, watch):
    watch.allow("Failed to load resource")
    phone.route("**/api/rooms", lambda route: route.abort())
    player = Player(phone).visit()
    assert open_menu(player) >= PAGES
    phone.unroute("**/api/rooms")
    expect(player.dialog.get_by_role("region", name="This game")).to_be_visible()
