"""The ways to move a tile: a mouse, a finger (real touch events) and two taps."""

from playwright.sync_api import expect

_TILES = "(zone) => [...zone.querySelectorAll('[data-tile]')].map((tile) => tile.dataset.tile).join(' ')"
_HOLDS = f"""([selector, wanted]) =>
  [...document.querySelectorAll(selector)].map({_TILES}).sort().join(', ') === wanted"""


def point(locator, across=0.5):
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


def crowd(on_table, on_rack):
    """A table of runs of three to five tiles, and a rack from the tiles that are left."""
    stretches = (range(1, 6), range(6, 10), range(10, 14))
    runs = [[f"{colour}{n}" for n in stretch] for colour in "krbokrbo" for stretch in stretches]
    table, left = [], ["j", "j"]
    for run in runs:
        room = on_table - sum(map(len, table))
        taken = run[:room] if room >= 3 else []
        table += [taken] if taken else []
        left += run[len(taken) :]
    assert sum(map(len, table)) == on_table
    return ",".join(map(" ".join, table)), " ".join(left[:on_rack])


class Hand:
    def __init__(self, page):
        self.page = page
        self.rack = page.locator("[data-zone=rack]")
        self.sets = page.locator("[data-set]")
        self.new_set = page.locator("[data-new-set]")
        self.held = page.locator("[data-tile][aria-pressed=true]")

    def practise(self, table, rack, opened=True):
        self.page.goto(f"/play?table={table}&rack={rack}&opened={str(opened).lower()}")
        expect(self.button("Done")).to_be_enabled()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def on_rack(self, tile):
        return self.rack.locator(f"[data-tile={tile}]").first

    def on_table(self, tile):
        return self.sets.locator(f"[data-tile={tile}]").first

    def expect_table(self, sets):
        """The sets may lie in any order."""
        self._expect("[data-set]", ", ".join(sorted(sets.split(", "))))

    def expect_rack(self, tiles):
        self._expect("[data-zone=rack]", tiles)

    def _expect(self, selector, wanted):
        self.page.wait_for_function(_HOLDS, arg=[selector, wanted])

    def table(self):
        return [tiles.split() for tiles in self.sets.evaluate_all(f"(sets) => sets.map({_TILES})")]


class Dragging(Hand):
    def carry(self, source, target, across=0.5):
        (x, y), (to_x, to_y) = point(source), point(target, across)
        self.down(x, y)
        self.to((x + to_x) / 2, (y + to_y) / 2)
        self.to(to_x, to_y)

    def move(self, source, target, across=0.5):
        self.carry(source, target, across)
        self.up()
        expect(self.held).to_have_count(0)


class Mouse(Dragging):
    def down(self, x, y):
        self.page.mouse.move(x, y)
        self.page.mouse.down()

    def to(self, x, y):
        self.page.mouse.move(x, y)

    def up(self):
        self.page.mouse.up()

    def tap(self, locator):
        locator.click()


class Finger(Dragging):
    def __init__(self, page):
        super().__init__(page)
        self._devtools = page.context.new_cdp_session(page)

    def touch(self, kind, *points, **more):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **more})

    def down(self, x, y):
        self.touch("touchStart", (x, y))

    def to(self, x, y):
        self.touch("touchMove", (x, y))

    def up(self):
        self.touch("touchEnd")

    def tap(self, locator):
        locator.tap()


class Taps(Hand):
    def tap(self, locator):
        locator.tap()

    def move(self, source, target, across=0.5):
        source.tap()
        self.page.touchscreen.tap(*point(target, across))
        expect(self.held).to_have_count(0)
