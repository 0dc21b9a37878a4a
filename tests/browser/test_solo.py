"""Games against computers, played through the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible
from tests.browser.player import Player


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["dragging", "tapping"])
def test_a_whole_game_is_played_and_scored(open_page, size):
    player = Player(open_page(size)).skip_animations().visit()
    expect(player.pool).to_have_text("64")
    player.press("Game settings")
    player.dialog.get_by_role("radio", name="3", exact=True).check()
    player.dialog.get_by_role("radio", name="Locomotive").check()
    # With no minimum to reach, every deal lets this simple player lay tiles.
    player.dialog.get_by_text("House rules").click()
    player.dialog.get_by_label("Points to open").select_option("0")
    player.opening_points = 0
    player.press("New game")
    expect(player.pool).to_have_text("50")

    while player.awaits_turn():
        player.play_turn()

    scores = player.score_column(1)
    assert (len(scores), sum(scores), player.score_column(3)) == (4, 0, scores)
    expect(player.scores).to_contain_text("Fair deal verified")
    assert_accessible(player.page)
    player.press("Next game")
    expect(player.scores).to_have_count(0)
    expect(player.page.get_by_role("log")).to_contain_text("Locomotive 1 (computer)")
    assert player.awaits_turn()
    assert len(player.rack()) == 14


def test_going_out_is_called_and_listed_and_the_totals_last(desktop):
    player = Player(desktop).practise("r7", "r4+r5+r6")
    player.move("r7", player.table_tiles.last)
    player.press("Done")
    expect(player.scores).to_contain_text(re.compile("Rummikub!.*You win"))
    expect(player.scores.locator(".left-over .still-tile")).to_have_count(14)
    won = player.score_column(3)[0]
    review = player.scores.get_by_role("link", name="Review").get_attribute("href")
    player.press("Next game")
    expect(player.rack_tiles).to_have_count(14)
    desktop.reload()
    expect(desktop.locator("[data-seat='0']")).to_contain_text(f"Total +{won}")

    player.choose_from_menu("My games")
    expect(desktop.locator(f".games a[href='{review}']")).to_contain_text(f"Won+{won}")
    assert_accessible(desktop)
    desktop.get_by_role("link", name="Under way").or_(desktop.get_by_role("link", name="Your turn")).click()
    expect(player.rack_tiles).to_have_count(14)


def test_a_change_of_game_asks_first_once_the_player_has_moved(desktop):
    player = Player(desktop).skip_animations().visit()
    computers = desktop.get_by_label("Computers")
    computers.select_option("1")
    expect(player.pool).to_have_text("78")
    player.end_turn("Draw")
    player.awaits_turn()
    rack = player.rack()

    computers.select_option("3")
    assert_accessible(desktop)
    player.press("Keep playing")
    expect(computers).to_have_value("1")
    assert player.rack() == rack

    desktop.get_by_label("Level").select_option("master")
    player.press("New game")
    expect(player.rack_tiles).to_have_count(14)
    expect(desktop.get_by_text("An engine that mostly waits")).to_be_visible()


def test_classic_shows_the_draw_for_the_lead(desktop):
    Player(desktop).visit()
    desktop.get_by_label("Rule set").select_option("Classic")
    draw = desktop.locator(".lead-card")
    expect(draw).to_contain_text(re.compile(r"(You lead|Radio \d \(computer\) leads)\."))
    expect(draw.locator("li:has(.still-tile)")).to_have_count(3)


def test_the_tracker_counts_unseen_tiles_and_the_move_list_replays(desktop):
    player = Player(desktop).skip_animations().practise("r7+r7+k1+j", "r4+r5+r6")
    expect(desktop).to_have_title("● Your turn · Rummikub")
    player.press("Tile tracker")
    player.press("Moves")
    for name in ("red 7: 0", "red 4: 1", "blue 4: 2", "joker: 1"):
        expect(desktop.get_by_role("img", name=name)).to_be_visible()
    player.move("r7", player.table_tiles.last)
    player.end_turn("Done")
    player.awaits_turn()
    expect(desktop.locator(".moves li").last).to_contain_text("You laid 1")
    assert_accessible(desktop)

    player.press("Replay: Turn 1")
    expect(player.dialog.locator("[data-tile]")).to_have_count(4)
    assert_accessible(desktop)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/play?rack=r7+x9", "x9"),
        ("/play?rack=r7+r7+r7", "red 7"),
        ("/play?table=r4+r5+r6", "rack"),
        ("/t/NOSUCH", "no table with this code"),
        ("/seat#NOSUCH", "seat link is not valid"),
        ("/nowhere", "nothing at this address"),
    ],
)
def test_a_bad_address_names_the_cause_and_leads_back(desktop, watch, address, cause):
    watch.allow("status of 4")
    player = Player(desktop).visit(address)
    expect(desktop.get_by_role("alert")).to_contain_text(cause)
    desktop.get_by_role("main").get_by_role("link", name="Back to the game").click()
    expect(player.rack_tiles).to_have_count(14)


def test_a_bad_practice_address_is_explained_in_the_visitors_language(open_page, watch):
    watch.allow("status of 422")
    page = open_page(locale="de")
    page.goto("/play?table=r4+r5+r6,k1+k2&rack=r7")
    expect(page.get_by_role("alert")).to_contain_text("Kombination 2 auf dem Tisch")


def test_a_blocked_game_says_why_it_went_to_its_winner(phone):
    # This leaves an empty pool, and the computer one black 13 that fits nowhere.
    table = ",".join(f"{colour}1-11" for colour in "krbo" * 2)
    player = Player(phone).practise("krbo12+krbo12+krbo13+rbo13+j+j", table)
    player.press("Pass")
    expect(player.scores).to_contain_text("Radio (computer) wins. The pool is empty and everyone passed")
    assert player.score_column(1) == [234, -234]


def test_a_tournament_has_a_clock_a_length_and_a_penalty_for_never_opening(desktop):
    desktop.clock.install()
    player = Player(desktop).visit("/play?rack=r10-12&opened=false&rules=tournament")
    expect(desktop.get_by_role("timer")).to_have_text(re.compile(r"2:00|1:\d\d"))
    desktop.clock.fast_forward("01:51")
    expect(player.log).to_contain_text("seconds left")
    expect(desktop.get_by_role("timer")).to_contain_class("low")
    player.lay(["r10", "r11", "r12"])
    player.press("Done")
    expect(player.scores).to_contain_text(re.compile("Game 1 of 2.*Penalty for never opening"))
    assert player.score_column(1) == [100, -100]


def test_other_players_turns_wait_to_be_shown_and_can_be_skipped(desktop):
    player = Player(desktop)
    desktop.clock.install()
    player.practise("k1+b9")
    pool = int(player.pool.inner_text())
    desktop.clock.pause_at(desktop.evaluate("Date.now()") / 1000 + 60)
    player.press("Draw")
    expect(player.button("Skip")).to_be_visible()
    expect(player.pool).to_have_text(str(pool - 1))
    expect(desktop.locator("[data-seat='1']")).to_contain_text("14")
    player.press("Skip")
    expect(desktop.locator("[data-seat='1']")).to_contain_text(re.compile("drew|laid"))
    expect(player.own_turn).to_be_visible()


def test_a_play_link_ignores_what_apps_add_and_names_what_is_wrong(desktop, watch):
    watch.allow("status of 4")
    player = Player(desktop).visit("/play?fbclid=abc")
    expect(player.rack_tiles).to_have_count(14)
    for query, message in [
        ("level=wizard", "There is no level “wizard”. The address can name one of these: beginner, "),
        ("rack=r7&level=wizard", "There is no level “wizard”."),
        ("rack=r7&rules=house", "There is no rule set “house”."),
        ("rack=" + "r7+" * 3000, "the limit is 4000"),
    ]:
        player.visit(f"/play?{query}")
        expect(desktop.get_by_role("alert")).to_contain_text(message)
