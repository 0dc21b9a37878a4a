"""Browsers through Selenium, since Playwright drives only its own builds of Firefox and WebKit."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.utils import is_connectable

from tests.postgres import free_port
from tests.servers import wait_until

_WEBKIT_SETTINGS = {
    "LANG": "C.UTF-8",
    "LANGUAGE": "en_GB",
    "NO_AT_BRIDGE": "1",
    # Without a graphics card, compositing takes more time than all else.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


def _program(*names):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    assert found, f"This test needs {names[0]}. scripts/test installs it, or says how to."
    return found


@contextmanager
def chromium(_home):
    options = webdriver.ChromeOptions()
    chosen = os.environ.get("RUMMIKUB_CHROMIUM")
    options.binary_location = chosen or _program("chromium", "chromium-browser", "google-chrome")
    for flag in ("--headless", "--accept-lang=en-GB", *["--no-sandbox"] * (os.geteuid() == 0)):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver"))) as browser:
        yield browser


@contextmanager
def firefox(_home):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program(
        "firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"
    )
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", "en-GB")
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as browser:
        yield browser


@contextmanager
def webkit(home):
    """WebKitGTK has no headless mode, so it gets a screen and a message bus of its own."""
    port = free_port()
    with ExitStack() as stack:
        screen = stack.enter_context(
            _running([_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"])
        )
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": f":{int(screen.stdout.readline())}"}
        command = [_program("dbus-run-session"), _program("WebKitWebDriver"), f"--port={port}"]
        stack.enter_context(_running(command, env=env | _WEBKIT_SETTINGS))
        wait_until(lambda: is_connectable(port, "127.0.0.1"))
        yield stack.enter_context(
            webdriver.Remote(f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions())
        )


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)
