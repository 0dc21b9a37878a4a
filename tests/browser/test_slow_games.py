"""A family's game over days, as the page shows it."""

import json

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits_width
from tests.browser.player import Player
from tests.server.playing import gather, started
from tests.server.push_service import PushService
from tests.servers import wait_until

NEEDS_WHOLE_BROWSER = True
# The browser would ask its maker's service for an address.
SUBSCRIBE_AT_MOCK = """
PushManager.prototype.getSubscription = async () => window.subscription ?? null;
PushManager.prototype.subscribe = async () => (window.subscription = { toJSON: () => (%s) });
"""


def test_the_host_makes_a_table_slow_and_nobody_is_missed(desktop, visit):
    player = Player(desktop).visit()
    player.press("Play with friends")
    desktop.get_by_role("radio", name="Over days").click()
    desktop.get_by_label("Each move within").select_option(label="3 days")
    expect(desktop.get_by_text("You have 3 days for each move")).to_be_visible()
    assert_accessible(desktop)
    guest = visit().enter(desktop.url.rpartition("/")[2])
    guest.do("join", name="Ben")
    guest.close()
    player.press("Start")
    player.press("Draw")
    expect(desktop.locator("[data-seat='1']")).to_have_attribute("aria-current", "true")
    expect(desktop.get_by_role("timer")).to_contain_text("d")
    expect(desktop.get_by_text("away")).to_have_count(0)
    expect(desktop.get_by_role("button", name="Let a computer play")).to_have_count(0)


def test_the_front_page_tells_of_the_familys_game_until_it_is_removed(phone, visit):
    sockets = []
    phone.on("websocket", lambda socket: sockets.append(socket.url))
    ben = visit()
    player = Player(phone).become(ben)
    with phone.expect_response("**/api/games/waiting"):
        player.visit()
    player.end_turn("Draw")
    assert not any("channel" in url for url in sockets)

    arrivals = iter([visit(), ben])
    ann, _ = started(gather(lambda _: next(arrivals), "Ann", "Ben", slow=True))
    table = f"/t/{ann.view['code']}"
    phone.reload()
    expect(phone.get_by_role("link", name="Your game with Ann")).to_have_attribute("href", table)
    ann.do("draw")
    badge = phone.get_by_role("link", name="Games waiting for you: 1")
    expect(badge).to_have_attribute("href", table)
    assert_fits_width(phone)
    assert_accessible(phone)

    player.visit("/games")
    expect(badge).to_be_visible()
    phone.get_by_role("button", name="Remove the game with Ann").click()
    expect(phone.get_by_role("dialog")).to_contain_text("a computer plays on for you")
    player.press("Leave the table")
    expect(phone.locator(f"a[href='{table}']")).to_have_count(0)


def test_a_turn_reaches_the_service_worker_in_the_pages_language(open_page, start_server, visit):
    with PushService() as service:
        server, browser = start_server(env=service.env), service.new_browser()
        page = open_page(
            PHONE, server=server, locale="de-DE", permissions=["notifications"], service_workers="allow"
        )
        page.add_init_script(SUBSCRIBE_AT_MOCK % json.dumps(browser.subscription))
        ben = visit(server)
        arrivals = iter([visit(server), ben])
        ann, guest = started(gather(lambda _: next(arrivals), "Ann", "Ben", slow=True))
        guest.close()
        Player(page).become(ben).visit("/games")
        with page.expect_response(
            lambda response: response.url.endswith("/push") and response.request.method == "POST"
        ):
            page.get_by_label("Benachrichtigungen auf diesem Gerät").click()
        ann.do("draw")
        message = json.dumps(browser.receive())

    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda e: registrations.extend(e["registrations"]))
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("true") and registrations)
    push = {"origin": server.url, "registrationId": registrations[0]["registrationId"], "data": message}
    devtools.send("ServiceWorker.deliverPushMessage", push)
    shown = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
        .map(({ title, body, tag }) => [title, body, tag])"""
    assert wait_until(lambda: page.evaluate(shown)) == [["Du bist dran", "Ann", ann.view["code"]]]
