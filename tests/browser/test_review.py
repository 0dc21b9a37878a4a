import re

from playwright.sync_api import expect

from rummikub._coach.record import write_record
from rummikub._rules.ruleset import Rules
from tests.browser.checks import PHONE, PHONE_ON_ITS_SIDE, assert_accessible, assert_fits_width
from tests.browser.hands import Mouse
from tests.coach.games import SAMPLE, WITH_RESIGNING, miss_a_win_and_finish, played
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
    page, hand = desktop, Mouse(desktop)
    page.goto(f"/t/{at_the_page(page, server, miss_a_win_and_finish)}")
    page.get_by_role("link", name="Review").click()
    card, lesson = page.locator(".review-card"), page.locator(".review-lesson").first
    expect(lesson).to_contain_text("You could have gone out by adding to a set.")
    expect(page.locator(".review-best")).to_contain_text("Well found! You ")
    expect(page.get_by_text(re.compile("drawn tiles helped")).first).to_be_visible()
    lesson.get_by_role("button", name="Try").click()
    for tile in ("r3", "r7"):
        hand.move(hand.on_rack(tile), hand.on_table("r5"))
        hand.button("Done").click()
    expect(page.get_by_role("heading", name="That\u2019s it!")).to_be_visible()
    hand.button("Close").click()
    expect(lesson.get_by_role("button", name="Try")).to_be_focused()

    page.keyboard.press("Home")
    expect(card).to_contain_text("The deal")
    hand.button("Next turn").click()
    expect(card).to_contain_text(re.compile("Turn 1 .*Mistake.*You could have gone out"))
    rack = page.locator(".review-rack[aria-current] .still-set")
    expect(rack).to_have_accessible_name(re.compile("^red 3\\W+(and )?red 7$"))
    assert rack.locator(".still-tile").first.bounding_box()["width"] >= 36
    hand.button("Try it yourself").click()
    hand.expect_rack("r3 r7")
    page.reload()
    expect(page.get_by_text("Up to 2 tiles can be laid here")).to_be_visible()
    page.get_by_role("link", name="Review").click()
    expect(card).to_contain_text("Turn 1 ")

    page.goto("/puzzle")
    hand.button("More puzzles").click()
    page.get_by_role("link", name="2 tiles").click()
    expect(page.get_by_role("heading", name="Find the win")).to_be_visible()
    hand.expect_rack("r3 r7")


def test_a_record_opens_on_its_lessons_and_gets_estimates_only_when_asked(phone, open_page):
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    open_file(phone, SAMPLE.read_text().replace("\n", "\r\n").encode("utf-16"))
    lessons = phone.locator(".review-lesson")
    expect(lessons).to_have_count(3)
    expect(lessons.first).to_contain_text(
        "Player could have laid this tile by borrowing from a group of four."
    )
    expect(phone.get_by_text("drawn tiles helped").first).to_be_visible()
    expect(phone.locator(".review")).not_to_contain_text(re.compile(r"\bYou\b|±|[Hh]olding"))
    assert not any("estimates" in url for url in asked)
    assert_accessible(phone)
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Download").tap()
    assert download.value.path().read_text() == SAMPLE.read_text()

    lessons.first.get_by_role("button", name="Watch").tap()
    assert_accessible(phone)
    phone.get_by_role("link", name="Back to the game").tap()
    expect(lessons.first).to_be_visible()

    phone.get_by_label("for advanced players").check()
    expect(phone.get_by_role("progressbar")).to_have_count(0)
    loss = phone.locator(".review-loss").first
    expect(loss).to_contain_text(re.compile("Turn 37 Estimated mistake.*±.*4 such turns in a row"))
    loss.tap()
    phone.get_by_role("slider").fill("45")
    expect(phone).to_have_url(re.compile(r"\?turn=45#record="))
    assert_fits_width(phone)
    assert_accessible(phone)

    friend = open_page()
    friend.goto("/review?turn=45#record=eJzLSM3")
    expect(friend.get_by_role("alert")).to_contain_text("cut short")
    friend.goto(phone.url)
    expect(friend.locator(".review-card")).to_contain_text("gone out here. It was very hard to see.")
    expect(friend.locator(".review-tag")).to_have_count(0)
    assert_accessible(friend)


