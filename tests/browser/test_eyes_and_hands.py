"""Large print, steady hands, and what the browser's own settings ask for."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, TABLET, assert_accessible
from tests.browser.hands import Finger, Mouse, crowd, point
from tests.browser.player import Player
from tests.visitors import house_rules

WOBBLE = 20
DRAW_WHEN_TIME_IS_UP = """async (draw) => {
  const { now } = performance, late = performance.now() + 599_000;
  performance.now = () => late;
  draw.click();
  performance.now = now;
  await new Promise(requestAnimationFrame);
  return document.querySelector(".waiting-draw") ? "held back" : "sent at once";
}"""


def with_setting(page, key):
    page.add_init_script(f"""localStorage["rummikub.{key}"] = '{{"version":1,"value":true}}'""")
    return page


def narrowest(tiles):
    return min(tiles.evaluate_all("(tiles) => tiles.map((tile) => tile.offsetWidth)"))


def stop_time(page):
    """So that a busy machine makes no two taps of a double tap, and no draw goes before it is taken back."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)


def shaky_taps(hand, locator, times=3, across=0.5):
    """One press as it is meant, each of whose taps wobbles another way."""
    x, y = point(locator, across)
    hand.page.clock.run_for(800)
    for right, down in [(WOBBLE, 0), (0, -WOBBLE), (-WOBBLE, WOBBLE)][:times]:
        hand.down(x, y)
        hand.to(x + right, y + down)
        hand.up()
        hand.page.clock.run_for(150)


def test_a_tablet_has_large_tiles_offers_both_settings_and_explains_its_buttons_once(open_page):
    page = open_page(TABLET, touch=True)
    player = Player(page).visit()
    expect(player.rack_tiles).to_have_count(14)
    assert narrowest(player.rack_tiles) >= 72
    player.press("Easier to see and tap")
    player.dialog.get_by_label("Large print").check()
    assert_accessible(page)
    player.dialog.get_by_label("Large print").uncheck()
    player.press("Close")
    assert page.evaluate("localStorage['rummikub.easeOffered']") == '{"version":1,"value":true}'

    page.evaluate("""localStorage["rummikub.explained"] = '{"version":1,"value":["byColour"]}'""")
    player.practise("k1+k2+k3+o5", "r4+r5+r6,k7+b7+o7")
    expect(player.button("Easier")).to_have_count(0)
    assert narrowest(player.table_tiles) >= 72
    notice = page.locator(".notice-info")
    player.press("789")
    expect(notice).to_have_count(0)
    player.press("777")
    expect(notice).to_contain_text("777 sorts your rack by number")
    player.press("Sets")
    expect(notice).to_contain_text("Sets moves complete runs and groups")
    page.reload()
    player.press("777")
    expect(notice).to_have_count(0)


@pytest.mark.parametrize("kind", [Finger, Mouse])
def test_with_steady_hands_wobbles_and_repeated_taps_do_no_harm(open_page, kind):
    page = with_setting(open_page(PHONE, touch=kind is Finger, reduced_motion="reduce"), "steadyHands")
    page.clock.install()
    hand = kind(page)
    hand.practise("r4 r5 r6", "r7 r8 k1")
    stop_time(page)
    draw, done = (hand.button(name).bounding_box() for name in ("Draw", "Done"))
    assert done["x"] - draw["x"] - draw["width"] >= 48

    for tile, times, table in [("r7", 2, "r4 r5 r6 r7"), ("r8", 3, "r4 r5 r6 r7 r8")]:
        shaky_taps(hand, hand.on_rack(tile), times)
        expect(hand.held).to_have_count(1)
        shaky_taps(hand, hand.on_table("r6"), times)
        expect(hand.sets.locator("[data-tile]")).to_have_count(len(table.split()))
        expect(hand.held).to_have_count(0)
    shaky_taps(hand, hand.button("Undo"), across=0.9)
    assert hand.table() == [["r4", "r5", "r6", "r7"]]

    shaky_taps(hand, hand.button("Menu"))
    switch = page.get_by_label("Large print")
    shaky_taps(hand, switch, 2, across=0.9)
    expect(switch).to_be_checked()


def test_a_draw_can_be_taken_back_for_as_long_as_the_clock_allows(phone, visit):
    visitor = visit()
    visitor.open("solo", computers=["beginner"], rules=house_rules(clock_seconds=600))
    with_setting(phone, "steadyHands").clock.install()
    player, finger = Player(phone).skip_animations().become(visitor).visit(), Finger(phone)
    expect(player.button("Draw")).to_be_enabled()
    stop_time(phone)

    for way_back in ("Take it back", "Undo"):
        shaky_taps(finger, player.button("Draw"))
        expect(player.button("Done")).to_be_disabled()
        shaky_taps(finger, player.button(way_back))
        phone.clock.run_for(3000)
        expect(player.button("Draw")).to_be_enabled()
    expect(player.rack_tiles).to_have_count(14)

    shaky_taps(finger, player.button("Draw"))
    phone.clock.run_for(3000)
    phone.clock.resume()
    expect(player.rack_tiles).to_have_count(15)
    expect(player.button("Draw")).to_be_enabled()
    assert player.rack_tiles.count() == 15

    assert player.button("Draw").evaluate(DRAW_WHEN_TIME_IS_UP) == "sent at once"
    expect(player.rack_tiles).to_have_count(16)


def test_in_large_print_a_phones_full_table_and_rack_scroll_and_can_be_played(open_page):
    page = with_setting(open_page(PHONE, reduced_motion="reduce"), "largePrint")
    finger = Finger(page)
    finger.practise(*crowd(70, 30))
    assert narrowest(page.locator("[data-tile]")) == 48
    table = page.locator("[data-zone=table]")
    while finger.button("Scroll down").is_visible():
        before = table.evaluate("(table) => table.scrollTop")
        finger.button("Scroll down").tap()
        assert (
            table.evaluate("async (table) => (await new Promise(requestAnimationFrame), table.scrollTop)")
            > before
        )
    tops = finger.sets.evaluate_all("(sets) => sets.map((set) => set.offsetTop)")
    lowest = finger.sets.nth(tops.index(max(tops)))
    expect(lowest).to_be_in_viewport(ratio=1)
    finger.move(finger.on_rack("j"), lowest)
    expect(lowest.locator("[data-tile=j]")).to_be_in_viewport(ratio=1)

    tiles = finger.rack.locator("[data-tile]")
    lefts = tiles.evaluate_all("(tiles) => tiles.map((tile) => tile.getBoundingClientRect().left)")
    hidden = tiles.nth(lefts.index(max(lefts)))
    expect(hidden).not_to_be_in_viewport()
    x, y = point(finger.rack)
    finger.down(x + 100, y)
    for step in (60, -180):
        finger.to(x + step, y)
    finger.up()
    expect(hidden).to_be_in_viewport(ratio=1)
    expect(finger.held).to_have_count(0)


def test_forced_colours_still_show_the_tile_in_hand_and_the_set_that_is_wrong(open_page):
    page = open_page(forced_colors="active")
    mouse = Mouse(page)
    mouse.practise("r4 r5 r6,k7 b7 o7", "k1 o9")
    mouse.move(mouse.on_rack("k1"), mouse.new_set)
    mouse.on_rack("o9").click()
    frames = mouse.sets.evaluate_all("(sets) => sets.map((set) => getComputedStyle(set, '::before').content)")
    assert frames == ["none", "none", '""']
    expect(mouse.held.locator(".face")).to_have_css("outline-style", "solid")
    expect(mouse.on_table("r4").locator(".numeral")).to_have_css("stroke", "rgb(200, 30, 50)")
