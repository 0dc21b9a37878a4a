"""A person at the game's page, who knows only what the page shows."""

import re
from itertools import combinations

from playwright.sync_api import expect

from rummikub._rules.notation import parse_rack
from rummikub._rules.sets import in_order, is_valid, worth

_FIRST_COMPILATION_MS = 180_000
_TILES = "(zone) => [...zone.querySelectorAll('[data-tile]')].map((tile) => tile.dataset.tile)"


def _tiles(names):
    return parse_rack(" ".join(names))


def _new_sets(rack):
    """Sets of three number tiles, the highest first, that share no tile."""
    left, sets = list(rack), []
    trios = [_tiles(trio) for trio in combinations(sorted(set(rack) - {"j"}), 3)]
    for trio in sorted(filter(is_valid, trios), key=worth, reverse=True):
        names = [str(tile) for tile in in_order(trio)]
        if set(names) <= set(left):
            sets.append(names)
            for name in names:
                left.remove(name)
    return sets


class Player:
    """Moves tiles by tapping on a touch screen, and otherwise by dragging."""

    def __init__(self, page):
        self.page = page
        self.taps = page.evaluate("navigator.maxTouchPoints > 0")
        self.opened = False
        self.opening_points = 30
        self.rack_tiles = page.locator("[data-zone=rack] [data-tile]")
        self.table_tiles = page.locator("[data-zone=table] [data-tile]")
        self.sets = page.locator("[data-zone=table] [data-set]")
        self.pool = page.locator("[data-pool]")
        self.own_turn = page.locator("[data-new-set]")
        self.scores = page.locator("dialog.result")
        self.log = page.get_by_role("log")
        self.dialog = page.get_by_role("dialog")

    def visit(self, address="/"):
        self.page.goto(address)
        return self

    def become(self, visitor):
        """Takes the cookie of a visitor who plays through the protocol, and with it their seats and games."""
        name, value = visitor.headers["Cookie"].split("=")
        self.page.context.add_cookies([{"name": name, "value": value, "url": visitor.server.url}])
        return self

    def practise(self, rack, table="", opened=True):
        self.visit(f"/play?table={table}&rack={rack}&opened={str(opened).lower()}")
        expect(self.own_turn).to_be_visible()
        return self

    def skip_animations(self):
        self.page.context.add_init_script(
            """try { localStorage["rummikub.speed"] = '{"version":1,"value":"instant"}' } catch {}"""
        )
        self.page.emulate_media(reduced_motion="reduce")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^(?:{name})"))

    def press(self, name):
        self.button(name).tap() if self.taps else self.button(name).click()

    def choose_from_menu(self, name):
        self.press("Menu")
        self.dialog.locator("a, button").get_by_text(name, exact=True).click()

    def rack(self):
        return self.page.locator("[data-zone=rack]").evaluate(_TILES)

    def table(self):
        return self.sets.evaluate_all(f"(sets) => sets.map({_TILES})")

    def move(self, tile, target):
        source = self.page.locator(f"[data-zone=rack] [data-tile={tile}]").first
        count = self.rack_tiles.count()
        if self.taps:
            source.tap()
            target.tap()
        else:
            source.drag_to(target, steps=2)
        expect(self.rack_tiles).to_have_count(count - 1)

    def lay(self, tiles):
        """Lays three number tiles as a new set."""
        self.move(tiles[0], self.own_turn)
        for tile in tiles[1:]:
            self.move(tile, self.page.locator("[data-invalid] [data-tile]").last)

    def _add_to_a_set(self):
        rack = self.rack()
        for index, tiles in enumerate(self.table()):
            for tile in rack:
                if "j" not in tiles and is_valid(in_order(_tiles([*tiles, tile]))):
                    self.move(tile, self.sets.nth(index).locator("[data-tile]").last)
                    return True
        return False

    def play_turn(self):
        """Lays new sets and plain additions, or else draws. Returns how many tiles that laid."""
        count = self.rack_tiles.count()
        sets = _new_sets(self.rack())
        if self.opened or sum(worth(_tiles(tiles)) for tiles in sets) >= self.opening_points:
            for tiles in sets:
                self.lay(tiles)
            while self.opened and self._add_to_a_set():
                pass
        laid = count - self.rack_tiles.count()
        self.opened = self.opened or laid > 0
        self.end_turn("Done" if laid else "Draw|Pass")
        return laid

    def end_turn(self, button):
        last = self.log.evaluate_handle("(log) => log.lastElementChild")
        self.press(button)
        self.page.wait_for_function(
            "(last) => document.querySelector('[role=log]').lastElementChild !== last", arg=last
        )

    def awaits_turn(self):
        """Returns False if the game ends first."""
        expect(self.own_turn.or_(self.scores)).to_be_visible(timeout=_FIRST_COMPILATION_MS)
        return not self.scores.is_visible()

    def score_column(self, column):
        cells = self.scores.locator(f"tbody tr:not(.left-over) td:nth-of-type({column})").all_inner_texts()
        return [int(text.replace("\N{MINUS SIGN}", "-")) for text in cells]
