"""Takes the README's screenshot and the picture of link previews from the built page.

.venv/bin/python -m scripts.take_pictures [screenshot] [preview]
"""

import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tests.browser.checks import launch_chromium
from tests.browser.player import Player
from tests.servers import ServerProcess
from tests.visitors import Visitor

_ROOT = Path(__file__).parent.parent
_OUTER_HTML = "(all) => all.map((one) => one.outerHTML)"
_PREVIEW_STYLE = """
body { display: grid; place-content: center; justify-items: center; gap: 44px; height: 630px;
  background: radial-gradient(var(--felt-lit), var(--felt-key)); color: var(--on-felt) }
h1 { font-size: 96px; line-height: 1 }
div { display: flex; gap: 36px; --size: 132px; --portrait: 104px }
.portrait { stroke-linecap: round; stroke-linejoin: round }
"""


def screenshot(browser: Browser, server: ServerProcess) -> None:
    """A real game, once the table has filled a little."""
    page = browser.new_page(base_url=server.url, viewport={"width": 1280, "height": 720}, locale="en")
    with closing(Visitor(server)) as visitor:
        visitor.create("solo", computers=["beginner", "casual", "strong"])
        player = Player(page).skip_animations().become(visitor).visit()
    while player.awaits_turn() and not (player.opened and player.sets.count() >= 9):
        player.play_turn()
    page.mouse.move(0, 0)
    page.screenshot(path=_ROOT / "docs/screenshot.png")


def preview(browser: Browser, server: ServerProcess) -> None:
    """It has no sentence, so that it serves every language."""
    page = browser.new_page(base_url=server.url, viewport={"width": 1200, "height": 630}, bypass_csp=True)
    Player(page).visit().press("Game settings")
    faces = page.locator("dialog .portrait")
    faces.first.wait_for()
    cast = list(dict.fromkeys(faces.evaluate_all(_OUTER_HTML)))[::2]
    page.goto("/rules")
    group, run = page.locator("#sets .still-set").nth(3), page.locator("#jokers .still-set").first
    sets = [each.evaluate("(set) => set.outerHTML") for each in (group, run)]
    picture = f"<h1>Rummikub</h1><div>{''.join(sets)}</div><div>{''.join(cast)}</div>"
    page.evaluate("(html) => { document.body.innerHTML = html }", picture)
    page.add_style_tag(content=_PREVIEW_STYLE)
    page.screenshot(path=_ROOT / "web/public/preview.jpg", quality=85)


def main() -> None:
    pictures = {"screenshot": screenshot, "preview": preview}
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = ServerProcess(Path(folder)).start()
        try:
            browser = launch_chromium(playwright)
            for name in sys.argv[1:] or pictures:
                pictures[name](browser, server)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
