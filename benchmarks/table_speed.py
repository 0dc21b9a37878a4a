"""The weight of the first visit, and the frame rate of a drag over 91 tiles on a slowed phone.

Run from the repository's root: uv run python -m benchmarks.table_speed
"""

import argparse
import math
import os
import shutil
import statistics
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.checks import DESKTOP, PHONE, first_visit
from tests.browser.hands import Finger, Mouse, crowd, point
from tests.servers import ServerProcess

FRAME_MS = 1000 / 60
# Pixels a move. A slow drag previews a drop on every set that it meets; a brisk one passes them by.
PACES = {"slow": 4, "brisk": 12}
MOVES = 400

RECORD_FRAMES = """() => {
  window.frameTimes = [];
  requestAnimationFrame(function record(time) {
    frameTimes.push(time);
    requestAnimationFrame(record);
  });
}"""


def path_through(stops, pace):
    for (x, y), (to_x, to_y) in pairwise(stops):
        steps = max(1, round(math.dist((x, y), (to_x, to_y)) / pace))
        yield from ((x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(1, steps + 1))


def drag(hand, pace, slowdown):
    """Carries a joker from set to set. Returns the gaps between frames, the CPU time and the moves."""
    page = hand.page
    hand.practise(*crowd(91, 2))
    stops = [point(hand.on_rack("j")), *map(point, hand.sets.all())]
    path = list(path_through(stops, pace))[:MOVES]
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    hand.down(*stops[0])
    page.evaluate(RECORD_FRAMES)
    before = busy_ms()
    for x, y in path:
        hand.to(x, y)
    busy = busy_ms() - before
    times = page.evaluate("frameTimes")
    page.wait_for_selector(".preview-tile")
    hand.up()
    return [later - earlier for earlier, later in pairwise(times)], busy, len(path)


def report(name, gaps, busy, moves):
    late = sum(gap > 1.5 * FRAME_MS for gap in gaps)
    print(
        f"{name}: {1000 / statistics.mean(gaps):.1f} frames a second, {late} of {len(gaps)} frames late, "
        f"longest {max(gaps):.0f} ms; {1000 * moves / sum(gaps):.0f} pointer moves a second, "
        f"main thread {busy / moves:.1f} ms a move"
    )


def measure(browser, url, slowdown):
    def visitor(size, **options):
        return browser.new_context(base_url=url, viewport={"width": size[0], "height": size[1]}, **options)

    for locale in ("en", "he", "ko"):
        with visitor(PHONE, locale=locale) as context:
            print(f"First visit ({locale}): {sum(first_visit(context.new_page())) / 1000:.1f} KB")
    for name, pace in PACES.items():
        with visitor(PHONE, locale="en", has_touch=True, is_mobile=True) as context:
            report(f"Touch, 390x844, {name}", *drag(Finger(context.new_page()), pace, slowdown))
        with visitor(DESKTOP, locale="en") as context:
            report(f"Mouse, 1280x800, {name}", *drag(Mouse(context.new_page()), pace, slowdown))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4, help="how many times to throttle the CPU")
    slowdown = parser.parse_args().slowdown
    chromium = os.environ.get("RUMMIKUB_CHROMIUM") or shutil.which("chromium")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = ServerProcess(Path(folder)).start()
        try:
            # Loading the solver would take a core from the browser.
            server.logged("The computers are ready.")
            measure(playwright.chromium.launch(executable_path=chromium), server.url, slowdown)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
