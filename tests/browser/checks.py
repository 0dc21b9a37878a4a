"""What every screen must live up to."""

import os
import re
import shutil
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

DESKTOP = (1280, 800)
PHONE = (390, 844)
PHONE_ON_ITS_SIDE = (844, 390)
TABLET = (820, 1180)

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

_AUDIT = """async (more) => {
  const root = document.documentElement, chosen = root.dataset.theme, found = [];
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", ...more];
  const isLarge = root.dataset.print === "large";
  const contrast = isLarge ? "color-contrast-enhanced" : "color-contrast";
  const rules = { [contrast]: { enabled: true } };
  for (const theme of ["light", "dark"]) {
    root.dataset.theme = theme;
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    // Only contrast depends on the theme.
    const runOnly = theme === "light" ? tags : [contrast, "link-in-text-block"];
    const { violations } = await axe.run({ runOnly, rules, preload: false, resultTypes: ["violations"] });
    for (const { id, nodes } of violations) {
      found.push(...nodes.map((node) => `${theme}: ${id} at ${node.target}: ${node.failureSummary}`));
    }
  }
  root.dataset.theme = chosen;
  return found;
}"""


def launch_chromium(playwright, whole=False):
    """The one that RUMMIKUB_CHROMIUM names, or the system's, or else Playwright's own.

    The headless shell opens a page for a quarter of the `whole` browser's work, but shows no notifications.
    """
    names = ("chromium", "chromium-browser", "google-chrome")
    on_path = filter(None, map(shutil.which, names if whole else ("chromium-headless-shell", *names)))
    found = os.environ.get("RUMMIKUB_CHROMIUM") or next(on_path, None)
    return playwright.chromium.launch(executable_path=found, channel="chromium" if whole else None)


@cache
def _axe_source():
    return _AXE.read_text(encoding="utf-8")


def axe_violations(page, *more_tags):
    """What axe-core finds against WCAG 2.2 AA, in light or in dark. Large print must have AAA's contrast."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe_source()} }}")
    return page.evaluate(_AUDIT, more_tags)


def assert_accessible(page):
    violations = axe_violations(page)
    assert violations == [], "\n".join(violations)


def assert_fits_width(page):
    width = page.viewport_size["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def first_visit(page, address="/", ready="[data-tile]"):
    """The bytes on the wire of each answer, headers included, and of all socket messages together."""
    devtools = page.context.new_cdp_session(page)
    answers, messages = [], []
    devtools.on("Network.loadingFinished", lambda event: answers.append(event["encodedDataLength"]))
    devtools.on(
        "Network.webSocketFrameReceived", lambda event: messages.append(event["response"]["payloadData"])
    )
    devtools.send("Network.enable")
    page.goto(address, wait_until="networkidle")
    page.wait_for_selector(ready)
    return [*answers, len("".join(messages).encode())]


class Watch:
    """Collects console errors, uncaught exceptions and requests to other hosts."""

    def __init__(self):
        self._seen = []
        self._allowed = []

    def allow(self, pattern):
        self._allowed.append(pattern)

    def follow(self, context, url):
        def check_host(address):
            if urlsplit(address).netloc not in ("", urlsplit(url).netloc):
                self._seen.append(f"Foreign request to {address}")

        def check_message(message):
            if message.type == "error":
                self._seen.append(message.text)

        context.on("console", check_message)
        context.on("weberror", lambda fault: self._seen.append(f"Uncaught {fault.error.stack}"))
        context.on("request", lambda request: check_host(request.url))
        context.on("page", lambda page: page.on("websocket", lambda socket: check_host(socket.url)))

    def faults(self):
        return [text for text in self._seen if not any(re.search(ok, text) for ok in self._allowed)]
