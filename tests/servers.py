"""A real server, in a process of its own."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

STARTUP_SECONDS = 60
COMPILATION_SECONDS = 300


def wait_until(condition, seconds=STARTUP_SECONDS):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.02)
    return value


def is_running(pid):
    """One that has ended stays listed until somebody reaps it."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


class ServerProcess:
    """After its first start it keeps its port, so that open pages find it again."""

    def __init__(self, folder, *flags, database=None, env=None, command=(sys.executable, "-m", "rummikub")):
        self.database = database or f"sqlite:///{folder / 'games.db'}"
        self.port = 0
        self.process = None
        self._log = folder / "server.log"
        self._logged_before = 0
        self._command = [*command, "serve", "--database", self.database, *flags]
        self._env = {**os.environ, **(env or {})}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def logged(self, message):
        """The latest log record with this message, once there is one."""

        def matching():
            lines = [line for line in self.log.splitlines(True) if line[:1] + line[-1:] == "{\n"]
            return [record for record in map(json.loads, lines) if record["message"] == message]

        return wait_until(matching, COMPILATION_SECONDS)[-1]

    def start(self):
        return self.launch().await_ready()

    def launch(self):
        with self._log.open("a") as log:
            self._logged_before = len(self.log)
            command = [*self._command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self._env)
        return self

    def await_ready(self):
        def announcement():
            assert self.process.poll() is None, f"The server stopped:\n{self.log}"
            return re.search(r"Rummikub is at http://\S+:(\d+) ", self.log[self._logged_before :])

        self.port = int(wait_until(announcement)[1])
        wait_until(lambda: self.health() == 200)
        return self

    def health(self):
        return httpx.get(f"{self.url}/healthz", timeout=STARTUP_SECONDS, verify=False).status_code

    def stop(self):
        self.process.terminate()
        self.process.wait(STARTUP_SECONDS)

    def kill(self):
        self.process.kill()
        self.process.wait()
