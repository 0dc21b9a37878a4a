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
    desktop.reload()
    expect(desktop.get_by_role("heading", name="Solved!")).to_be_visible()
    hand.expect_rack("")
    desktop.keyboard.press("Enter")
    expect(desktop).to_have_url(re.compile(r"level=easy&seed=\d+"))
    expect(hand.button("Done")).to_be_enabled()


def solve_easy_1(hand):
    """Once the orange 12 is laid."""
    hand.move(hand.on_table("o6"), hand.new_set)
    for tile in ("k6", "b6"):
        hand.move(hand.on_rack(tile), hand.on_table("o6"))
    hand.button("Done").click()


def set_the_day(context, today):
    """Every day's puzzle is easy 1."""

    def answer(route):
        address, _, day = route.request.url.partition("?day=")
        puzzle = route.fetch(url=address.replace("daily", "easy/1")).json()
        route.fulfill(json=puzzle | {"day": day or today, "today": today})

    context.route("**/api/puzzles/daily*", answer)


def test_a_streak_survives_midnight_a_reload_and_an_older_tab(desktop):
    context, old = desktop.context, Mouse(desktop)
    kept = '{"version":1,"value":{"day":"2026-12-31","length":4}}'
    desktop.add_init_script(f"localStorage['rummikub.puzzle.streak'] ??= '{kept}'")
    set_the_day(context, "2027-01-01")
    desktop.goto("/puzzle")
    expect(desktop.get_by_text("Streak: 4 days")).to_be_visible()
    old.move(old.on_rack("o12"), old.on_table("o11"))

    set_the_day(context, "2027-01-02")
    desktop.reload()
    expect(desktop.get_by_role("heading", name="Puzzle of Jan 1, 2027")).to_be_visible()
    old.expect_rack("k6 b6")
    new = Mouse(context.new_page())
    new.page.goto(desktop.url)
    expect(new.page.get_by_role("heading", name=re.compile("Daily puzzle Rated"))).to_be_visible()
    new.move(new.on_rack("o12"), new.on_table("o11"))
    solve_easy_1(new)
    expect(new.page.get_by_text("Streak: 1 day.")).to_be_visible()

    desktop.bring_to_front()
    solve_easy_1(old)
    for page in (desktop, new.page):
        expect(page.get_by_text("Streak: 6 days")).to_be_visible()
        expect(page).to_have_url(re.compile("/puzzle$"))
    desktop.reload()
    expect(desktop.get_by_text("Streak: 6 days. A new one comes")).to_be_visible()


def test_the_stream_follows_the_players_rating_and_keeps_to_its_pattern(desktop):
    hand = Mouse(desktop)
    desktop.goto("/puzzle?stream=split_run")
    expect(desktop.get_by_role("heading", name=re.compile(r"Split a run Rated \d+"))).to_be_visible()
    expect(desktop).to_have_url(re.compile(r"level=\w+&seed=\d+$"))
    first = int(desktop.locator(".task-panel h2").inner_text().split()[-1])
    for name in ("Hint: which sets", "Hint: first step", "Show the answer"):
        hand.button(name).press("Enter")
    while hand.button("Next step").is_enabled():
        hand.button("Next step").click()
    with desktop.expect_request("**/api/puzzles/next*") as asked:
        desktop.get_by_role("link", name="Next puzzle").press("Enter")
    assert asked.value.url.endswith(f"pattern=split_run&rating={first - 250}")


def test_a_double_tap_spends_one_hint_and_the_answer_wipes_no_move(phone):
    hand = Taps(phone)
    phone.goto("/puzzle?level=easy&seed=1")
    hand.move(hand.on_rack("o12"), hand.on_table("o11"))
    hand.button("Hint: which sets").dblclick()
    phone.reload()
    hand.button("Hint: first step").tap()
    hand.button("Show the answer").tap()
    hand.button("Let me try").press("Enter")
    hand.expect_rack("k6 b6")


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
