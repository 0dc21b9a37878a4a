"""A PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.servers import wait_until


def program(name):
    """Debian keeps the server's programs off the PATH."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = folders[-1].with_name(name) if folders else shutil.which(name)
    assert found, "These tests need PostgreSQL's programs. scripts/test installs them."
    return str(found)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


class Postgres:
    def __init__(self, durable=False):
        self.port = free_port()
        self._durable = durable
        self._folder = Path(tempfile.mkdtemp(prefix="rummikub-postgres-"))
        self._process = None
        # PostgreSQL refuses to run as root.
        self._as_user = {"cwd": self._folder}
        if os.geteuid() == 0:
            shutil.chown(self._folder, "nobody")
            self._as_user |= {"user": "nobody", "extra_groups": []}

    def __enter__(self):
        options = ["--username=rummikub", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [program("initdb"), *options, "data"], check=True, capture_output=True, **self._as_user
        )
        return self.start()

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": self._durable,
        }
        command = [program("postgres"), "-D", "data", *(f"--{name}={to}" for name, to in settings.items())]
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log, **self._as_user)
        wait_until(self._answers)
        return self

    def _answers(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def crash(self):
        """Stops at once, with no checkpoint, so that the next start has to recover."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def url(self, name):
        return f"postgresql://rummikub@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"games_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)
