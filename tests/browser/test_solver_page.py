import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits_width

POSITION = "/solver?table=k4+r4+b4+o4,r9+j+r11&rack=b5+b6+r10+k1+k2+o13"


@pytest.fixture(scope="module", autouse=True)
def _compiled_solver(server):
    """On a first run the solver is compiled, which takes longer than a page should be waited for."""
    httpx.post(f"{server.url}/api/solver/solve", json={"rack": "r1"}, timeout=600).raise_for_status()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap_tiles(page, *names):
    for name in names:
        button(page.get_by_role("toolbar"), name).tap()


def expect_table(page, *sets):
    read = """(wanted) => {
      const tiles = (set) => [...set.querySelectorAll("[data-tile]")].map((tile) => tile.dataset.tile);
      const sets = [...document.querySelectorAll("[data-zone=table] [data-set]")];
      return String(sets.map((set) => tiles(set).join(" ")).sort()) === wanted;
    }"""
    page.wait_for_function(read, arg=",".join(sorted(sets)))


def test_tapping_in_a_table_and_stepping_through_the_answer(phone):
    phone.goto("/solver")
    tap_tiles(phone, "black 4", "red 4", "blue 4", "orange 4", "red 9", "joker", "red 11")
    button(phone, "Your rack").tap()
    tap_tiles(phone, "blue 5", "blue 7")
    button(phone, "Erase the last tile").tap()
    tap_tiles(phone, "blue 6", "orange 13")
    expect_table(phone, "k4 r4 b4 o4", "r9 j r11")
    assert_accessible(phone)
    assert_fits_width(phone)

    button(phone, "Solve").tap()
    now = phone.locator(".walkthrough-now")
    expect(now).to_have_text("No, you can\u2019t go out this turn. You can lay 2 tiles, worth 11.")
    button(phone, "Show how").tap()
    expect(now).to_contain_text(
        "Take blue 4 from the group of 4s. Lay it with blue 5 and blue 6 from your rack."
    )
    expect_table(phone, "k4 r4 o4", "r9 j r11", "b4 b5 b6")
    assert_accessible(phone)
    button(phone, "Previous step").tap()
    expect_table(phone, "k4 r4 b4 o4", "r9 j r11")

    button(phone, "Show how").tap()
    phone.get_by_role("link", name="Enter the next turn").tap()
    expect(button(phone, "Solve")).to_be_visible()
    expect_table(phone, "k4 r4 o4", "r9 j r11", "b4 b5 b6")
    expect(phone.locator("[data-zone=rack] [data-tile]")).to_have_count(1)


def test_taps_that_can_be_read_in_two_ways_are_asked_about_on_a_small_phone(open_page):
    page = open_page((360, 560))
    page.goto("/solver?rack=k1")
    tap_tiles(page, "black 7", "red 7", "blue 7", *(f"orange {number}" for number in range(7, 13)))
    expect(button(page, "Solve")).to_be_in_viewport(ratio=1)
    expect(page).to_have_url(re.compile("o12"))
    page.reload()
    button(page, "Solve").tap()
    expect(page.locator("#entry-status")).to_have_text("First choose which sets you meant.")
    assert_accessible(page)
    page.get_by_role("group", name="Which sets did you mean?").get_by_role("button").last.press("Enter")
    expect_table(page, "k7 r7 b7", "o7 o8 o9 o10 o11 o12")
    button(page, "Two sets?").press("Enter")
    button(page, "Split before orange 10").press("Enter")
    expect_table(page, "k7 r7 b7", "o7 o8 o9", "o10 o11 o12")


def test_a_wrong_entry_is_pointed_at_and_can_be_mended(phone):
    phone.goto("/solver?table=k1+k2+k3,r4+r5+r7,k1+r1+b1&rack=k1")
    status = phone.locator("#entry-status")
    expect(status).to_have_text("There are 3 copies of black 1, but the game has only 2.")
    expect(phone.locator(".too-many [data-tile=k1]")).to_have_count(3)
    assert_accessible(phone)
    phone.locator("[data-zone=rack] button").tap()
    button(phone, "Remove black 1").tap()
    expect(status).to_have_text("Set 2: This run has a gap: red 6 is missing.")
    expect(phone.locator("[data-invalid] [data-tile]")).to_have_count(3)
    button(phone, "Solve").tap()
    expect(phone.locator("[data-invalid].chosen")).to_be_visible()
    tap_tiles(phone, "red 6")
    button(phone, "Solve").tap()
    expect(status).to_have_text("Add the tiles of your rack first.")
    tap_tiles(phone, "orange 9")
    button(phone, "Solve").tap()
    expect(phone.locator(".walkthrough-now")).to_contain_text("None of your tiles can be laid.")


def test_typing_names_what_it_cannot_read_and_keeps_the_text(desktop, watch):
    watch.allow("status of 422")
    desktop.goto("/solver?table=Red+4-6;+<b>kbo7&rack=7r&step=0")
    expect(desktop.locator("#entry-status")).to_contain_text(re.compile("Set 2: .*<b>kbo7.* is not a tile"))
    table = desktop.get_by_role("textbox", name="Table")
    expect(table).to_have_attribute("aria-invalid", "true")
    assert_accessible(desktop)
    desktop.get_by_role("radio", name="Tap").click()
    expect(desktop.get_by_role("radio", name="Type")).to_be_checked()
    expect(table).to_have_value("Red 4-6; <b>kbo7")
    table.fill("rot 4 5 6")
    expect(desktop.locator("#entry-status")).to_contain_text(re.compile("The .?5.? has no colour"))
    table.fill("bk3")
    expect(desktop.locator("#entry-status")).to_contain_text(re.compile("bk3.*two things.*k3.*kb3"))
    table.fill("r4,r5,r6 k7,b7,o7")
    expect_table(desktop, "r4 r5 r6", "k7 b7 o7")
    button(desktop, "Solve").click()
    expect(desktop.locator(".walkthrough-now")).to_contain_text("Rummikub!")


