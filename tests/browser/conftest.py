"""Pages in a real Chromium. A test fails if one logs an error or asks another host for anything."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.checks import DESKTOP, PHONE, Watch, launch_chromium

PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser(request):
    """Not for the whole session: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, whole=getattr(request.module, "NEEDS_WHOLE_BROWSER", False))


@pytest.fixture
def watch():
    """Call `watch.allow(pattern)` for a console error that the test brings about on purpose."""
    watching = Watch()
    yield watching
    assert watching.faults() == []


@pytest.fixture
def open_page(request, browser, watch, start_server):
    """Opens a blank page as a new visitor. Further keywords go to Playwright's `new_context`.

    It asks for `start_server` only so that pages close before their servers stop.
    """
    contexts = []

    def open_page(size=DESKTOP, *, server=None, touch=None, **options):
        url = (server or request.getfixturevalue("server")).url
        touch = min(size) < 500 if touch is None else touch
        viewport = {"width": size[0], "height": size[1]}
        defaults = {"locale": "en-GB", "has_touch": touch, "is_mobile": touch, "service_workers": "block"}
        context = browser.new_context(base_url=url, viewport=viewport, **defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        watch.follow(context, url)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def desktop(open_page):
    return open_page(DESKTOP)


@pytest.fixture
def phone(open_page):
    return open_page(PHONE)
