"""Mishaps in the middle of a touch drag."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Finger, Taps, crowd, point


@pytest.fixture
def finger(phone):
    """A finger that holds red 7 over its run."""
    finger = Finger(phone)
    finger.practise("r4 r5 r6", "r7 k1 b9")
    finger.carry(finger.on_rack("r7"), finger.sets.first)
    expect(finger.held).to_have_count(1)
    return finger


def assert_unmoved_and_still_playable(finger):
    expect(finger.held).to_have_count(0)
    finger.expect_rack("r7 k1 b9")
    finger.move(finger.on_rack("r7"), finger.sets.first)
    finger.expect_table("r4 r5 r6 r7")


def test_a_cancelled_touch_puts_the_tile_back(finger):
    finger.touch("touchCancel")
    assert_unmoved_and_still_playable(finger)


def test_a_rotation_puts_the_tile_back(finger):
    finger.page.set_viewport_size({"width": 844, "height": 390})
    expect(finger.held).to_have_count(0)
    finger.up()
    expect(finger.page.locator(".flanked")).to_be_attached()
    assert_unmoved_and_still_playable(finger)


def test_a_second_finger_neither_moves_a_tile_nor_zooms(finger):
    first = point(finger.sets.first)
    finger.touch("touchStart", first, point(finger.on_rack("k1")))
    finger.touch("touchMove", first, point(finger.new_set))
    finger.touch("touchMove", first, (380, 830))
    finger.up()
    finger.expect_table("r4 r5 r6 r7")
    finger.expect_rack("k1 b9")
    view = "[scrollX, scrollY, visualViewport.scale, getSelection().toString()]"
    assert finger.page.evaluate(view) == [0, 0, 1, ""]


def test_a_drop_beside_the_board_puts_the_tile_back(finger):
    finger.to(195, 10)
    finger.up()
    assert_unmoved_and_still_playable(finger)


def test_a_button_answers_the_first_tap_after_a_flick(phone):
    finger = Finger(phone)
    finger.practise("r4 r5 r6", "k1 b9")
    (x, y), (to_x, to_y) = point(finger.on_rack("k1")), point(finger.new_set)
    reset = point(finger.button("Reset"))
    began = time.time() - 0.1
    for step, kind in enumerate(["touchStart", *["touchMove"] * 5]):
        spot = (x + (to_x - x) * step / 5, y + (to_y - y) * step / 5)
        finger.touch(kind, spot, timestamp=began + step * 0.012)
    finger.touch("touchEnd", timestamp=began + 0.072)
    finger.expect_rack("b9")
    phone.touchscreen.tap(*reset)
    finger.expect_rack("k1 b9")


def test_a_tap_on_the_ledge_moves_the_tile_in_hand_to_that_gap(phone):
    finger, rack = Finger(phone), ["k1", "r3", "b5", "o7", "k9", "r11", "b13", "o2", "r5", "r6", "r7"]
    finger.practise("", "+".join(rack))
    for step in range(8):
        tile, neighbour = rack[-1 - step % 2], rack[(3 * step) % 8]
        finger.on_rack(tile).tap()
        expect(finger.held).to_have_count(1)
        box = finger.on_rack(neighbour).bounding_box()
        # A fingertip is wide, and the browser pulls its tap onto a button nearby.
        tip = {"x": box["x"] + 3, "y": box["y"] + box["height"] + 2 * step - 5, "radiusX": 14, "radiusY": 14}
        finger.touch("touchStart", touchPoints=[tip])
        finger.up()
        rack.remove(tile)
        rack.insert(rack.index(neighbour), tile)
        finger.expect_rack(" ".join(rack))


def test_a_long_notice_covers_no_tile_of_a_full_table(open_page):
    page = open_page((320, 568), reduced_motion="reduce")
    taps = Taps(page)
    taps.practise(*crowd(70, 14), opened=False)
    lowest = """Math.max(...[...document.querySelectorAll("[data-set], [data-new-set]")]
      .map((set) => set.getBoundingClientRect().bottom))"""
    before = page.evaluate(lowest)
    taps.sets.locator("[data-tile]").first.tap()
    notice = page.locator(".notice-error")
    expect(notice).to_contain_text("Open first")
    top = notice.bounding_box()["y"]
    assert top < before
    page.wait_for_function(f"() => {lowest} <= {top}")
