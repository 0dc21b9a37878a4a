"""How long an offline start takes on a slow device: to the saved table, and to a computer's move.

Chromium's throttle slows the page but not its worker, so the unthrottled time is also given, multiplied.

Run from the repository's root: uv run python -m benchmarks.offline_start
"""

import argparse
import os
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.checks import PHONE, launch_chromium
from tests.browser.player import Player
from tests.servers import ServerProcess

PATIENCE_MS = 180_000
TIME_A_START = """window.timing = (async () => {
  const until = async (isSo) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
    return performance.now() / 1000;
  };
  const draw = () =>
    [...document.querySelectorAll("button:enabled")].find((each) => /^Draw/.test(each.textContent));
  const turns = () => document.querySelector("[role=log]").childElementCount;
  const table = await until(() => document.querySelector("[data-zone=rack] [data-tile]"));
  await until(draw);
  const before = turns();
  draw().click();
  return [table, await until(() => turns() >= before + 2)];
})()"""


def start(context, slowdown):
    """Seconds from opening `/` to the table, and to the computer's answer to a draw made at once."""
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.add_init_script(TIME_A_START)
    page.goto("/")
    seconds = page.evaluate("timing")
    Player(page).awaits_turn()
    page.close()
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5, choices=range(1, 7))
    parser.add_argument("--slowdown", type=int, default=4)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = ServerProcess(Path(folder), env={"RUMMIKUB_WARM_UP_SECONDS": "3600"}).start()
        try:
            context = launch_chromium(playwright).new_context(
                base_url=server.url, viewport={"width": PHONE[0], "height": PHONE[1]}, locale="en"
            )
            page = Player(context.new_page()).visit("/offline").page
            expect(page.locator("[data-offline-ready]")).to_be_visible(timeout=PATIENCE_MS)
            print(page.get_by_text("The download is").inner_text())
            page.close()
        finally:
            server.stop()
        context.set_offline(True)
        for name, rate, factor in [
            (f"Throttled {options.slowdown} times", options.slowdown, 1),
            (f"Unthrottled, times {options.slowdown}", 1, options.slowdown),
        ]:
            times = zip(*(start(context, rate) for _ in range(options.starts)), strict=True)
            table, move = (factor * statistics.median(each) for each in times)
            print(f"{name}: the table after {table:.1f} s, a computer's move after {move:.1f} s")
    print(f"The aims are 2 s and 15 s. The load was {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
