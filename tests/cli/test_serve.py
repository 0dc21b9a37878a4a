import os
import re
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address

import httpx
import pytest
from typer.main import get_command

from rummikub._cli.main import app
from rummikub._rules.errors import RummikubError
from rummikub._server.network import USUAL_PORT, likeliest_address
from tests.visitors import Visitor

RUMMIKUB = [sys.executable, "-m", "rummikub"]


def test_the_bare_command_finds_a_port_opens_a_browser_and_keeps_games_in_the_data_folder(tmp_path):
    browser = f"{shlex.quote(sys.executable)} -c 'import sys; print(\"opened\", sys.argv[1])' %s"
    env = os.environ | {"BROWSER": browser, "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", USUAL_PORT)))
        process = stack.enter_context(subprocess.Popen(RUMMIKUB, env=env, stdout=subprocess.PIPE, text=True))
        stack.callback(process.send_signal, signal.SIGINT)
        url, port = re.search(r"(http://127.0.0.1:(\d+))", process.stdout.readline()).groups()
        assert int(port) != USUAL_PORT
        assert process.stdout.readline() == f"opened {url}\n"
        assert httpx.get(url).status_code == 200
    assert process.returncode == 0
    assert list(tmp_path.rglob("rummikub/games.db"))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--database", "games.db"], "sqlite:///FILE"),
        (["--database", "sqlite:///notes.txt"], "not a database"),
        (["--public-url", "example.org"], "https://example.org"),
        (["--public-url", "https://example.org:abc"], "https://example.org,"),
        (["--database", "sqlite:///x.db?timeout=abc"], "timeout must be one number"),
    ],
)
def test_a_bad_setting_stops_the_start_with_its_cause(tmp_path, flags, words):
    (tmp_path / "notes.txt").write_text("These are not games. " * 20)
    done = subprocess.run(
        [*RUMMIKUB, "serve", "--port", "0", *flags], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert words in done.stderr


def test_a_port_that_was_asked_for_is_not_swapped(server):
    done = subprocess.run([*RUMMIKUB, "serve", "--port", str(server.port)], capture_output=True, text=True)
    assert done.returncode == 2
    assert f"port {server.port}: Address already in use" in done.stderr


def test_the_home_network_gets_an_address_and_a_qr_code(start_server):
    server = start_server("--lan", "--host", "127.0.0.1", "--public-url", "http://localhost:8106")
    visitor = Visitor(server)
    assert visitor.open("friends", name="Red").view["origin"] == "http://localhost:8106"
    visitor.close()
    assert "On the home network: http://localhost:8106" in server.log
    assert "█" in server.log


def address_for_phones(adapters):
    return likeliest_address([(name, IPv4Address(ip)) for name, ip in adapters.items()])


@pytest.mark.parametrize("real", ["192.168.178.20", "10.0.0.7", "172.20.10.2"])
@pytest.mark.parametrize(
    ("name", "others"),
    [
        ("wlan0", {"lo": "127.0.0.1", "eth0": "169.254.3.3", "docker0": "172.17.0.1", "lxdbr0": "10.0.3.1"}),
        ("br0", {"zt3jnwz": "192.168.0.9", "tun0": "10.0.0.2", "unheard-of0": "192.168.0.1"}),
        ("en0", {"bridge100": "192.168.64.1", "vnic0": "10.0.0.2", "utun3": "192.168.0.9"}),
        (
            "Intel(R) Wi-Fi 6 AX201 160MHz",
            {
                "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
                "VMware Virtual Ethernet Adapter for VMnet8": "192.168.17.1",
                "TAP-Windows Adapter V9": "10.0.0.6",
                "WireGuard Tunnel": "192.168.2.2",
            },
        ),
        ("Hyper-V Virtual Ethernet Adapter #2", {"Hyper-V Virtual Ethernet Adapter": "192.168.16.1"}),
    ],
)
def test_phones_are_sent_to_the_real_adapter(name, others, real):
    assert address_for_phones(others | {name: real}) == real


def test_a_machine_on_no_network_is_advised_a_command_that_exists():
    with pytest.raises(RummikubError, match="not on a network") as refused:
        address_for_phones({"lo": "127.0.0.1", "docker0": "172.17.0.1"})
    command, *flags = str(refused.value).partition(": rummikub ")[2].split()
    assert get_command(app).commands[command].make_context(command, flags).params["lan"]


def test_flags_before_a_command_are_refused_rather_than_dropped():
    done = subprocess.run(
        [*RUMMIKUB, "--database", "sqlite:///x.db", "serve"], capture_output=True, text=True
    )
    assert done.returncode == 2
    assert "serve" in done.stderr


def test_a_database_can_be_in_the_home_folder(tmp_path, start_server):
    start_server(database="sqlite:///~/mine.db", env={"HOME": str(tmp_path)})
    assert (tmp_path / "mine.db").exists()


@pytest.mark.parametrize("stopping", [signal.SIGINT, signal.SIGTERM])
def test_a_server_that_is_stopped_as_it_starts_ends_cleanly(tmp_path, stopping):
    command = [*RUMMIKUB, "serve", "--port", "0", "--database", f"sqlite:///{tmp_path / 'games.db'}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert "Started." in process.stderr.readline()
        process.send_signal(stopping)
        log = process.communicate(timeout=60)[1]
    assert process.returncode == 0
    assert "Stopped." in log
    assert "Traceback" not in log
