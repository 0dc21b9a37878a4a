"""How long a player waits for three computers at the default speed, animation included.

Run from the repository's root: uv run python -m benchmarks.round_time
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from rummikub._players.cast import NAMES
from rummikub._players.levels import DEFAULT_LEVEL
from tests.browser.checks import DESKTOP, launch_chromium
from tests.browser.player import Player
from tests.servers import ServerProcess

TIME_A_ROUND = """async (button) => {
  const start = performance.now();
  const frame = () => new Promise(requestAnimationFrame);
  button.click();
  while (document.querySelector("[data-new-set]")) await frame();
  while (!document.querySelector("[data-new-set], dialog.result")) await frame();
  return (performance.now() - start) / 1000;
}"""


def rounds(page, count, level):
    """The seconds from each press of Draw to the player's next turn."""
    player = Player(page).visit()
    page.get_by_label("Computers").select_option("3")
    expect(player.pool).to_have_text("50")
    page.get_by_label("Level").select_option(level)
    expect(page.get_by_label("Level")).to_have_value(level)
    while count:
        if player.awaits_turn():
            count -= 1
            yield player.button("Draw|Pass").evaluate(TIME_A_ROUND)
        else:
            player.press("Next game")
            expect(player.scores).to_be_hidden()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--level", choices=NAMES, default=DEFAULT_LEVEL)
    options = parser.parse_args()
    count = options.rounds
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = ServerProcess(Path(folder)).start()
        try:
            viewport = {"width": DESKTOP[0], "height": DESKTOP[1]}
            page = launch_chromium(playwright).new_page(base_url=server.url, viewport=viewport, locale="en")
            seconds = list(rounds(page, count, options.level))
        finally:
            server.stop()
    print(f"{count} rounds: median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
