"""Strangers find each other, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible
from tests.browser.player import Player
from tests.server.databases import sql
from tests.servers import wait_until

TABLE = re.compile(r"/t/\w+$")


def entry_of(page):
    return page.request.get("/api/queue").json()["entry"]


def test_two_new_visitors_play_resign_rematch_and_meet_again(open_page, start_server):
    server = start_server()
    ann, ben = (Player(open_page(size, server=server)).skip_animations() for size in (DESKTOP, PHONE))
    ann.visit("/find?seats=2")
    expect(ann.button("Stop searching")).to_be_visible()
    expect(ann.page.get_by_text("Nobody else is waiting")).to_be_visible()
    assert_accessible(ann.page)
    first = entry_of(ann.page)["id"]
    ann.visit("/find?seats=2")
    expect(ann.page).to_have_url(re.compile("/find$"))
    assert entry_of(ann.page)["id"] == first

    ben.visit("/find?seats=2")
    expect(ben.page).to_have_url(TABLE)
    expect(ann.page).to_have_url(ben.page.url)
    wait_until(lambda: entry_of(ann.page) is None)
    wait_until(lambda: ann.own_turn.is_visible() or ben.own_turn.is_visible())
    for player in (ann, ben) if ann.own_turn.is_visible() else (ben, ann):
        expect(player.own_turn).to_be_visible()
        player.end_turn("Draw")

    ann.press("Players")
    expect(ann.button("Report the name")).to_have_count(1)
    expect(ann.dialog.get_by_label("Name", exact=True)).to_have_count(0)
    expect(ann.button("Leave").or_(ann.page.locator("[data-invite]"))).to_have_count(0)
    ann.press("Resign")
    expect(ann.dialog).to_contain_text("counts as a loss")
    ann.press("Resign")
    expect(ben.scores).to_contain_text("You win")
    ann.press("Rematch")
    expect(ann.scores).to_contain_text("Waiting for")
    expect(ben.scores).to_contain_text("would like a rematch")
    ben.press("Rematch")
    for player in (ann, ben):
        expect(player.scores).to_have_count(0)
        expect(player.rack_tiles).to_have_count(14)

    ben.choose_from_menu("Resign")
    ben.press("Call it off")
    expect(ann.page.get_by_role("main")).to_contain_text("called the game off")
    expect(ann.page.get_by_role("link", name="Find another game")).to_be_visible()

    ann.choose_from_menu("Find a game")
    ben.choose_from_menu("Find a game")
    ann.press("Invite")
    expect(ann.page.locator(".invited")).to_contain_text("has not answered yet")
    ben.press("Decline")
    expect(ann.page.locator(".invited")).to_contain_text("is not coming")
    ann.page.go_back()
    ann.press("Invite")
    expect(ann.page.locator(".invited")).to_contain_text("has not answered yet")
    ben.press("Accept")
    expect(ann.page.locator(".player-row")).to_have_count(2)
    expect(ann.page.locator(".invited")).to_have_count(0)
    players, leave = (ben.page.get_by_text(text).bounding_box() for text in ("2/4", "Leave the table"))
    assert players["y"] < leave["y"]
    ann.page.get_by_label("Who may join").select_option("locked")
    late = Player(open_page(server=server)).visit(ann.page.url)
    expect(late.page.get_by_text("takes no more players")).to_be_visible()
    expect(late.button("Join")).to_have_count(0)

    ben.visit("/find").press("Open a table")
    expect(ben.page.get_by_label("Who may join")).to_have_value("listed")
    late.visit("/find").press("Sit down")
    expect(ben.page.locator(".player-row")).to_have_count(2)


def test_a_search_goes_on_behind_a_solo_game_and_waits_for_a_drag_to_end(open_page, start_server, visit):
    server = start_server()
    page = open_page(server=server)
    player = Player(page).skip_animations().visit("/find?seats=2")
    page.get_by_role("link", name="Play alone meanwhile").click()
    player.press("Stop searching")
    wait_until(lambda: entry_of(page) is None)
    expect(page.locator(".search-sign")).to_have_count(0)

    player.choose_from_menu("Find a game")
    player.press("Find a game")
    page.get_by_role("link", name="Play alone meanwhile").click()
    expect(player.rack_tiles).to_have_count(14)
    page.reload()
    expect(page.locator(".search-sign")).to_contain_text("Looking for players")
    expect(player.rack_tiles).to_have_count(14)
    rack = sorted(player.rack())
    player.rack_tiles.first.hover()
    page.mouse.down()
    player.rack_tiles.last.hover(force=True)

    stranger = visit(server)
    stranger.channel()
    stranger.post("/api/queue", id="first", name="Ben")
    expect(page.locator(".search-sign")).to_contain_text("Game found")
    page.wait_for_timeout(1200)
    assert not TABLE.search(page.url)
    page.mouse.up()
    expect(page).to_have_url(TABLE)
    expect(page.locator(".seat", has_text="Ben")).to_be_visible()
    expect(page.locator(".search-sign")).to_have_count(0)

    page.go_back()
    expect(player.button("Play with friends")).to_be_visible()
    expect(player.rack_tiles).to_have_count(14)
    assert sorted(player.rack()) == rack


def test_a_search_says_that_it_ran_out_and_ignores_what_another_device_found(open_page, start_server, visit):
    server = start_server()
    owner, page = visit(server), open_page(PHONE, server=server)
    player = Player(page).become(owner).visit("/find?seats=4&pace=days")
    expect(player.button("Stop searching")).to_be_visible()
    assert page.get_by_role("checkbox").bounding_box()["width"] < 80
    sql(server.database, "UPDATE queue SET ends_at = joined_at + 50")
    page.reload()
    expect(player.button("Stop searching")).to_be_visible()
    sql(server.database, "UPDATE queue SET ends_at = joined_at")
    player.visit("/rules")
    expect(page.locator(".search-sign")).to_contain_text("The search ran out")
    page.get_by_role("link", name="Search again").click()
    expect(page.get_by_role("main")).to_contain_text("Up to four players")
    assert entry_of(page)["pace"] == "days"
    player.press("Stop searching")
    expect(player.button("Find a game")).to_be_visible()
    expect(page.locator(".search-sign")).to_have_count(0)

    page.goto("about:blank")
    owner.post("/api/queue", id="elsewhere", name="Ann")
    owner.post("/api/queue/computers", id="elsewhere")
    wait_until(lambda: entry_of(page)["room"])
    player.visit("/find")
    expect(page.get_by_text("Nobody else is waiting")).to_be_visible()
    expect(player.button("Find a game")).to_be_visible()
    assert page.evaluate("localStorage['rummikub.search']") == '{"version":1,"value":null}'
