"""A page that is open while its server gets another build of the client."""

import re
import shutil
import sys
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Mouse
from tests.browser.test_recovery import begin_a_turn, expect_the_turn_as_begun

SERVE_FOLDER = """
import os, pathlib, runpy
from rummikub._server.routes import pages
pages._STATIC = pathlib.Path(os.environ["CLIENT"])
runpy.run_module("rummikub", run_name="__main__")
"""


def give_new_hashes(folder):
    """Makes another build of the one in `folder`: no hashed file keeps its name."""
    names = {path.name: f"{path.stem}-next{path.suffix}" for path in (folder / "assets").iterdir()}
    any_name = re.compile("|".join(map(re.escape, names)))
    for path in [folder / "index.html", *(folder / "assets").iterdir()]:
        path.write_text(any_name.sub(lambda found: names[found[0]], path.read_text("utf-8")), "utf-8")
        path.rename(path.with_name(names.get(path.name, path.name)))


def build_of(page):
    return page.locator("script[type=module]")


@pytest.fixture
def upgradable(tmp_path, start_server, open_page, watch):
    """A page, and a function that upgrades its server."""
    watch.allow("WebSocket connection|Failed to load resource|Refused to apply style")
    folder = shutil.copytree(files("rummikub._server") / "static", tmp_path / "client")
    server = start_server(command=(sys.executable, "-c", SERVE_FOLDER), env={"CLIENT": str(folder)})

    def upgrade():
        server.stop()
        give_new_hashes(folder)
        server.start()

    return open_page(server=server), upgrade


def test_a_game_reloads_once_the_tile_is_put_down_and_keeps_its_turn(upgradable):
    page, upgrade = upgradable
    player, mouse = begin_a_turn(page), Mouse(page)
    mouse.carry(mouse.on_rack("k1"), player.pool)
    with page.expect_response("**/static/index.html"):
        upgrade()
    page.wait_for_timeout(1000)
    expect(mouse.held).to_have_count(1)
    assert "-next" not in build_of(page).get_attribute("src")

    mouse.up()
    expect(build_of(page)).to_have_attribute("src", re.compile("-next"))
    expect_the_turn_as_begun(player)
    player.choose_from_menu("Rules")
    expect(page.get_by_role("heading", level=1)).to_have_text("Rules")


def test_a_link_to_a_page_of_the_old_build_opens_the_new_one(upgradable):
    page, upgrade = upgradable
    page.goto("/games")
    page.get_by_role("button", name="Menu").click()
    upgrade()
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Rules")
    expect(build_of(page)).to_have_attribute("src", re.compile("-next"))


def test_a_build_that_a_reload_does_not_bring_is_tried_only_once(desktop, watch):
    watch.allow("Failed to load resource")
    loads = []
    desktop.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    desktop.route("**/RulesPage*.js", lambda route: route.abort())
    desktop.route(
        "**/index.html", lambda route: route.fulfill(body="<script type=module src=other.js></script>")
    )
    desktop.goto("/rules")
    expect(desktop.get_by_role("button", name="Try again")).to_be_visible()
    assert len(loads) == 2
