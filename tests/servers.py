"""A real server, in a process of its own."""

import os
import re
import subprocess
import sys
import time

import httpx

STARTUP_SECONDS = 60


class ServerProcess:
    """After its first start it keeps its port, so that open pages find it again."""

    def __init__(self, folder, *flags, database=None, env=None, command=(sys.executable, "-m", "rummikub")):
        self.database = database or f"sqlite:///{folder / 'games.db'}"
        self.port = 0
        self.process = None
        self._log = folder / "server.log"
        self._command = [*command, "serve", "--database", self.database, *flags]
        self._env = {**os.environ, **(env or {})}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def start(self):
        with self._log.open("a") as log:
            earlier = len(self.log)
            command = [*self._command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self._env)
        deadline = time.monotonic() + STARTUP_SECONDS
        while not (found := re.search(r"Rummikub is at http://\S+:(\d+) ", self.log[earlier:])):
            assert self.process.poll() is None, f"The server stopped:\n{self.log}"
            assert time.monotonic() < deadline, f"The server did not start:\n{self.log}"
            time.sleep(0.05)
        self.port = int(found[1])
        assert httpx.get(f"{self.url}/healthz", timeout=STARTUP_SECONDS).status_code == 200
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(STARTUP_SECONDS)

    def kill(self):
        self.process.kill()
        self.process.wait()
