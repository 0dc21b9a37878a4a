"""An outside program on the page."""

import re

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits_width
from tests.browser.player import Player
from tests.server.guests import bot_flag


def test_a_guest_is_chosen_marked_and_unrated_and_its_crash_is_told(open_page, start_server, tmp_path):
    server = start_server(bot_flag("crash", tmp_path))
    player = Player(open_page(PHONE, server=server)).skip_animations().visit()
    page = player.page
    player.press("Game settings")
    player.dialog.get_by_role("radio", name=re.compile(r"^crash .*guest.*not rated")).check()
    player.press("New game")
    expect(page.locator("[data-seat='1']")).to_contain_text("crash 1 (guest computer)")
    assert player.awaits_turn()
    player.end_turn("Draw")
    expect(page.locator(".callout")).to_contain_text("crash 2 crashed, so it draws instead.")
    # The longest and widest name must leave the notice's button on the screen.
    page.locator(".callout").evaluate("(notice) => notice.prepend('W'.repeat(24))")
    expect(page.locator(".callout button")).to_be_in_viewport(ratio=1)
    assert_fits_width(page)
    assert_accessible(page)

    assert player.awaits_turn()
    player.choose_from_menu("Resign")
    expect(player.dialog).to_contain_text("does not change your rating")
    player.press("Resign")
    player.scores.get_by_role("link", name="Review").click()
    expect(page.locator(".review-racks")).to_contain_text("crash 1 (guest computer)")
