import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible
from tests.browser.hands import Finger, Mouse, Taps, point


@pytest.fixture(params=[Mouse, Finger, Taps])
def hand(request, open_page):
    return request.param(open_page(DESKTOP if request.param is Mouse else PHONE))


def grip_of(hand, tile):
    return hand.page.locator(f"[data-set]:has([data-tile={tile}]) [data-grip]")


def test_one_drop_extends_splits_swaps_or_bridges(hand):
    hand.practise("b4 b5 b6 b7 b8,r4 j r6,k1 k2 k3,k5 k6 k7", "b6 r5 k4 r3 o13")
    hand.move(hand.on_rack("b6"), hand.on_table("b6"))
    hand.move(hand.on_rack("r5"), hand.on_table("j"))
    hand.move(hand.on_rack("k4"), hand.on_table("k3"))
    hand.move(hand.on_rack("r3"), hand.on_table("r6"))
    hand.expect_table("b4 b5 b6, b6 b7 b8, r3 r4 r5 r6, j, k1 k2 k3 k4 k5 k6 k7")
    expect(hand.page.locator("[data-invalid]")).to_have_text("Use it")

    hand.tap(hand.button("Done"))
    expect(hand.page.get_by_text("The joker must be used")).to_be_visible()
    hand.move(hand.on_table("j"), hand.on_table("r3"))
    expect(hand.on_table("j")).to_have_accessible_name("joker as red 2")
    hand.move(hand.on_table("j"), hand.on_table("r6"))
    expect(hand.on_table("j")).to_have_accessible_name("joker as red 7")

    hand.tap(hand.button("Done"))
    hand.expect_rack("o13")
    expect(hand.page.locator("[data-mark=own]")).to_have_count(0)


def test_sets_come_apart_and_only_own_tiles_go_back(hand):
    hand.practise("r1 r2 r3 r4 r5 r6 r7", "k9 o2")
    hand.move(hand.on_table("r4"), hand.new_set)
    hand.move(hand.on_rack("k9"), hand.on_table("r4"))
    hand.expect_table("r1 r2 r3, r5 r6 r7, r4 k9")
    expect(hand.page.locator("[data-invalid]")).to_have_count(1)

    hand.move(hand.on_table("r4"), hand.rack)
    expect(hand.page.get_by_text("has to stay on the table")).to_be_visible()
    hand.move(hand.on_table("k9"), hand.rack)
    hand.expect_rack("o2 k9")

    hand.tap(hand.button("Undo"))
    hand.expect_rack("o2")
    hand.tap(hand.button("Redo"))
    hand.expect_rack("o2 k9")
    hand.tap(hand.button("Reset"))
    hand.expect_table("r1 r2 r3 r4 r5 r6 r7")


def test_several_tiles_move_as_one(hand):
    hand.practise("r1 r2 r3,r4 r5 r6", "k7 k8 k9 o1 b12 r12 b2 o12")
    hand.move(hand.rack.locator("[data-grip]"), hand.new_set)
    hand.move(grip_of(hand, "r1"), hand.on_table("r5"))
    hand.tap(hand.on_rack("b12"))
    hand.tap(hand.on_rack("r12"))
    if not isinstance(hand, Taps):
        hand.tap(hand.on_rack("o12"))
    hand.move(hand.on_rack("o12"), hand.new_set)
    hand.expect_table("r1 r2 r3 r4 r5 r6, k7 k8 k9, r12 b12 o12")


def test_the_table_is_locked_until_the_opening_and_done_counts(hand):
    hand.practise("r1 r2 r3", "k7 k8 k9 r4 k10", opened=False)
    hand.move(hand.on_rack("r4"), hand.sets.first)
    expect(hand.page.get_by_text("Open first")).to_be_visible()
    hand.move(hand.rack.locator("[data-grip]"), hand.new_set)
    expect(hand.button("Done")).to_have_text("Done 24 / 30")
    hand.tap(hand.button("Done"))
    expect(hand.page.get_by_text("worth 24")).to_be_visible()
    hand.expect_table("r1 r2 r3, k7 k8 k9")


def test_the_tail_of_a_run_moves_with_shift(desktop):
    mouse = Mouse(desktop)
    mouse.practise("r1 r2 r3 r4 r5 r6", "k1")
    desktop.keyboard.down("Shift")
    mouse.move(mouse.on_table("r4"), mouse.new_set)
    mouse.expect_table("r1 r2 r3, r4 r5 r6")


