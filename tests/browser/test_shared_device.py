"""Several people take turns at one device, and nobody sees another's tiles."""

from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, assert_accessible
from tests.browser.hands import point
from tests.browser.player import Player
from tests.browser.test_friends import open_table
from tests.visitors import house_rules

FINGER_PX = 16

# Notes each new state of the screen with its time, so that a slow test misses none.
_FILM = """() => {
  const parts = { rack: "[data-zone=rack] [data-tile]", drawn: ".still-tile", waits: ".show-rack:disabled",
                  offers: ".show-rack:enabled" };
  window.film = [];
  new MutationObserver(() => {
    const seen = Object.keys(parts).filter((name) => document.querySelector(parts[name])).join(" and ");
    if (seen && seen !== film.at(-1)?.[0]) film.push([seen, performance.now()]);
  }).observe(document, { subtree: true, childList: true, attributes: true });
}"""


def sit_down(page, visitor, **rules):
    """Ann and Ben at one page, with a rack in view."""
    tab = visitor.open("friends", name="Ann", rules=house_rules(**rules))
    tab.do("add_guest", name="Ben")
    tab.do("start")
    page.add_init_script(f"({_FILM})()")
    table = Player(page).skip_animations().become(visitor).visit(f"/t/{tab.view['code']}")
    table.press("Show my tiles")
    expect(table.own_turn).to_be_visible()
    return table


def since_the_rack(table):
    """When each state of the screen began, from the last rack to the offer of the next, in order."""
    expect(table.button("Show my tiles")).to_be_enabled()
    film = table.page.evaluate("film")
    last_rack = max((at for at, (seen, _) in enumerate(film) if seen == "rack"), default=-1)
    return dict(film[last_rack + 1 :])


def test_six_people_share_a_phone_with_the_rack_hidden_between_turns(phone):
    table, _ = open_table(phone)
    phone.get_by_text("House rules", exact=True).click()
    phone.get_by_label("Large set").check()
    for seated in range(2, 7):
        table.press("Add a person on this device")
        expect(phone.get_by_label("Name", exact=True)).to_have_count(seated)
    second = phone.get_by_label("Name", exact=True).nth(1).input_value()
    # It has moved up to where the last tap was, so a tap at once would count as a double tap.
    table.button("Start").press("Enter")

    expect(table.pool).to_have_text("76")
    expect(phone.locator("[data-tile]")).to_have_count(0)
    table.press("Show my tiles")
    expect(table.rack_tiles).to_have_count(14)
    first_rack = table.rack()
    table.end_turn("Draw")
    expect(phone.get_by_text(f"Hand the device to {second}")).to_be_visible()
    expect(phone.locator("[data-tile], .still-tile")).to_have_count(0)
    expect(phone.locator(".status")).not_to_contain_text("is playing")
    assert_accessible(phone)
    table.press("Show my tiles")
    expect(table.rack_tiles).to_have_count(14)
    assert table.rack() != first_rack


def test_the_drawn_tile_is_shown_once_before_the_next_person_is_called(phone, visit):
    table = sit_down(phone, visit())
    draw = point(table.button("Draw"))
    table.end_turn("Draw")
    for _ in range(3):
        phone.wait_for_timeout(500)
        phone.touchscreen.tap(*draw)
    assert list(since_the_rack(table)) == ["drawn", "offers"]
    phone.touchscreen.tap(*draw)
    expect(phone.get_by_text("Hand the device to Ben")).to_be_visible()
    phone.reload()
    assert list(since_the_rack(table)) == ["waits", "offers"]


def test_a_timeout_shows_no_tile_and_outwaits_a_late_tap(open_page, start_server, visit):
    server = start_server(env={"RUMMIKUB_TIME_SCALE": "8"})
    table = sit_down(open_page(PHONE, server=server), visit(server), clock_seconds=60)
    began = since_the_rack(table)
    assert list(began) == ["waits", "offers"]
    assert began["offers"] - began["waits"] > 1000


def test_a_held_key_stops_at_the_covered_rack_and_a_rack_can_be_hidden_again(desktop, visit):
    table = sit_down(desktop, visit())
    table.button("Draw").focus()
    desktop.keyboard.down("Enter")
    expect(table.button("Show my tiles")).to_be_enabled()
    desktop.keyboard.down("Enter")
    desktop.keyboard.up("Enter")
    desktop.keyboard.press("Enter")
    desktop.keyboard.press("Space")
    assert table.rack_tiles.count() == 0
    desktop.keyboard.press("Tab")
    desktop.keyboard.press("Enter")
    expect(table.rack_tiles).to_have_count(14)

    table.move(table.rack()[0], table.own_turn)
    rack = table.rack()
    table.press("Hide my tiles")
    expect(table.rack_tiles).to_have_count(0)
    table.press("Show my tiles")
    expect(table.rack_tiles).to_have_count(13)
    assert table.rack() == rack


def test_show_my_tiles_is_never_where_draw_and_done_were(desktop, visit):
    table = sit_down(desktop, visit())

    def boxes(selector):
        for width, height in [
            (320, 568),
            PHONE,
            (568, 320),
            (667, 375),
            PHONE_ON_ITS_SIDE,
            (820, 1180),
            DESKTOP,
        ]:
            desktop.set_viewport_size({"width": width, "height": height})
            desktop.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
            yield desktop.locator(selector).evaluate("(element) => element.getBoundingClientRect().toJSON()")

    turn_keys = list(boxes(".turn-keys"))
    table.press("Hide my tiles")
    for keys, show in zip(turn_keys, boxes(".show-rack"), strict=True):
        assert max(keys["top"] - show["bottom"], keys["left"] - show["right"]) >= FINGER_PX, (keys, show)


def test_one_person_leaves_a_shared_phone_and_comes_back(phone, visit):
    table = sit_down(phone, visit())
    ann, ben = (phone.locator(".player-row").nth(seat) for seat in range(2))
    table.press("Players")
    table.press("Leave the table")
    expect(table.dialog.last).to_contain_text("Who is leaving?")
    assert_accessible(phone)
    table.dialog.last.get_by_role("button", name="Ben").click()
    expect(ben).to_contain_text("computer plays")
    expect(ann).not_to_contain_text("computer plays")
    table.button("Take my seat back").press("Enter")
    expect(ben).not_to_contain_text("computer plays")
