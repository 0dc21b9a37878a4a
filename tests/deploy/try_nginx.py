"""Tries deploy/nginx.conf before two nodes. It needs nginx and openssl, so it runs only when named."""

import socket
import ssl
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.postgres import free_port
from tests.servers import wait_until
from tests.visitors import Visitor

SITE = Path(__file__).parents[2] / "deploy" / "nginx.conf"


@pytest.fixture
def nodes(start_server, postgres):
    database = postgres.new_database()
    return [start_server("--trusted-proxy", "127.0.0.1", database=database) for _ in range(2)]


@pytest.fixture
def proxy(nodes, tmp_path):
    port = free_port()
    certificate = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
        "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(certificate.split(), cwd=tmp_path, check=True, capture_output=True)
    site = (
        SITE.read_text()
        .replace("server 127.0.0.1:8106;", "".join(f"server 127.0.0.1:{node.port};" for node in nodes))
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/letsencrypt/live/example.org", str(tmp_path))
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; pid nginx.pid; events {{}} http {{ access_log off; {site} }}"
    )
    with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(lambda: is_listening(port))
            trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
            yield SimpleNamespace(url=f"https://127.0.0.1:{port}", trust=trust)
        finally:
            nginx.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_game_is_played_over_tls_and_outlives_a_node(proxy, nodes):
    red, blue = Visitor(proxy), Visitor(proxy)
    assert "Secure" in red.request("GET", "/").headers["set-cookie"]
    code = red.create("friends", name="Red")

    def enter(visitor):
        tab = visitor.connect(code, ssl=proxy.trust, origin=proxy.url)
        tab.next("view")
        return tab

    host, friend = enter(red), enter(blue)
    friend.do("join", name="Blue")
    host.do("start")
    host.do("draw")
    assert friend.await_turn()
    nodes[0].kill()
    enter(blue).do("draw")
    assert len(enter(red).turns) == 2
    red.close()
    blue.close()
