"""The address bar, Back and other tabs."""

from playwright.sync_api import expect

from tests.browser.player import Player


def scroll_to(page, top):
    page.evaluate("(top) => scrollTo(0, top)", top)
    page.wait_for_function("(top) => history.state?.scrollY === top", arg=top)


def expect_scrolled_to(page, top):
    page.wait_for_function("(top) => scrollY === top", arg=top)


def test_back_and_a_reload_return_to_the_place_on_a_long_page(phone):
    phone.goto("/rules")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Rules")
    scroll_to(phone, 900)
    phone.locator("header a").dispatch_event("click")
    Player(phone).awaits_turn()
    phone.go_back()
    expect_scrolled_to(phone, 900)
    phone.reload()
    expect_scrolled_to(phone, 900)


def test_a_change_after_the_hash_is_followed(desktop, watch):
    watch.allow("Failed to load resource")
    desktop.goto("/seat#broken")
    expect(desktop.get_by_role("alert")).to_contain_text("seat link")
    desktop.goto("/seat#NOSUCH.key")
    expect(desktop.get_by_role("alert")).to_contain_text("no table with this code")
    desktop.go_back()
    expect(desktop.get_by_role("alert")).to_contain_text("seat link")


def test_a_choice_in_one_tab_reaches_the_other(desktop):
    first = Player(desktop).visit("/rules")
    second = Player(desktop.context.new_page()).visit("/rules")
    first.choose_from_menu("Settings")
    desktop.get_by_role("radio", name="Dark").check()
    expect(second.page.locator("html")).to_have_attribute("data-theme", "dark")
