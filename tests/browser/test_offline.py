"""A traveller's device, whose server is really gone when its connection is."""

import json
import re
import shutil
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible
from tests.browser.player import Player
from tests.browser.test_new_build import SERVE_FOLDER, build_of, give_new_hashes
from tests.browser.test_recovery import begin_a_turn, expect_the_turn_as_begun
from tests.servers import wait_until

SAMPLE = json.loads((Path(__file__).parents[1] / "data/offline-v1.json").read_text())
STORE = """(entries) => new Promise((done) => {
  indexedDB.open("rummikub-offline").onsuccess = ({ target: { result: database } }) => {
    const writing = database.transaction("entries", "readwrite");
    for (const [key, value] of Object.entries(entries)) writing.objectStore("entries").put(value, key);
    writing.oncomplete = () => done(database.close());
  };
})"""
FILL_DATABASE = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
  window.makeRoom = () => { IDBObjectStore.prototype.put = put };
}"""


class Device:
    def __init__(self, page, server, client):
        self.page, self.server, self.client = page, server, client
        self.player = Player(page).skip_animations()

    def get_ready(self):
        self.page.goto("/offline")
        expect(self.page.locator("[data-offline-ready]")).to_be_visible(timeout=120_000)

    def lose_signal(self):
        self.page.context.set_offline(True)
        self.server.stop()
        self.devtools("Network.clearBrowserCache")

    def find_signal(self):
        self.server.start()
        self.page.context.set_offline(False)

    def devtools(self, method, **parameters):
        return self.page.context.new_cdp_session(self.page).send(method, parameters)

    def draw(self, player=None):
        player = player or self.player
        player.awaits_turn()
        player.end_turn("Draw")
        player.awaits_turn()
        return player.rack()


@pytest.fixture
def device(tmp_path, start_server, open_page, watch):
    watch.allow("WebSocket connection|Failed to load resource|fetching the script")
    client = shutil.copytree(files("rummikub._server") / "static", tmp_path / "client")
    server = start_server(command=(sys.executable, "-c", SERVE_FOLDER), env={"CLIENT": str(client)})
    return Device(open_page(PHONE, server=server, service_workers="allow"), server, client)


def test_a_journey(device):
    page, player = device.page, device.player
    device.get_ready()
    expect(page.get_by_text(re.compile(r"The download is \d\.\d MB"))).to_be_visible()
    assert_accessible(page)
    online = begin_a_turn(page)

    device.lose_signal()
    player.press("Play offline")
    rack = device.draw()
    assert len(rack) == 15

    second = Player(page.context.new_page()).visit("/")
    expect(second.rack_tiles).to_have_count(15)
    player.move(rack[0], player.own_turn)
    expect(second.rack_tiles).to_have_count(14)
    second.page.reload()
    expect(second.rack_tiles).to_have_count(14)
    second.page.close()

    player.choose_from_menu("My games")
    expect(page.get_by_role("alert")).to_contain_text("be reached")
    player.choose_from_menu("Could I have gone out?")
    expect(page.get_by_text("This page needs a connection.")).to_be_visible()
    assert_accessible(page)
    player.choose_from_menu("Find a game")
    player.press("Find a game")
    expect(page.get_by_role("alert")).to_contain_text("be reached")
    expect(player.button("Find a game")).to_be_visible()
    for address, shown in [("/lesson", "[data-tile]"), ("/puzzle", "[data-tile]"), ("/score", "main button")]:
        page.goto(address)
        expect(page.locator(shown).first).to_be_visible()
    page.evaluate("""localStorage["rummikub.language"] = '{"version":1,"value":"ko"}'""")
    page.goto("/rules")
    expect(page.get_by_role("heading", level=1)).to_have_text("규칙")
    page.evaluate("localStorage.removeItem('rummikub.language')")

    player.practise("r7", "r4+r5+r6")
    player.press("Hint")
    player.move("r7", player.table_tiles.last)
    player.press("Done")
    expect(player.scores).to_contain_text("You win")
    player.scores.get_by_role("link", name="Review").click()
    expect(page.get_by_text("Your finished offline games are kept")).to_be_visible()
    page.go_back()
    player.press("See the table")

    device.find_signal()
    page.get_by_role("link", name="Back to your online game").click()
    expect_the_turn_as_begun(online)
    player.choose_from_menu("My games")
    finished = page.locator("a[href^='/review/']")
    expect(finished).to_have_count(1)
    expect(finished).to_contain_text("Offline")
    expect(page.get_by_text("needs a connection")).to_be_hidden()


def test_an_upgrade_and_a_full_device_strand_no_game(device):
    page, player = device.page, device.player
    device.devtools("Storage.overrideQuotaForOrigin", origin=device.server.url, quotaSize=4_000_000)
    page.goto("/offline")
    expect(page.get_by_role("alert")).to_contain_text("not enough room")
    device.devtools("Storage.overrideQuotaForOrigin", origin=device.server.url)
    device.get_ready()

    device.lose_signal()
    page.evaluate(STORE, SAMPLE)
    player.visit("/puzzle?level=easy").awaits_turn()
    _, unopened = SAMPLE["stock"]["value"]["puzzles"]
    assert sorted(player.rack()) == sorted(unopened["position"]["rack"])
    player.visit("/t/OFF000000001").awaits_turn()
    saved = SAMPLE["room:OFF000000001"]["value"]["view"]["game"]
    assert sorted(player.rack()) == sorted(saved["hand"]["rack"])

    page.evaluate(FILL_DATABASE)
    device.draw()
    expect(page.get_by_text("This device is full")).to_be_visible()
    page.evaluate("makeRoom()")
    rack = device.draw()
    expect(page.get_by_text("This device is full")).to_be_hidden()
    player.move(rack[0], player.own_turn)

    give_new_hashes(device.client)
    device.find_signal()
    kit_build = "caches.match('/api/offline/files').then((kit) => kit.json()).then(({ build }) => build)"
    wait_until(lambda: "-next" in page.evaluate(kit_build))
    assert "-next" not in build_of(page).get_attribute("src")

    device.lose_signal()
    player.visit("/")
    expect(build_of(page)).to_have_attribute("src", re.compile("-next"))
    expect(player.rack_tiles).to_have_count(len(rack) - 1)
    player.press("Reset")
    assert len(device.draw()) == len(rack) + 1


def test_after_one_visit_the_site_opens_and_says_what_it_lacks(device):
    device.player.visit().awaits_turn()
    kept = "caches.match(document.querySelector('script[type=module]').src).then(Boolean)"
    wait_until(lambda: device.page.evaluate(kept))
    assert device.page.evaluate("caches.keys()") == ["seen"]
    device.lose_signal()
    later = Player(device.page.context.new_page()).visit()
    expect(later.page.get_by_role("status")).to_contain_text("choose “Play offline”")


@pytest.mark.parametrize(
    ("browser_lacks", "reason"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "begins with https://"),
        (
            "caches.open = () => Promise.reject(new DOMException('', 'SecurityError'))",
            "not let this site save",
        ),
    ],
)
def test_a_browser_that_cannot_says_why_and_plays_online(desktop, browser_lacks, reason):
    desktop.add_init_script(browser_lacks)
    desktop.goto("/offline")
    expect(desktop.get_by_role("alert")).to_contain_text(reason)
    assert Player(desktop).visit().awaits_turn()
