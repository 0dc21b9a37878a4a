"""Browsers through Selenium, since Playwright drives only its own builds of Firefox and WebKit."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.utils import is_connectable

from tests.postgres import free_port
from tests.servers import wait_until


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
    port, env = free_port(), {"PATH": os.environ["PATH"], "HOME": str(home), "LANGUAGE": "en_GB"}
    with ExitStack() as stack:

        def start(name, *flags):
            process = subprocess.Popen([_program(name), *flags], stdout=subprocess.PIPE, text=True, env=env)
            stack.callback(stack.enter_context(process).terminate)
            return process.stdout

        env["DISPLAY"] = (
            ":" + start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24").readline().strip()
        )
        env["DBUS_SESSION_BUS_ADDRESS"] = (
            start("dbus-daemon", "--session", "--print-address").readline().strip()
        )
        start("WebKitWebDriver", f"--port={port}")
        wait_until(lambda: is_connectable(port, "127.0.0.1"))
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions()) as browser:
            yield browser
