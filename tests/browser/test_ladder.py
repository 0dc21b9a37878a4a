"""Choosing opponents, the rating, and giving up."""

import json
import re

from playwright.sync_api import expect

from rummikub._players.cast import CAST
from tests.browser.checks import assert_accessible, assert_fits_width
from tests.browser.player import Player
from tests.visitors import house_rules

SMALL_PHONE = (320, 568)


def draw_once(player):
    assert player.awaits_turn()
    player.end_turn("Draw")
    assert player.awaits_turn()


def resign(player):
    player.choose_from_menu("Resign")
    expect(player.dialog).to_contain_text("counts as a loss, for your rating too")
    player.press("Resign")


def asked(player, address):
    return player.page.request.get(address).json()


def test_resigning_is_a_quiet_loss_that_moves_the_rating_and_the_opponents(open_page):
    player = Player(open_page(SMALL_PHONE)).skip_animations().visit()
    page = player.page
    draw_once(player)
    expect(page.locator("[data-seat='1']")).to_contain_text(re.compile(r"Radio 1 \(computer\)"))
    resign(player)

    expect(player.scores).to_contain_text("You have resigned")
    expect(player.scores).to_contain_text("Fair deal verified")
    (game,) = asked(player, "/api/rating")["history"]
    expect(player.scores).to_contain_text(f"Your rating {game['rating']} \N{MINUS SIGN}{-game['change']}")
    assert not re.search("Rummikub!|hash|seal|SHA", player.scores.inner_text())

    player.press("Next game")
    expect(page.locator("[data-seat='1']")).not_to_contain_text("Radio")
    player.press("Game settings")
    expect(player.dialog.get_by_role("radio", name="Match me")).to_be_checked()
    expect(player.dialog.locator(".rung .portrait")).to_have_count(len(CAST))
    expect(player.dialog.locator(".standing")).to_have_text(f"You are about here {game['rating']}")
    assert_accessible(page)

    page.goto("/games")
    expect(page.get_by_role("img", name=f"to {game['rating']}")).to_be_visible()
    page.get_by_text("Against each computer").click()
    expect(page.get_by_role("row", name="Radio (computer)").get_by_role("cell").first).to_have_text("1")
    assert_fits_width(page)
    assert_accessible(page)


def test_a_game_is_only_called_off_before_the_first_turn_and_lost_after_it(desktop):
    player = Player(desktop).skip_animations().visit()
    player.choose_from_menu("Resign")
    expect(player.dialog).to_contain_text("only called off")
    dealt = player.rack()
    player.press("Call it off")
    while player.rack() == dealt:
        desktop.wait_for_timeout(20)
    draw_once(player)
    assert asked(player, "/api/games")["past"] == []

    desktop.get_by_label("Computers").select_option("1")
    expect(player.dialog).to_contain_text("counts as a loss")
    player.press("New game")
    expect(desktop.locator("[data-seat]")).to_have_count(2)
    assert len(asked(player, "/api/games")["past"]) == 1


def test_a_mixed_table_is_kept_over_match_me(desktop):
    player = Player(desktop).skip_animations().visit()
    player.press("Game settings")
    expect(player.dialog).to_contain_text("No computer sees a hidden tile")
    player.dialog.get_by_text("Mix the table").click()
    player.dialog.get_by_label("Level of Computer 1").select_option("beginner")
    player.press("New game")
    expect(desktop.get_by_label("Level", exact=True)).to_have_value("null")
    draw_once(player)
    resign(player)
    player.press("Next game")
    expect(player.scores).to_have_count(0)
    expect(desktop.locator(".seat .given-name")).to_have_text(["Toaster", "Radio"])


def test_a_visitor_from_before_match_me_gets_it_in_the_room_that_they_left(desktop):
    setup = {"computers": ["casual", "casual"], "rules": house_rules()}
    desktop.request.post("/api/rooms", data={"kind": "solo", **setup})
    stored = json.dumps({"version": 1, "value": setup})
    desktop.add_init_script(f"localStorage['rummikub.setup'] = {stored!r}")
    Player(desktop).visit()
    expect(desktop.get_by_label("Level")).to_have_value("match")


def test_a_computer_greets_after_its_turn_is_shown_unless_muted(open_page):
    for is_muted in (False, True):
        page = open_page()
        page.clock.install()
        player = Player(page).practise("k1+b9")
        if is_muted:
            player.choose_from_menu("Settings")
            page.get_by_label("Show reactions").uncheck()
            player.press("Close")
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        player.press("Draw")
        bubble = page.locator("[data-seat='1'] .bubble")
        expect(player.button("Skip")).to_be_visible()
        page.clock.run_for(150)
        expect(bubble).to_be_empty()
        player.press("Skip")
        expect(player.own_turn).to_be_visible()
        page.clock.run_for(500)
        expect(bubble).to_have_text("" if is_muted else "Radio (computer): Hello!")


def test_at_a_shared_device_one_resigns_and_the_others_play_on(desktop):
    code = desktop.request.post("/api/rooms", data={"kind": "friends", "name": "Ann"}).json()["code"]
    player = Player(desktop).skip_animations().visit(f"/t/{code}")
    player.press("Add a person")
    expect(desktop.locator(".player-row")).to_have_count(2)
    player.press("Add a computer")
    expect(desktop.locator(".player-row")).to_have_count(3)
    player.press("Start")
    player.press("Show")
    player.end_turn("Draw")
    player.choose_from_menu("Resign")
    player.press("Ann")
    expect(player.dialog).to_contain_text(re.compile("Does Ann give up.*does not change your rating"))
    player.press("Resign")
    expect(desktop.locator("[data-seat='0']")).to_contain_text("resigned")
    expect(desktop.locator("[data-seat='1']")).to_have_attribute("aria-current", "true")
    player.press("Moves")
    expect(desktop.locator(".moves li").first).to_contain_text("Ann resigned")
