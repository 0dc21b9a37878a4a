"""Languages, themes and the bars around the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, assert_accessible
from tests.browser.player import Player

CONTROLS_OUTSIDE_WINDOW = """() => [...document.querySelectorAll("header :is(button, select, li)")]
  .filter((control) => {
    const { left, right, width } = control.getBoundingClientRect();
    return width > 0 && (left < 0 || right > innerWidth);
  }).length"""


@pytest.mark.parametrize(
    ("locale", "invitation"),
    [
        ("de-AT", "Mit Freunden spielen"),
        ("nl-BE", "Speel met vrienden"),
        ("fr-CA", "Jouer entre amis"),
        ("es-MX", "Jugar con amigos"),
        ("he-IL", "משחק עם חברים"),
        ("ko-KR", "친구와 하기"),
        ("ja-JP", "Play with friends"),
    ],
)
def test_the_browser_chooses_the_language_and_the_bar_fits_every_screen(open_page, locale, invitation):
    page = open_page(locale=locale)
    player = Player(page).visit()
    for width, height in (DESKTOP, (1161, 700), (740, 1000), PHONE_ON_ITS_SIDE, PHONE, (320, 640)):
        page.set_viewport_size({"width": width, "height": height})
        expect(player.button(invitation)).to_be_in_viewport(ratio=1)
        expect(player.pool).to_be_in_viewport(ratio=1)
        assert page.evaluate(CONTROLS_OUTSIDE_WINDOW) == 0, width


def test_language_theme_and_sound_are_switched_in_the_menu_and_last(phone):
    player = Player(phone).practise("k1", "r4+r5+r6")
    player.press("Menu")
    assert_accessible(phone)
    player.press("Settings")
    assert_accessible(phone)
    phone.get_by_role("radio", name="Dark").check()
    phone.get_by_label("Sound").uncheck()
    phone.get_by_label("Language").select_option("he")
    root = phone.locator("html")
    expect(root).to_have_attribute("dir", "rtl")

    phone.reload()
    expect(root).to_have_attribute("lang", "he")
    expect(root).to_have_attribute("data-theme", "dark")
    four, six = (phone.locator(f"[data-tile={tile}]").bounding_box() for tile in ("r4", "r6"))
    assert four["x"] < six["x"]
    player.press("תפריט")
    player.press("הגדרות$")
    expect(phone.get_by_label("צלילים")).not_to_be_checked()


def test_the_game_and_its_dialogs_are_accessible_on_a_phone(phone):
    player = Player(phone).visit()
    player.awaits_turn()
    assert_accessible(phone)
    for entry in ("New game", "About this table", "Tile tracker", "Moves"):
        player.choose_from_menu(entry)
        expect(player.dialog).not_to_contain_text("Real tiles")
        assert_accessible(phone)
        phone.keyboard.press("Escape")
        expect(player.dialog).to_be_hidden()


def test_the_manifest_and_its_icons_are_served(desktop):
    desktop.goto("/")
    address = desktop.locator("link[rel=manifest]").get_attribute("href")
    manifest = desktop.request.get(address).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    types = {
        desktop.request.get(f"/static/{icon['src']}").headers["content-type"] for icon in manifest["icons"]
    }
    assert types == {"image/png"}
