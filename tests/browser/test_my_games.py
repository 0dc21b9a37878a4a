"""My games says what happened, and to whom."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.player import Player
from tests.server.playing import gather, started
from tests.visitors import house_rules


def signed(score):
    return f"{score:+}".replace("-", "\N{MINUS SIGN}") if score else "0"


def play_a_tournament(visitor):
    """Ann and Ben play it at one device, and Ben wins. Returns their tab, and each game's result."""
    tab = visitor.open("friends", name="Ann", rules=house_rules("tournament"))
    tab.do("add_guest", name="Ben")
    results = []
    for command in ("start", "next_game"):
        tab.do(command)
        for _ in range(2):
            tab.do("draw")
        tab.do("resign", seat=0)
        results.append(tab.game["result"])
    return tab, results


def test_only_the_latest_practice_game_is_listed(desktop):
    player = Player(desktop).practise("r1").practise("r2")
    latest = desktop.evaluate("location.pathname")
    player.visit("/games")
    expect(desktop.get_by_role("link", name="Practice")).to_have_attribute("href", latest)


def test_a_resigned_solo_game_is_marked(desktop, visit):
    visitor = visit()
    tab = visitor.open("solo", computers=["beginner"])
    tab.do("draw")
    tab.await_turn()
    tab.do("resign")
    Player(desktop).become(visitor).visit("/games")
    expect(desktop.locator("a[href^='/review/'] .tag")).to_have_text("Resigned")


def test_a_shared_tournament_keeps_each_score_with_its_name_and_its_final_ranking(phone, visit):
    visitor = visit()
    tab, results = play_a_tournament(visitor)
    ranking = [
        re.compile(rf"{each['rank']}\s*{each['name']}\s*{each['wins']}{re.escape(signed(each['total']))}")
        for each in sorted(tab.view["players"], key=lambda each: each["rank"])
    ]
    rows = phone.locator(".standings tbody tr")

    player = Player(phone).become(visitor).visit("/games")
    expect(rows).to_have_text(ranking)
    expect(phone.locator("a[href^='/t/']")).to_have_count(0)
    for result in results:
        line = f"Resigned Ann {signed(result['scores'][0])} Won Ben {signed(result['scores'][1])}"
        expect(phone.locator(f"a[href$='{result['game_id']}'] .own-scores")).to_have_text(line)
    assert_accessible(phone)

    player.visit(f"/t/{tab.view['code']}").press("Change seats or rules")
    expect(phone.get_by_text("How the last match ended")).to_be_visible()
    expect(rows).to_have_text(ranking)


def test_a_game_that_was_left_is_neither_ones_turn_nor_ones_win(desktop, visit):
    leaver = visit()
    arrivals = iter([visit(), leaver])
    ann, ben = started(gather(lambda _: next(arrivals), "Ann", "Ben"))
    ben.do("leave")
    player = Player(desktop).become(leaver).visit("/games")
    expect(desktop.locator("a[href^='/t/'] .tag")).to_have_text("A computer plays for you")

    ann.do("draw")
    ann.until(lambda _: len(ann.turns) == 2)
    ann.do("resign")
    assert ann.game["result"]["winner"] == 1
    player.visit("/games")
    expect(desktop.locator("a[href^='/review/'] .tag")).to_have_text("A computer played for you")