def test_the_tail_of_a_run_moves_after_a_long_touch_or_two_taps(phone):
    finger = Finger(phone)
    finger.practise("r1 r2 r3 r4 r5 r6,b1 b2 b3 b4 b5 b6", "k1")
    finger.down(*point(finger.on_table("r4")))
    expect(finger.held).to_have_count(3)
    finger.to(*point(finger.new_set))
    finger.up()
    for spot in (finger.on_table("b4"), finger.on_table("b6"), finger.new_set):
        spot.tap()
    finger.expect_table("r1 r2 r3, r4 r5 r6, b1 b2 b3, b4 b5 b6")


def test_a_hovering_tile_previews_its_drop_and_changes_nothing(desktop):
    mouse = Mouse(desktop)
    mouse.practise("b4 b5 b6 b7 b8", "b6 k1")
    outcomes = desktop.locator(".outcome.valid")
    mouse.carry(mouse.on_rack("b6"), mouse.on_table("b6"))
    expect(outcomes).to_have_count(2)
    expect(desktop.locator("[data-tile]")).to_have_count(7)
    desktop.keyboard.press("Escape")
    mouse.up()
    expect(outcomes).to_have_count(0)

    mouse.on_rack("b6").click()
    mouse.on_table("b6").hover()
    expect(outcomes).to_have_count(2)
    mouse.expect_table("b4 b5 b6 b7 b8")

    desktop.keyboard.down("Alt")
    mouse.on_table("b6").click()
    mouse.expect_table("b4 b5 b6 b6 b7 b8")


@pytest.mark.parametrize("kind", [Mouse, Finger])
def test_the_racks_order_and_the_unfinished_turn_outlast_a_reload(open_page, kind):
    hand = kind(open_page(DESKTOP if kind is Mouse else PHONE))
    hand.practise("r4 r5 r6", "b9 r7 k9 o1")
    hand.tap(hand.button("777"))
    hand.expect_rack("o1 r7 k9 b9")
    hand.tap(hand.button("789"))
    hand.move(hand.on_rack("o1"), hand.on_rack("k9"), across=0.1)
    hand.move(hand.on_rack("r7"), hand.sets.first)
    hand.page.reload()
    hand.expect_rack("o1 k9 b9")
    hand.tap(hand.button("Undo"))
    hand.expect_rack("o1 k9 r7 b9")


def test_the_bulb_leads_from_play_to_play_and_draw_asks_first(desktop):
    mouse = Mouse(desktop)
    mouse.practise("r4 r5 r6", "r8 r7 k1")
    for tile in ("r7", "r8"):
        mouse.button("Hint").click()
        expect(desktop.locator("[data-hint]")).to_have_attribute("data-tile", tile)
        mouse.on_rack(tile).drag_to(mouse.sets.first)
    mouse.button("Hint").click()
    expect(desktop.get_by_text("No simple play is left")).to_be_visible()
    assert_accessible(desktop)

    mouse.button("Draw").click()
    mouse.button("Cancel").click()
    mouse.expect_rack("k1")
    mouse.button("Draw").click()
    mouse.button("Yes, draw anyway").click()
    expect(mouse.rack.locator("[data-tile]")).to_have_count(4)
    expect(mouse.rack.locator("[data-mark=drawn]")).to_have_count(1)


def test_a_screen_readers_clicks_move_tiles(desktop):
    mouse = Mouse(desktop)
    mouse.practise("r4 r5 r6", "r7 k1")
    mouse.on_rack("r7").dispatch_event("click")
    mouse.on_table("r5").dispatch_event("click")
    expect(desktop.locator(".board [aria-live]")).to_have_text("Run: red 4, red 5, red 6, red 7.")


def test_a_drop_that_would_spoil_a_set_previews_in_red_and_is_named(desktop):
    mouse = Mouse(desktop)
    mouse.practise("r4 r5 r6", "b9 k1")
    mouse.carry(mouse.on_rack("b9"), mouse.on_table("r5"))
    expect(desktop.locator(".outcome.invalid")).to_have_count(1)
    mouse.up()
    mouse.button("Done").click()
    expect(desktop.get_by_text("fit this run: its colour")).to_contain_text("The blue 9")


def test_the_bulb_helps_with_a_table_that_was_taken_apart(desktop):
    mouse = Mouse(desktop)
    mouse.practise("r4 r5 r6", "b9 k1")
    mouse.move(mouse.on_table("r4"), mouse.new_set)
    mouse.button("Hint").click()
    expect(desktop.locator("[data-hint]")).to_have_attribute("data-tile", "r4")
    mouse.move(mouse.on_table("r5"), mouse.new_set)
    mouse.button("Hint").click()
    expect(desktop.get_by_text("Undo or Reset takes moves back")).to_be_visible()