def test_a_link_shares_the_answer_and_a_game_goes_on_from_it(desktop, open_page):
    desktop.goto(POSITION)
    button(desktop, "Options").click()
    desktop.get_by_role("radio", name="Classic").check()
    assert_accessible(desktop)
    desktop.keyboard.press("Escape")
    button(desktop, "Solve").click()
    button(desktop, "Share").click()
    link = desktop.get_by_role("textbox", name="Link to this answer").input_value()
    assert "rules=classic" in link
    assert_accessible(desktop)

    friend = open_page()
    friend.goto(link)
    expect(friend.get_by_role("list").get_by_role("button")).to_have_count(4)
    assert_accessible(friend)
    for step in "123":
        friend.keyboard.press("ArrowRight")
        expect(friend.locator("[aria-current=step]")).to_contain_text(step)
    friend.reload()
    expect_table(friend, "k4 r4 o4", "r9 r10 r11", "k1 k2 j", "b4 b5 b6")
    button(friend, "Play from here").click()
    expect(friend.get_by_role("button", name=re.compile("^Draw"))).to_be_enabled()
    expect_table(friend, "k4 r4 o4", "r9 r10 r11", "k1 k2 j", "b4 b5 b6")
    friend.reload()
    expect_table(friend, "k4 r4 o4", "r9 r10 r11", "k1 k2 j", "b4 b5 b6")
    friend.get_by_role("button", name=re.compile("^Reset")).click()
    expect_table(friend, "k4 r4 b4 o4", "r9 j r11")


def test_keys_that_come_quicker_than_frames_each_take_a_step(desktop):
    desktop.goto(f"{POSITION}&step=0")
    current = desktop.locator("[aria-current=step]")
    expect(current).to_contain_text("You can lay")
    desktop.evaluate(
        """async () => {
          for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            await null;
          }
        }"""
    )
    expect(current.locator(".tag")).to_have_text("2")
    desktop.keyboard.press("End")
    expect(current.locator(".tag")).to_have_text("3")


def test_the_keyboard_enters_tiles(desktop):
    desktop.goto("/solver")
    button(desktop, "black 1").focus()
    for key in (
        "Enter",
        "ArrowDown",
        "Enter",
        "ArrowRight",
        "Enter",
        "Backspace",
        "ArrowLeft",
        "ArrowDown",
        "Enter",
    ):
        desktop.keyboard.press(key)
    expect_table(desktop, "k1 r1 b1")
    expect(desktop).to_have_url(re.compile(r"table=k1\+r1\+b1$"))


def test_steps_are_in_the_visitors_language(open_page):
    page = open_page(PHONE, locale="es")
    page.goto(f"{POSITION}&step=3")
    expect(page.locator(".walkthrough-now")).to_contain_text("Toma el 4 azul del grupo de 4.")
    assert_fits_width(page)


def test_forty_tiles_take_forty_taps_on_keys_that_a_finger_can_hit(open_page):
    table = (
        "k1 k2 k3 k4, r7 b7 o7, b9 b10 b11 b12 b13, k5 r5 b5 o5, o1 o2 j o4, r10 r11 r12, k8 r8 o8, "
        "b1 b2 b3 b4, k13 r13 o13, o9 o10 o11, r1 r2 r3 r4"
    )
    colours = {"k": "black", "r": "red", "b": "blue", "o": "orange", "j": "joker"}
    tiles = table.replace(",", "").split()
    assert len(tiles) == 40
    page = open_page((320, 568))
    page.goto("/solver")
    expect(page.get_by_role("toolbar")).to_be_visible()
    read = "(keys) => keys.map((key) => [key.ariaLabel, key.getBoundingClientRect().toJSON()])"
    for width, height in [(360, 640), (320, 568)]:
        page.set_viewport_size({"width": width, "height": height})
        keys = dict(page.get_by_role("toolbar").get_by_role("button").evaluate_all(read))
        assert len(keys) == 56
        assert all(key["width"] >= 40 and key["right"] <= width for key in keys.values())
    # At places fixed beforehand: no key moves, and none needs scrolling to.
    for tile in tiles:
        key = keys[f"{colours[tile[0]]} {tile[1:]}".strip()]
        page.touchscreen.tap(key["x"] + key["width"] / 2, key["y"] + key["height"] / 2)
    expect_table(page, *table.split(", "))
    expect(page.locator(".entry-doubt")).to_have_count(0)
    expect(button(page, "Solve")).to_be_in_viewport(ratio=1)

    page.evaluate("document.documentElement.dataset.print = 'large'")
    button(page, "orange 12").tap()
    expect(page.locator(".chosen [data-tile=o12]")).to_be_in_viewport()
    expect(button(page, "orange 12")).to_be_in_viewport()
