"""Crowded tables on every screen, and other players' turns."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, assert_accessible
from tests.browser.hands import Finger, Mouse, crowd

_MEASURE = """() => [...document.querySelectorAll('[data-tile]')].map((tile) => {
  const { x, y, width, height } = tile.getBoundingClientRect();
  const corners = [[x + 2, y + 2], [x + width - 2, y + height - 2]];
  return { width, seen: corners.every(([x, y]) => tile.contains(document.elementFromPoint(x, y))) };
})"""


@pytest.mark.parametrize(
    ("size", "on_table", "on_rack", "narrowest"),
    [
        (PHONE, 70, 20, 28),
        (PHONE, 100, 4, 24),
        (PHONE, 39, 50, 24),
        (PHONE_ON_ITS_SIDE, 70, 20, 26),
        ((820, 1180), 70, 20, 42),
        (DESKTOP, 70, 20, 44),
        ((2560, 1440), 70, 20, 80),
    ],
)
def test_every_tile_is_in_view_and_can_be_played(open_page, size, on_table, on_rack, narrowest):
    page = open_page(size)
    hand = Finger(page) if min(size) < 500 else Mouse(page)
    hand.practise(*crowd(on_table, on_rack))
    tiles = page.evaluate(_MEASURE)
    assert len(tiles) == on_table + on_rack
    assert all(tile["seen"] for tile in tiles)
    assert min(tile["width"] for tile in tiles) >= narrowest
    assert page.evaluate("document.documentElement.scrollHeight") <= size[1]

    hand.move(hand.on_rack("j"), hand.sets.first)
    expect(hand.on_table("j")).to_have_accessible_name("joker as black 6, from your rack")


def test_a_turn_in_progress_is_accessible_in_hebrew_and_runs_still_ascend(open_page):
    page = open_page(PHONE, locale="he")
    finger = Finger(page)
    page.goto("/play?table=r4+j+r6,k7+b7+j&rack=r5+o1+o2+o3")
    expect(finger.new_set).to_be_visible()
    finger.move(finger.on_rack("r5"), finger.on_table("j"))
    finger.on_rack("o1").tap()
    assert finger.on_table("r4").bounding_box()["x"] < finger.on_table("r6").bounding_box()["x"]
    assert_accessible(page)


_COUNT_FLIGHTS = """{
  const animate = Element.prototype.animate;
  window.flights = [];
  Element.prototype.animate = function (frames, timing) {
    if (this.closest('[data-zone=table]')) flights.push(timing);
    return animate.call(this, frames, timing);
  };
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_computers_tiles_fly_in_one_by_one_and_stay_marked(open_page, motion):
    page = open_page(DESKTOP, reduced_motion=motion)
    page.add_init_script(_COUNT_FLIGHTS)
    mouse = Mouse(page)
    mouse.practise("", "k1")
    while not mouse.sets.count():
        tiles = mouse.rack.locator("[data-tile]").count()
        mouse.button("Draw").click()
        expect(mouse.rack.locator("[data-tile]")).to_have_count(tiles + 1)
        expect(mouse.button("Draw")).to_be_enabled()

    laid = sum(map(len, mouse.table()))
    expect(page.locator("[data-mark=laid]")).to_have_count(laid)
    starts = {flight["delay"] for flight in page.evaluate("flights")}
    assert len(starts) == (0 if motion == "reduce" else laid)
