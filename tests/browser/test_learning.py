import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, assert_accessible, assert_fits_width
from tests.browser.hands import Mouse, Taps


def lay(hand, first, *others):
    hand.move(hand.on_rack(first), hand.new_set)
    for tile in others:
        hand.move(hand.on_rack(tile), hand.on_table(first))


def finish_step(hand):
    expect(hand.page.get_by_text("Now press Done")).to_be_visible()
    hand.button("Done").tap()
    hand.button("Next").tap()


def test_the_lesson_is_learned_by_doing(phone):
    hand = Taps(phone)
    phone.goto("/lesson")
    lay(hand, "r4", "r5", "r6")
    assert_accessible(phone)
    finish_step(hand)
    phone.reload()
    lay(hand, "k8", "b8", "o8")
    finish_step(hand)
    lay(hand, "r7", "r8", "r9")
    expect(hand.button("Done")).to_contain_text("24 / 30")
    lay(hand, "k2", "b2", "o2")
    finish_step(hand)
    hand.move(hand.on_rack("b6"), hand.on_table("b6"))
    finish_step(hand)
    hand.move(hand.on_rack("r5"), hand.on_table("j"))
    for tile in ("k9", "o9"):
        hand.move(hand.on_rack(tile), hand.on_table("j"))
    hand.button("Done").tap()
    expect(phone.get_by_text("Rummikub! Your rack is empty")).to_be_visible()
    phone.get_by_role("link", name="Play a game").tap()
    expect(hand.rack.locator("[data-tile]")).to_have_count(14)
    expect(phone.get_by_role("link", name="New here")).to_have_count(0)


def test_the_lesson_shows_a_step_and_takes_it_back(desktop):
    hand = Mouse(desktop)
    desktop.goto("/lesson")
    hand.move(hand.on_rack("r4"), hand.new_set)
    hand.button("Show me").click()
    hand.expect_table("r4 r5 r6")
    hand.button("Let me try").click()
    hand.expect_table("r4")


@pytest.mark.parametrize(
    ("size", "locale", "heading"), [(DESKTOP, "en", "House rules"), (PHONE, "he", "חוקי בית")]
)
def test_the_rules_page_is_readable_and_its_examples_can_be_tried(open_page, size, locale, heading):
    page = open_page(size, locale=locale)
    page.goto("/rules")
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    assert_fits_width(page)
    assert_accessible(page)
    page.locator(".rules-contents").get_by_role("link", name=heading).click()
    expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()
    example = page.locator(".rules-move a").nth(2)
    example.click()
    Mouse(page).expect_table("r4 r5 r6 r7 r8")
    page.go_back()
    expect(example).to_be_in_viewport()


def test_a_heading_keeps_its_own_line_on_a_phone_on_its_side(open_page):
    page = open_page(PHONE_ON_ITS_SIDE)
    page.goto("/lesson")
    heading, task = (page.locator(f".task-panel {part}").bounding_box() for part in ("h2", "p"))
    assert task["y"] >= heading["y"] + heading["height"]
