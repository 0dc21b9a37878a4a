"""Keeping a player, and bringing them to another device."""

import json

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible
from tests.browser.player import Player


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def take_name(page, name, site=""):
    page.goto(f"{site}/me")
    page.get_by_label("Your name").fill(name)
    press(page, "Save")
    expect(page.get_by_text("Saved for your next games.")).to_be_visible()


def test_a_passkey_brings_a_player_back_and_asks_about_the_games_since(desktop, server, watch):
    site = server.url.replace("127.0.0.1", "localhost")
    watch.allow(f"Foreign request to \\w+://{site.partition('//')[2]}/|status of 403")
    devtools = desktop.context.new_cdp_session(desktop)
    devtools.send("WebAuthn.enable")
    options = {"protocol": "ctap2", "transport": "internal", "hasResidentKey": True}
    options |= {"hasUserVerification": True, "isUserVerified": True}
    devtools.send("WebAuthn.addVirtualAuthenticator", {"options": options})
    take_name(desktop, "Ann", site)
    press(desktop, "Make a passkey")
    expect(desktop.get_by_role("heading", name="Your games are kept")).to_be_visible()
    assert_accessible(desktop)

    desktop.goto("about:blank")
    desktop.context.clear_cookies()
    desktop.request.post(f"{site}/api/rooms", data={"kind": "friends", "name": "Red"})
    desktop.goto(f"{site}/me")
    with desktop.expect_request(lambda request: "merge" in (request.post_data or "")) as sent:
        press(desktop, "Sign in with a passkey")
        expect(desktop.get_by_role("dialog", name="Sign in as Ann")).to_be_visible()
        cookie = f"rummikub={desktop.context.cookies()[0]['value']}"
        press(desktop, "Add them to mine")
    expect(desktop.locator(".devices li")).to_have_count(2)
    assert len(desktop.request.get(f"{site}/api/games").json()["unfinished"]) == 1
    replayed = desktop.request.post(sent.value.url, data=sent.value.post_data, headers={"Cookie": cookie})
    assert replayed.json()["code"] == "used_code"

    press(desktop, "Remove")
    press(desktop, "Remove")
    expect(desktop.get_by_role("heading", name="Keep your games")).to_be_visible()
    press(desktop, "Sign in with a passkey")
    expect(desktop.get_by_role("alert")).to_contain_text("was removed here")


def test_a_link_adds_a_device_which_can_be_signed_out(desktop, open_page):
    take_name(desktop, "Ann")
    desktop.get_by_role("button", name="Menu").click()
    press(desktop, "Settings")
    desktop.get_by_label("Dark").check()
    press(desktop, "Close")
    press(desktop, "Add a device")
    phone = open_page(PHONE)
    phone.goto(desktop.get_by_label("Link for your other device").input_value())
    phone.get_by_role("dialog").get_by_role("button", name="Sign in").click()
    expect(phone.get_by_label("Your name")).to_have_value("Ann")
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    assert "#" not in phone.url
    expect(desktop.get_by_role("dialog")).to_have_count(0)

    expect(Player(phone).visit().rack_tiles).to_have_count(14)
    press(desktop, "Sign out")
    press(desktop, "Sign out")
    expect(phone.get_by_role("alert")).to_contain_text("signed out")
    phone.goto("/me")
    expect(phone.get_by_label("Your name")).to_have_value("")
    expect(phone.locator("html")).to_have_attribute("data-theme", "light")


def test_a_recovery_code_brings_back_the_streak_until_all_is_deleted(desktop, open_page):
    streak = {"version": 1, "value": {"day": "2026-03-10", "length": 8}}
    stored = "() => JSON.parse(localStorage['rummikub.puzzle.streak'] ?? 'null')"
    take_name(desktop, "Ann")
    desktop.evaluate("(text) => localStorage['rummikub.puzzle.streak'] = text", json.dumps(streak))
    desktop.reload()
    expect(desktop.get_by_text("at this address or in this browser")).to_be_visible()
    press(desktop, "Get a recovery code")
    code = desktop.get_by_role("textbox", name="Recovery code", exact=True).input_value()

    phone = open_page(PHONE)
    phone.goto("/me")
    phone.get_by_label("Your recovery code").fill(code.lower())
    press(phone, "Sign in")
    expect(phone.get_by_role("textbox", name="Recovery code", exact=True)).not_to_have_value(code)
    phone.evaluate("localStorage.clear()")
    phone.goto("/rules")
    phone.wait_for_function(stored)
    assert phone.evaluate(stored) == streak

    phone.goto("/me")
    with phone.expect_download() as download:
        press(phone, "Download everything")
    assert json.loads(download.value.path().read_text())["players"][0]["name"] == "Ann"
    press(phone, "Delete everything")
    press(phone, "Delete for good")
    for page in (phone, desktop):
        expect(page.get_by_label("Your name")).to_have_value("")
        page.wait_for_function("() => !localStorage['rummikub.puzzle.streak']")
