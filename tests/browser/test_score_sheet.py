"""An evening with real tiles. The expected scores are worked out from the rules, in the comments."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits_width
from tests.browser.test_layout import sweep

SMALL_PHONE = (320, 568)
_SPY = """
  window.tones = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { tones.push(this.frequency.value); start.call(this, at); };
  window.locks = 0;
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


def press(within, name):
    """By key, since a quick second tap on a new button is taken for half of a double tap."""
    within.get_by_role("button", name=name, exact=True).last.press("Enter")


def begin(page, *names):
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Player {number}").fill(name)
    press(page, "Keep score")


def rack(within, name):
    return within.get_by_role("textbox", name=f"{name}\u2019s rack")


def score(page, winner, **sums):
    press(page, winner)
    for name, typed in sums.items():
        rack(page, name).fill(typed)
    press(page, "Save the game")


def expect_totals(page, *totals):
    expect(page.locator(".total-row td")).to_have_text(
        [total.replace("-", "\N{MINUS SIGN}") for total in totals]
    )


def test_a_family_keeps_score_without_a_server(open_page, watch):
    watch.allow("ERR_INTERNET_DISCONNECTED|WebSocket")
    page = open_page(SMALL_PHONE)
    page.goto("/score")
    begin(page, "Ann", "Ben", "ann")
    expect(page.get_by_role("alert")).to_contain_text("ann is here twice")
    page.context.set_offline(True)
    begin(page, "Ann", "Ben", "Cleo")

    score(page, "Ann", Ben="12+7", Cleo="1,5")
    expect(page.locator(".game-scores")).to_contain_text("Cleo\u2019s rack needs a whole number")
    press(page, "Tiles")
    for tile in ("red 13", "joker", "blue 2"):
        press(page.get_by_role("toolbar"), tile)
    assert_accessible(page)
    press(page, "OK")
    page.context.set_offline(False)
    page.get_by_role("link", name="Could I have gone out?").first.press("Enter")
    expect(page.locator("[data-zone=rack] [data-tile]")).to_have_count(3)
    page.locator("header a").first.press("Enter")
    expect(rack(page, "Ben")).to_have_value("12+7")
    page.reload()
    expect(rack(page, "Cleo")).to_have_value("15")
    page.context.set_offline(True)
    page.get_by_role("button", name="Save the game").dblclick()
    expect_totals(page, "+64", "-19", "-45")

    # Ben and Cleo tie at 10, and Cleo has fewer tiles. Ann pays 30 - 10.
    score(page, "Blocked: nobody went out", Ann="30", Ben="10", Cleo="10")
    expect(page.get_by_label("How many tiles has Ben?")).to_be_focused()
    page.get_by_label("How many tiles has Ben?").select_option("3")
    page.get_by_label("How many tiles has Cleo?").select_option("2")
    assert_accessible(page)
    press(page, "Save the game")
    expect_totals(page, "+44", "-19", "-25")

    # The joker of the first game now costs 100, not 30.
    press(page, "Players and rules")
    page.get_by_label("Player 4").fill("Dan")
    page.get_by_role("radio", name="Tournament").check()
    page.get_by_text("House rules").press("Enter")
    page.get_by_label("A joker left on the rack").select_option("100")
    press(page, "Save the changes")
    expect_totals(page, "+114", "-19", "-95", "0")
    press(page, "Dan")
    page.get_by_label("Had Ann opened?").select_option("never")
    page.get_by_label("Had Ben opened?").select_option("held_back")
    score(page, "Dan", Cleo="1")
    expect_totals(page, "+14", "-219", "-96", "+301")

    press(page, "Correct game 1")
    rack(page.get_by_role("dialog"), "Ben").fill("9")
    press(page, "Save the game")
    press(page, "Correct game 2")
    press(page, "Remove the game")
    expect(page.get_by_text("Remove game 2 from the sheet?")).to_be_visible()
    press(page, "Remove the game")
    expect_totals(page, "+24", "-209", "-116", "+301")
    assert_fits_width(page)

    press(page, "New evening")
    expect(page.get_by_label("Player 4")).to_have_value("Dan")
    press(page, "Keep score")
    expect_totals(page, "0", "0", "0", "0")
    assert_accessible(page)
    page.get_by_role("button", name="2 games").press("Enter")
    expect_totals(page, "+24", "-209", "-116", "+301")


def test_two_tabs_keep_one_sheet_and_a_link_follows_it(desktop, open_page, watch):
    watch.allow("ERR_INTERNET_DISCONNECTED|WebSocket|status of 404")
    desktop.goto("/score")
    begin(desktop, "Ann", "<i>Ben")
    second = desktop.context.new_page()
    second.goto("/score")
    press(desktop, "<i>Ben")
    rack(second, "Ann").fill("7")
    expect(rack(desktop, "Ann")).to_have_value("7")
    press(desktop, "Save the game")
    expect_totals(second, "-7", "+7")
    expect(second.get_by_role("button", name="Save the game")).to_have_count(0)

    assert not sweep(desktop)

    press(desktop, "Share the scores")
    press(desktop, "Make a link")
    reader = open_page(SMALL_PHONE)
    reader.goto(desktop.get_by_label("Link to the scores").input_value())
    expect(reader.locator("thead th")).to_have_text(["Game", "Ann", "<i>Ben"])
    expect(reader.locator("main button")).to_have_count(0)
    score(second, "<i>Ben", Ann="3")
    expect_totals(reader, "-10", "+10")

    desktop.context.set_offline(True)
    score(second, "<i>Ben", Ann="5")
    expect(second.get_by_text("doesn\u2019t show the latest change")).to_be_visible()
    desktop.context.set_offline(False)
    expect_totals(reader, "-15", "+15")
    assert_accessible(reader)

    press(desktop, "Stop sharing")
    expect(desktop.get_by_text("The link will no longer work")).to_be_visible()
    press(desktop, "Stop sharing")
    expect(reader.get_by_role("alert")).to_contain_text("No scores are shared")
    expect_totals(second, "-15", "+15")


def test_the_timer_passes_warns_pauses_and_keeps_the_screen_on(phone):
    phone.add_init_script(_SPY)
    phone.clock.install(time=0)
    phone.goto("/score")
    begin(phone, "Ann", "Ben")
    press(phone, "Turn timer")
    phone.get_by_label("Time per turn").select_option("40 seconds")
    phone.wait_for_function("locks === 1")
    face, left = phone.locator("[data-timer]"), phone.get_by_role("timer")
    phone.clock.pause_at(3600)
    face.tap()
    expect(face).to_have_attribute("data-timer", "running")
    box = face.bounding_box()
    assert (box["width"], box["height"] > 0.8 * phone.viewport_size["height"]) == (390, True)
    phone.clock.run_for(30_500)
    expect(face).to_have_attribute("data-timer", "late")
    phone.wait_for_function("tones.filter((hertz) => hertz === 880).length >= 2")
    press(phone, "Pause")
    phone.clock.run_for(60_000)
    expect(left).to_have_text("0:10")
    face.press("Enter")
    phone.clock.run_for(10_000)
    expect(face).to_contain_text("Time is up")
    phone.wait_for_function("tones.includes(1175)")
    face.tap()
    expect(face).to_contain_text("Ben0:40")
    phone.clock.resume()
    phone.reload()
    expect(face).to_contain_text("Ben")
    phone.wait_for_function("locks === 1")
    press(phone, "Close")
    phone.wait_for_function("locks === 0")
