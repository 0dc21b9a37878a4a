import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, assert_accessible, assert_fits_width
from tests.browser.hands import Hand
from tests.coach.games import SAMPLE, miss_a_win_and_finish
from tests.visitors import Visitor


def at_the_page(page, server, play):
    """Plays a game through the protocol, and makes the page the same visitor. Returns the room's code."""
    visitor = Visitor(server)
    code = play(visitor).view["code"]
    visitor.close()
    name, value = visitor.headers["Cookie"].split("=")
    page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
    return code


def open_file(page, content):
    page.goto("/review")
    page.locator("input[type=file]").set_input_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": content}
    )


def test_a_finished_game_is_reviewed_and_its_missed_win_practised(desktop, server):
    page, hand = desktop, Hand(desktop)
    page.goto(f"/t/{at_the_page(page, server, miss_a_win_and_finish)}")
    page.get_by_role("link", name="Review").click()
    card = page.locator(".review-card")
    expect(card).to_contain_text(re.compile("Turn 1 .*Mistake.*You could have gone out here"))
    expect(page.get_by_text(re.compile("drawn tiles helped")).first).to_be_visible()
    rack = page.locator(".review-rack[aria-current] .still-set")
    expect(rack).to_have_accessible_name(re.compile("^red 3\\W+(and )?red 7$"))
    assert rack.locator(".still-tile").first.bounding_box()["width"] >= 36
    expect(page.locator(".timeline-level").first).to_have_text("0")
    expect(page.locator(".timeline-turn").first).to_have_text("Turn")
    expect(page.locator(".review-racks .lit")).to_have_count(0)

    hand.button("Show that move").click()
    hand.expect_table("r3 r4 r5 r6 r7")
    steps = page.get_by_role("link", name="Step by step")
    expect(steps).to_have_attribute("href", "/solver?table=r4+r5+r6&rack=r3+r7&step=0")
    hand.button("Back to the position").click()
    hand.expect_table("r4 r5 r6")
    page.keyboard.press("ArrowRight")
    expect(card).to_contain_text("Turn 2 Radio (computer)")
    page.keyboard.press("Home")
    expect(card).to_contain_text("The deal")
    hand.button("Next turn").click()
    hand.button("Try it yourself").click()
    hand.expect_rack("r3 r7")
    expect(hand.button("Draw")).to_be_enabled()
    expect(page.get_by_text("Up to 2 tiles can be laid here")).to_be_visible()
    page.get_by_role("link", name="Review").click()
    expect(card).to_contain_text("Turn 1 ")

    page.goto("/puzzle")
    hand.button("More puzzles").click()
    page.get_by_role("link", name="2 tiles").click()
    expect(page.get_by_role("heading", name="Find the win")).to_be_visible()
    hand.expect_rack("r3 r7")


def test_a_record_opens_fills_in_its_estimates_downloads_and_is_shared_by_link(phone, open_page):
    open_file(phone, SAMPLE.read_text().replace("\n", "\r\n").encode("utf-16"))
    expect(phone.locator(".review-card")).to_contain_text("Turn 45")
    moments = ["Turn 45 Mistake", re.compile("Turn 37 Estimated mistake.*4 such turns in a row"), "Turn 49"]
    expect(phone.locator(".review-moment")).to_contain_text(moments)
    expect(phone.get_by_role("progressbar")).to_have_count(0)
    expect(phone.locator(".review-rack")).to_have_count(4)
    assert_fits_width(phone)
    assert_accessible(phone)
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Download").tap()
    assert download.value.path().read_text() == SAMPLE.read_text()

    phone.get_by_role("slider").fill("29")
    expect(phone).to_have_url(re.compile(r"\?turn=29#record="))
    friend = open_page()
    friend.goto(phone.get_by_role("textbox", name="Link to this review").input_value())
    expect(friend.locator(".review-card")).to_contain_text("2 more tiles were playable.")
    assert_accessible(friend)


@pytest.mark.parametrize(("keys", "turn"), [([], "Turn 29"), (["Home"], "The deal")])
def test_a_graver_turn_that_the_estimates_find_is_shown_unless_the_visitor_has_stepped(desktop, keys, turn):
    waiting = []
    desktop.route("**/api/reviews/estimates*", lambda route: waiting.append(route))
    with desktop.expect_request("**/api/reviews/estimates*"):
        open_file(desktop, SAMPLE.read_bytes())
    expect(desktop.locator(".review-card")).to_contain_text("Turn 45")
    for key in keys:
        desktop.keyboard.press(key)
    loss = {"turn": 28, "rival": [], "loss": 90, "margin": 5, "is_clear": True, "is_mistake": True}
    waiting.pop().fulfill(json={"estimates": [loss | {"interest": 1e9}], "next": None})
    expect(desktop.locator(".review-moment").first).to_contain_text("Turn 29")
    expect(desktop.locator(".review-card")).to_contain_text(turn)


@pytest.mark.parametrize("size", [DESKTOP, PHONE, PHONE_ON_ITS_SIDE])
def test_every_rack_is_in_view_at_once(open_page, size):
    page = open_page(size)
    open_file(page, SAMPLE.read_bytes())
    expect(page.locator(".review-rack")).to_have_count(4)
    for rack in page.locator(".review-rack").all():
        expect(rack).to_be_in_viewport(ratio=0.99)


def test_a_turn_is_shown_as_it_was_faced_and_then_as_it_was_played(desktop):
    open_file(desktop, SAMPLE.read_bytes())
    when, held = desktop.locator(".review-when"), desktop.locator(".review-rack[aria-current] .still-tile")
    expect(when).to_contain_text("Before the turn")
    expect(held).to_have_count(4)
    desktop.get_by_role("button", name="Next turn").click()
    expect(when).to_contain_text("After the turn")
    expect(held).to_have_count(2)
    expect(desktop.locator(".review-card")).to_contain_text("Turn 45")
    desktop.keyboard.press("End")
    expect(held).to_have_count(0)


def test_a_damaged_record_or_link_is_explained_in_the_visitors_language(open_page, watch):
    watch.allow("status of 422")
    page = open_page(PHONE, locale="de")
    open_file(page, SAMPLE.read_bytes().replace(b'"tiles": "o5"', b'"tiles": "j"', 1))
    expect(page.get_by_role("alert")).to_have_text("Die Datei ist ab Zug 5 fehlerhaft.")
    assert_accessible(page)
    page.goto("/review?turn=1#record=eJzLSM3")
    expect(page.get_by_role("alert")).to_contain_text("Dieser Link ist abgeschnitten")
