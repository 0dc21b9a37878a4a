"""What other browsers and devices lack or add, as far as Chromium can stand in for them."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE_ON_ITS_SIDE
from tests.browser.player import Player

NOTCH = 47

NEWER_THAN_SAFARI_16 = """
  delete URLSearchParams.prototype.size; delete URL.canParse; delete URL.parse; delete AbortSignal.any;
  delete Object.groupBy; delete Map.groupBy; delete Promise.withResolvers; delete Array.fromAsync;
  delete HTMLElement.prototype.showPopover; delete Navigator.prototype.userActivation;
  delete window.CompressionStream; delete window.requestIdleCallback; delete window.Iterator"""

SOUND_ONLY_FROM_A_GESTURE = """
  let isAllowed = false;
  window.tones = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { if (isAllowed) window.tones++; start.call(this, at) };
  window.AudioContext = class extends AudioContext {
    get state() { return isAllowed ? "running" : "suspended" }
    resume() {
      isAllowed ||= ["click", "touchend", "keydown"].includes(window.event?.type);
      return isAllowed ? Promise.resolve() : new Promise(() => {});
    }
  }"""

UNDER_THE_NOTCH = """(notch) => [...document.querySelectorAll("button, a, h1, h2, p, .seat")]
  .filter((element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width > 1 && (left < notch || right > innerWidth - notch);
  }).map((element) => element.outerHTML.slice(0, 80))"""


def test_a_practice_game_is_played_with_only_what_safari_16_has(phone):
    phone.add_init_script(NEWER_THAN_SAFARI_16)
    player = Player(phone).practise("r7", "r4+r5+r6")
    player.move("r7", player.table_tiles.last)
    player.press("Done")
    expect(player.scores).to_contain_text("Fair deal verified")


def test_too_old_a_browser_is_told_so_in_its_language(open_page, watch):
    watch.allow("toSorted")
    page = open_page(locale="de-DE")
    page.add_init_script("delete Array.prototype.toSorted")
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("Dieser Browser ist zu alt")


def test_the_turns_chime_sounds_where_only_a_gesture_may_start_sound(phone):
    phone.add_init_script(SOUND_ONLY_FROM_A_GESTURE)
    player = Player(phone).practise("k1")
    player.end_turn("Draw")
    phone.wait_for_function("() => window.tones > 0")


def test_automatic_dark_mode_leaves_the_light_theme_alone(open_page):
    page = open_page(reduced_motion="reduce")
    page.add_init_script("""localStorage["rummikub.theme"] = '{"version":1,"value":"light"}'""")
    rack = Player(page).practise("k1+r7").page.locator("[data-zone=rack]")
    light = rack.screenshot()
    page.emulate_media(color_scheme="dark")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert rack.screenshot() == light


def test_nothing_lies_under_the_notch_of_a_phone_on_its_side(open_page):
    page = open_page(PHONE_ON_ITS_SIDE)
    insets = {"left": NOTCH, "right": NOTCH, "bottom": 21}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for address, sign in [
        ("/", "[data-tile]"),
        ("/rules", "h2"),
        ("/lesson", "[data-tile]"),
        ("/solver", "main button"),
    ]:
        page.goto(address)
        expect(page.locator(sign).first).to_be_visible()
        assert page.evaluate(UNDER_THE_NOTCH, NOTCH) == [], address
    Player(page).press("Menu")
    assert page.evaluate(UNDER_THE_NOTCH, NOTCH) == []
