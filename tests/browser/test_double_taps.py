"""The second half of a double tap presses nothing that the first half brought up."""

import time

from playwright.sync_api import expect

from tests.browser.hands import Finger, Mouse, point
from tests.browser.player import Player
from tests.browser.test_friends import open_table


def test_a_double_click_on_done_leaves_the_scores_open(desktop):
    mouse = Mouse(desktop)
    mouse.practise("r4 r5 r6", "r7")
    mouse.move(mouse.on_rack("r7"), mouse.sets.first)
    mouse.button("Done").click()
    expect(mouse.button("Next game")).to_be_visible()
    desktop.mouse.down(click_count=2)
    desktop.mouse.up(click_count=2)
    expect(mouse.button("Next game")).to_be_visible()
    desktop.mouse.down()
    desktop.mouse.up()
    expect(mouse.button("Next game")).to_have_count(0)


def test_a_double_tap_in_the_lobby_adds_or_removes_one_player(phone):
    host, _ = open_table(phone)
    finger, rows = Finger(phone), phone.locator(".player-row")

    def tap_twice(button, players):
        expect(button).to_be_enabled()
        button.scroll_into_view_if_needed()
        spot, began = point(button), time.time()
        for seconds_in in (0, 0.3):
            finger.touch("touchStart", spot, timestamp=began + seconds_in)
            finger.touch("touchEnd", timestamp=began + seconds_in + 0.03)
            expect(rows).to_have_count(players)
        phone.wait_for_timeout(600)
        assert rows.count() == players

    tap_twice(host.button("Add a computer"), 2)
    tap_twice(host.button("Add a person"), 3)
    tap_twice(host.button("Add a computer"), 4)
    tap_twice(host.button("Remove").first, 3)


def test_a_double_tap_on_draw_draws_once_however_fast_the_computer_answers(phone):
    player = Player(phone).skip_animations().practise("k1", "r4+r5+r6")
    finger, spot, began = Finger(phone), point(player.button("Draw")), time.time()

    def tap(seconds_in):
        finger.touch("touchStart", spot, timestamp=began + seconds_in)
        finger.touch("touchEnd", timestamp=began + seconds_in + 0.03)

    tap(0)
    expect(player.rack_tiles).to_have_count(2)
    expect(player.button("Draw")).to_be_enabled()
    tap(0.3)
    assert player.button("Draw").is_enabled()
    assert player.rack_tiles.count() == 2
    tap(0.7)
    expect(player.rack_tiles).to_have_count(3)


def test_a_double_click_on_draw_draws_once(desktop):
    player = Player(desktop).skip_animations().practise("k1", "r4+r5+r6")
    (x, y), began = point(player.button("Draw")), time.time()
    devtools = desktop.context.new_cdp_session(desktop)

    def click(count):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
            devtools.send("Input.dispatchMouseEvent", event | {"timestamp": began + count / 5})

    click(1)
    expect(player.rack_tiles).to_have_count(2)
    expect(player.button("Draw")).to_be_enabled()
    click(2)
    assert player.button("Draw").is_enabled()
    assert player.rack_tiles.count() == 2
