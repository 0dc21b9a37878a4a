"""In each browser engine, a game that the first release stored is played to its end with the mouse."""

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from rummikub import parse_position, solve
from tests.browser.checks import DESKTOP
from tests.browser.webdrivers import chromium, firefox, webkit
from tests.server.databases import restore_sample
from tests.servers import wait_until
from tests.visitors import Visitor

COOKIE = "A" * 43
# Dragging is slow here, and drawing ends the game too.
ENOUGH_SETS = 4
RACK, OWN_TURN, SCORES = "[data-zone=rack] [data-tile]", "[data-new-set]", "dialog.result[open]"

# A machine for tests may have no sound device.
_NO_ANIMATION_OR_SOUND = """
localStorage["rummikub.speed"] = '{"version":1,"value":"instant"}';
localStorage["rummikub.sound"] = '{"version":1,"value":false}';
"""
_WATCH_FOR_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
_LAST_TOLD = "document.querySelector('[role=log]').lastElementChild"
_TILES = "return [...document.querySelectorAll(arguments[0])].map((tile) => tile.dataset.tile)"
_IS_STILL = """return document.getAnimations().every(
  (one) => one.playState !== "running" || one.effect.getComputedTiming().endTime === Infinity)"""


class Person:
    """Has opened already. Lays a few new sets of number tiles, and otherwise draws."""

    def __init__(self, browser):
        self.browser = browser
        self.sets_laid = 0

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def sees(self, selector):
        # WebKit's driver fails if an element goes while it is being found.
        return self.browser.execute_script("return document.querySelector(arguments[0]) !== null", selector)

    def rack(self):
        return self.browser.execute_script(_TILES, RACK)

    def drag(self, tile, place):
        count = len(self.rack())
        wait_until(lambda: self.browser.execute_script(_IS_STILL))
        source = self.find(f"{RACK}[data-tile={tile}]")[0]
        mouse = ActionChains(self.browser, duration=0).click_and_hold(source).move_by_offset(0, -20)
        mouse.move_to_element(place).release().perform()
        wait_until(lambda: len(self.rack()) == count - 1)

    def lay(self, tiles):
        self.drag(tiles[0], self.find(OWN_TURN)[0])
        (started,) = self.find("[data-set][data-invalid]")
        for tile in tiles[1:]:
            self.drag(tile, started.find_elements(By.CSS_SELECTOR, "[data-tile]")[-1])

    def play_turn(self):
        rack = [tile for tile in self.rack() if tile != "j"]
        move = rack and self.sets_laid < ENOUGH_SETS and solve(parse_position(rack=rack))
        for tiles in move.table if move else ():
            self.lay(tiles)
            self.sets_laid += 1
        self.browser.execute_script(f"window.lastTold = {_LAST_TOLD}")
        self.find("button.done" if move else "button.draw")[0].click()
        wait_until(lambda: self.browser.execute_script(f"return lastTold !== {_LAST_TOLD}"))


@pytest.mark.parametrize("engine", [chromium, firefox, webkit])
def test_a_released_game_is_played_to_its_end(engine, start_server, tmp_path):
    database = f"sqlite:///{tmp_path / 'games.db'}"
    restore_sample(database, "database-0001-upgrade.sql")
    server = start_server("--keep-days", "0", database=database, env={"RUMMIKUB_TIME_SCALE": "20"})
    visitor = Visitor(server)
    visitor.headers["Cookie"] = f"rummikub={COOKIE}"
    (room,) = visitor.games()["unfinished"]
    tab = visitor.enter(room["code"])

    with engine(tmp_path) as browser:
        browser.set_window_size(*DESKTOP)
        browser.get(f"{server.url}/rules")
        browser.delete_all_cookies()
        browser.add_cookie({"name": "rummikub", "value": COOKIE})
        browser.execute_script(_NO_ANIMATION_OR_SOUND)
        browser.get(server.url)
        browser.execute_script(_WATCH_FOR_ERRORS)
        person = Person(browser)
        while tab.await_turn():
            rack, played = sorted(tab.game["hand"]["rack"]), len(tab.turns)
            wait_until(lambda rack=rack: person.sees(OWN_TURN) and sorted(person.rack()) == rack)
            person.play_turn()
            tab.until(lambda _, played=played: len(tab.turns) > played)

        (sheet,) = wait_until(lambda: person.find(SCORES))
        for score in tab.game["result"]["scores"]:
            wait_until(lambda score=score: f"{score:+}" in sheet.text.replace("\N{MINUS SIGN}", "-"))
        assert person.sets_laid > 0
        assert browser.execute_script("return errors") == []
    visitor.close()