def test_a_file_opens_in_a_browser_that_cannot_pack_it_into_a_link(desktop):
    desktop.add_init_script("delete window.CompressionStream")
    open_file(desktop, SAMPLE.read_bytes())
    expect(desktop.locator(".review-lesson")).to_have_count(3)
    expect(desktop.get_by_role("textbox", name="Link to this review")).to_have_count(0)


def test_six_racks_fit_a_phone_on_its_side_and_an_upright_one_shows_any_of_them(open_page):
    record = played(3, ("casual",) * 6, Rules("standard", large_set=True))
    page = open_page(PHONE_ON_ITS_SIDE, locale="de")
    open_file(page, write_record(record).encode())
    page.get_by_role("radio", name="Alle Züge").check()
    racks = page.locator(".review-rack")
    expect(racks).to_have_count(6)
    for part in [*racks.all(), *page.locator(".review-card .button").all()]:
        expect(part).to_be_in_viewport(ratio=0.99)

    page.set_viewport_size({"width": 360, "height": 560})
    for part in page.locator(".review-card .button, .review-seats .button").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    page.locator(".review-seats .button").last.tap()
    expect(racks.last).to_be_in_viewport(ratio=0.99)
    expect(racks.first).to_be_hidden()


def test_a_turn_is_shown_as_it_was_faced_then_as_it_might_have_been_and_as_it_was_played(desktop):
    hand = Mouse(desktop)
    open_file(desktop, SAMPLE.read_bytes())
    desktop.get_by_role("slider").fill("45")
    when, held = desktop.locator(".review-when"), desktop.locator(".review-rack[aria-current] .still-tile")
    expect(when).to_contain_text("Before the turn")
    expect(held).to_have_count(4)
    with desktop.expect_response("**/api/reviews/move") as answer:
        hand.button("Show that move").click()
    hand.expect_rack("b2 b6 b10 o7")
    desktop.keyboard.press("End")
    hand.expect_rack("")
    hand.expect_table(", ".join(map(" ".join, answer.value.json()["table"])))
    hand.button("Close").click()
    hand.button("Next turn").click()
    expect(when).to_contain_text("After the turn")
    expect(held).to_have_count(2)
    expect(desktop.locator(".review-card")).to_contain_text("Turn 45")
    desktop.keyboard.press("End")
    expect(held).to_have_count(0)


def test_a_resignation_is_no_turn_to_play_and_puts_its_rack_aside(desktop):
    open_file(desktop, WITH_RESIGNING.read_bytes())
    expect(desktop.locator(".review-scores")).to_contain_text("resigned")
    desktop.get_by_role("slider").fill("6")
    card = desktop.locator(".review-card")
    expect(card).to_contain_text("Ben: resigned")
    expect(card.get_by_role("button")).to_have_count(2)
    desktop.get_by_role("button", name="Next turn").click()
    expect(desktop.locator(".review-resigned")).to_contain_text("Ben")


def test_a_damaged_record_or_link_is_explained_in_the_visitors_language(open_page, watch):
    watch.allow("status of 422")
    page = open_page(PHONE, locale="de")
    open_file(page, SAMPLE.read_bytes().replace(b'"tiles": "o5"', b'"tiles": "j"', 1))
    expect(page.get_by_role("alert")).to_have_text("Die Datei ist ab Zug 5 fehlerhaft.")
    assert_accessible(page)
    page.goto("/review?turn=1#record=eJzLSM3")
    expect(page.get_by_role("alert")).to_contain_text("Dieser Link ist abgeschnitten")
