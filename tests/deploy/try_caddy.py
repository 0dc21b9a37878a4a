"""Tries deploy/Caddyfile before two nodes. It needs Caddy, so it runs only when named."""

import os
import signal
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from tests.postgres import free_port
from tests.servers import wait_until
from tests.visitors import Visitor

SITE = Path(__file__).parents[2] / "deploy" / "Caddyfile"


@pytest.fixture
def nodes(start_server, postgres):
    database = postgres.new_database()
    return [start_server("--trusted-proxy", "127.0.0.1", database=database) for _ in range(2)]


@pytest.fixture
def proxy(nodes, tmp_path):
    url, site = f"http://127.0.0.1:{free_port()}", SITE.read_text()
    for number, node in enumerate(nodes, 1):
        site = site.replace(f"node-{number}:8106", f"127.0.0.1:{node.port}")
    (tmp_path / "Caddyfile").write_text("{\nadmin off\ndefault_bind 127.0.0.1\n}\n" + site)
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "DOMAIN": url}
    with subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=env) as caddy:
        try:
            wait_until(lambda: answers(url))
            yield SimpleNamespace(url=url)
        finally:
            caddy.kill()


def answers(url):
    try:
        return httpx.get(f"{url}/healthz").is_success
    except httpx.TransportError:
        return False


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "frozen"])
def test_play_goes_on_without_a_node(proxy, nodes, fate):
    visitor = Visitor(proxy)
    code = visitor.create("solo", computers=["casual"])
    nodes[0].process.send_signal(fate)
    try:
        # Until a health check has failed, a request with a body may be lost.
        time.sleep(5)
        for _ in range(20):
            visitor.create("friends", name="Red")
        tab = visitor.enter(code)
        tab.do("draw")
        assert tab.await_turn()
    finally:
        nodes[0].kill()
        visitor.close()