def test_a_second_tile_in_hand_is_counted(phone):
    taps = Taps(phone)
    taps.practise("r4 r5 r6", "k1 j b9")
    taps.on_rack("k1").tap()
    taps.on_rack("j").tap()
    expect(phone.get_by_text("2 tiles in hand")).to_be_visible()
    taps.on_rack("k1").tap()
    expect(phone.get_by_text("tiles in hand")).to_have_count(0)


def test_a_handle_reaches_from_its_set_to_the_next_row(phone):
    taps = Taps(phone)
    taps.practise("r1 r2 r3 r4 r5 r6 r7,k1 k2 k3 k4 k5 k6 k7", "b9")
    upper, lower = (taps.on_table(tile).bounding_box() for tile in ("r1", "k1"))
    grip = grip_of(taps, "r1").bounding_box()
    assert grip["y"] == pytest.approx(upper["y"] + upper["height"], abs=1)
    assert grip["y"] + grip["height"] == pytest.approx(lower["y"], abs=1)


def test_a_tap_on_the_rack_gives_up_a_table_tile_for_that_one(phone):
    taps = Taps(phone)
    taps.practise("k7 b7 o7", "r3 k1")
    taps.on_table("k7").tap()
    taps.on_rack("r3").tap()
    expect(taps.held).to_have_attribute("data-tile", "r3")


def test_an_opening_that_its_joker_keeps_low_says_where_the_joker_goes(desktop):
    mouse = Mouse(desktop)
    mouse.practise("", "j o9 o10 k1", opened=False)
    mouse.move(mouse.rack.locator("[data-grip]"), mouse.new_set)
    mouse.button("Done").click()
    expect(desktop.locator(".notice-error")).to_contain_text(re.compile("worth 27.*joker to the high end"))
    mouse.button("Hint").click()
    expect(desktop.locator(".notice-info")).to_have_text("Move the joker to the high end of its run.")


def test_a_reload_a_puzzle_and_another_window_size_leave_each_set_where_it_was_put(desktop):
    mouse = Mouse(desktop)
    mouse.practise("r1 r2 r3,k4 k5 k6,b7 b8 b9", "k1")
    mouse.down(*point(grip_of(mouse, "k4")))
    mouse.to(1100, 200)
    mouse.up()
    expect(mouse.held).to_have_count(0)
    places = [mouse.on_table(tile).bounding_box() for tile in ("r1", "k4", "b7")]
    assert places[1]["x"] > 900
    game = desktop.url
    desktop.goto("/puzzle")
    expect(mouse.new_set).to_be_visible()
    desktop.set_viewport_size({"width": 500, "height": 800})
    desktop.goto(game)
    expect(mouse.new_set).to_be_visible()
    desktop.set_viewport_size({"width": 1280, "height": 800})
    expect(desktop.locator(".flanked")).to_be_attached()
    assert [mouse.on_table(tile).bounding_box() for tile in ("r1", "k4", "b7")] == places


@pytest.mark.parametrize("ending", ["drop", "Escape"])
def test_a_set_makes_way_for_a_dragged_tile_and_ends_in_its_place(phone, ending):
    finger = Finger(phone)
    finger.practise("k1 k2 k3,r1 r2 r3", "k4 k5 k6 b9")
    neighbour = finger.sets.nth(1)
    x = neighbour.bounding_box()["x"]
    finger.carry(finger.rack.locator("[data-grip]"), finger.on_table("k3"))
    phone.wait_for_function(
        "([set, x]) => set.getBoundingClientRect().x > x + 10", arg=[neighbour.element_handle(), x]
    )
    if ending == "Escape":
        phone.keyboard.press("Escape")
    finger.up()
    expect(finger.held).to_have_count(0)
    expect(phone.locator("[data-set][style*=translate]")).to_have_count(0)
    assert (neighbour.bounding_box()["x"] == x) == (ending == "Escape")


def test_the_bulbs_tile_joins_its_set_even_when_dropped_on_the_joker(desktop):
    mouse = Mouse(desktop)
    mouse.practise("r7 b7 j", "o7 k1")
    mouse.button("Hint").click()
    mouse.move(mouse.on_rack("o7"), mouse.on_table("j"))
    assert [sorted(tiles) for tiles in mouse.table()] == [["b7", "j", "o7", "r7"]]
