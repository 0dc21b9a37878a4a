import re

from playwright.sync_api import expect

from tests.browser.player import Player


def test_a_clock_of_days_and_no_bulb(phone):
    player = Player(phone).skip_animations().visit()
    bulb = phone.get_by_role("button", name="Hint")
    expect(bulb).to_be_visible()
    player.press("Game settings")
    player.dialog.get_by_text("House rules").click()
    player.dialog.get_by_label("Hints from the bulb").uncheck()
    player.dialog.get_by_label("Time per turn").select_option("Other…")
    player.dialog.get_by_label("Amount").fill("36")
    player.dialog.get_by_label("Unit").select_option("days")
    expect(player.dialog.get_by_label("Amount")).to_have_attribute("aria-invalid", "true")
    player.dialog.get_by_label("Unit").select_option("hours")
    player.press("New game")
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"1d 1[12]h"))
    expect(bulb).to_have_count(0)
