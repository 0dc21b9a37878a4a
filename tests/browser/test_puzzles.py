import re

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits_width
from tests.browser.hands import Mouse, Taps


def test_a_puzzle_is_solved_only_by_the_whole_rack_and_survives_a_reload(desktop):
    hand = Mouse(desktop)
    desktop.goto("/puzzle?level=easy&seed=1")
    hand.move(hand.on_rack("o12"), hand.on_table("o11"))
    hand.button("Done").click()
    expect(desktop.get_by_text("2 tiles are still on your rack")).to_be_visible()
    desktop.reload()
    hand.expect_rack("k6 b6")
    solve_easy_1(hand)
    expect(desktop.get_by_role("heading", name="Solved!")).to_be_visible()
    assert_accessible(desktop)
    desktop.keyboard.press("Enter")
    expect(desktop).to_have_url(re.compile(r"level=easy&seed=\d+"))
    expect(hand.button("Done")).to_be_enabled()


def solve_easy_1(hand):
    """Once the orange 12 is laid."""
    hand.move(hand.on_table("o6"), hand.new_set)
    for tile in ("k6", "b6"):
        hand.move(hand.on_rack(tile), hand.on_table("o6"))
    hand.button("Done").click()


def test_the_daily_puzzle_adds_to_a_streak(phone):
    def as_if_easy_1_were_todays(route):
        puzzle = route.fetch(url=route.request.url.split("daily")[0] + "easy/1").json()
        route.fulfill(json=puzzle | {"day": "2027-01-01", "today": "2027-01-01"})

    phone.route("**/api/puzzles/daily*", as_if_easy_1_were_todays)
    kept = '{"version":1,"value":{"day":"2026-12-31","length":4}}'
    phone.add_init_script(f"localStorage['rummikub.puzzle.streak'] ??= '{kept}'")
    hand = Taps(phone)
    phone.goto("/puzzle")
    expect(phone).to_have_url(re.compile(r"\?day=2027-01-01$"))
    expect(phone.get_by_text("Streak: 4 days")).to_be_visible()
    hand.move(hand.on_rack("o12"), hand.on_table("o11"))
    solve_easy_1(hand)
    expect(phone.get_by_text("Streak: 5 days")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("Streak: 5 days")).to_be_visible()


def test_hints_give_the_sets_then_the_first_step_then_the_answer(phone):
    hand = Taps(phone)
    phone.goto("/puzzle?day=2026-12-25")
    lit = phone.locator("[data-hint]")
    hand.button("Hint: which sets").tap()
    expect(phone.get_by_text("Break the 2 sets that are lit")).to_be_visible()
    expect(hand.sets.filter(has=lit)).to_have_count(2)
    assert_fits_width(phone)
    hand.button("Hint: first step").tap()
    expect(phone.get_by_text("Take blue 5 from the blue run 2-7")).to_be_visible()
    assert_accessible(phone)
    hand.button("Show the answer").tap()
    expect(phone.locator(".task-panel")).to_contain_text("Step 1 of 3: Take blue 5 from the blue run 2-7")
    expect(phone.locator("[data-set][data-invalid] [data-tile]")).to_have_count(2)
    expect(hand.sets.filter(has=lit)).to_have_count(1)
    while hand.button("Next step").is_enabled():
        hand.button("Next step").tap()
    hand.expect_rack("")
    expect(phone.locator("[data-invalid]")).to_have_count(0)
    hand.button("Let me try").tap()
    expect(hand.rack.locator("[data-tile]")).to_have_count(4)
    hand.button("More puzzles").tap()
    expect(phone.get_by_text("When you miss a win")).to_be_visible()
    assert_accessible(phone)


def test_a_link_that_holds_no_puzzle_says_so(open_page, watch):
    watch.allow("status of 422")
    page = open_page(PHONE)
    for query in ("level=easy&seed=x", "table=r4+r5+r6&rack=k1"):
        page.goto(f"/puzzle?{query}")
        expect(page.get_by_role("alert")).to_contain_text("This link holds no puzzle")


def test_a_busy_server_is_asked_again(desktop, watch):
    watch.allow("status of 503")
    desktop.route("**/api/puzzles/**", lambda route: route.fulfill(status=503), times=1)
    desktop.goto("/puzzle?level=easy&seed=1")
    Mouse(desktop).expect_rack("k6 b6 o12")
