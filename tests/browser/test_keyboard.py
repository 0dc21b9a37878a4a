from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.hands import Hand
from tests.browser.player import Player

_STEPS_TO = """(wanted) => {
  const place = (stop) => stop.getBoundingClientRect();
  const stops = [...document.querySelectorAll('[data-tile], [data-new-set]')]
    .sort((a, b) => place(a).y - place(b).y || place(a).x - place(b).x);
  return stops.indexOf(wanted) - stops.indexOf(document.activeElement);
}"""


class Keys(Hand):
    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def go_to(self, locator):
        steps = locator.evaluate(_STEPS_TO)
        self.press(*["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps))
        expect(locator).to_be_focused()

    def follow_the_bulb(self):
        """Makes the next simple play, and returns whether there was one."""
        self.press("h")
        advice = self.page.locator(".notice-info").inner_text()
        if advice.startswith("No simple play"):
            return False
        lit = self.rack.locator("[data-hint]")
        if "glowing" in advice:
            self.go_to(lit.first)
            self.press("g", "Enter")
            return True
        # An opening may take several sets. The bulb names the others again once the first is laid.
        for name in _first_set(advice):
            tile = self.rack.locator(f"[data-hint][aria-pressed=false][aria-label^='{name},']").first
            self.go_to(self.page.locator(f"[data-piece='{tile.get_attribute('data-piece')}']"))
            self.press("a")
        self.press("n")
        return True


def _first_set(advice):
    return advice.removeprefix("You can open with ").split(": ")[-1].rstrip(".").split("; ")[0].split(", ")


def test_each_key_does_what_the_list_says(desktop):
    keys = Keys(desktop)
    keys.practise("b1 b2 b3 b4 b5 b6,r4 r5 r6", "k9 r7 j o1")
    keys.press("?")
    expect(desktop.get_by_role("dialog", name="Keys")).to_contain_text("Lay as a new set")
    assert_accessible(desktop)
    keys.press("Escape", "ArrowDown", "Shift+ArrowRight")
    keys.expect_rack("r7 k9 j o1")

    keys.press("ArrowLeft", "g", "Enter")
    keys.expect_table("b1 b2 b3 b4 b5 b6, r4 r5 r6 r7")
    expect(keys.on_rack("k9")).to_be_focused()
    keys.press("ArrowRight", " ")
    keys.go_to(keys.on_table("r4"))
    keys.press("Enter")
    keys.go_to(keys.on_table("j"))
    keys.press("Shift+ArrowRight")
    keys.go_to(keys.on_table("b4"))
    keys.press("t")
    keys.go_to(keys.new_set)
    keys.press("Enter")
    keys.expect_table("b1 b2 b3, b4 b5 b6, r4 r5 r6 r7 j")

    keys.go_to(keys.on_table("j"))
    keys.press("Backspace", "z", "z", "y", "Control+z")
    keys.expect_table("b1 b2 b3 b4 b5 b6, r4 r5 r6 r7 j")
    keys.press("r", "7")
    keys.expect_rack("o1 r7 k9 j")


def test_the_key_for_a_fitting_set_goes_first_to_the_one_that_the_bulb_lights(desktop):
    keys = Keys(desktop)
    keys.practise("r4 j r6,k5 b5 o5", "r5 k1")
    keys.press("ArrowDown")
    assert keys.follow_the_bulb()
    keys.expect_table("r4 j r6, k5 r5 b5 o5")


def test_a_whole_game_by_keyboard_alone(open_page):
    page = open_page(reduced_motion="reduce")
    page.add_init_script("""localStorage["rummikub.speed"] = '{"version":1,"value":"instant"}'""")
    keys = Keys(page)
    page.goto("/")
    scores = page.get_by_role("dialog")
    own_turn = page.locator(".key.draw:enabled")
    expect(own_turn).to_be_visible()
    keys.press("ArrowDown")
    while not scores.count():
        tiles = keys.rack.locator("[data-tile]").count()
        while keys.follow_the_bulb():
            tiles, before = keys.rack.locator("[data-tile]").count(), tiles
            assert tiles < before
        keys.press("f" if page.locator("[data-mark=own]").count() else "d")
        assert page.locator(".notice-error").all_inner_texts() == []
        expect(own_turn.or_(scores).first).to_be_visible()
    expect(scores.get_by_role("button", name="Next game")).to_be_visible()


def test_a_new_deal_keeps_the_keyboards_focus(desktop):
    player = Player(desktop).skip_animations().practise("r7", "r4+r5+r6")
    player.move("r7", player.table_tiles.last)
    player.button("Done").press("Enter")
    player.button("Next game").press("Enter")
    expect(player.rack_tiles).to_have_count(14)
    expect(player.rack_tiles.first).to_be_focused()

    desktop.context.clear_cookies()
    player.visit("/").awaits_turn()
    rule_set = desktop.get_by_label("Rule set")
    rule_set.press("ArrowDown")
    expect(rule_set).to_have_value("classic")
    expect(rule_set).to_be_focused()
