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


def test_a_tournament_at_40_seconds_with_a_joker_at_100_has_no_bulb(phone, visit):
    visitor = visit()
    player = Player(phone).skip_animations()
    player.become(visitor)
    player.visit()
    player.press("Game settings")
    player.dialog.get_by_role("radio", name="Tournament").check()
    player.dialog.get_by_text("House rules").click()
    player.dialog.get_by_label("Time per turn").select_option("40 seconds")
    player.dialog.get_by_label("A joker left on the rack").select_option("100")
    player.press("New game")
    expect(phone.get_by_role("timer").first).to_have_text(re.compile(r"0:[0-4]\d"))
    expect(phone.get_by_role("button", name="Hint")).to_have_count(0)
    rules = visitor.open("solo", computers=["casual"], resume=True).view["rules"]
    assert (rules["clock_seconds"], rules["joker_cost"], rules["bulb"]) == (40, 100, False)
