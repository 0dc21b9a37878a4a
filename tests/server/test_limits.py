import json
import secrets
import socket
import time
from contextlib import suppress

import httpx
import pytest

from rummikub._rules.errors import RummikubError
from rummikub._server.limits import Limit, Rate, client_of, read_limits
from rummikub._server.protocol.refusals import Refused
from tests.servers import ServerProcess, wait_until

LIMITS = "rooms=3 guesses=2 commands=20 sockets=3 watchers=2 searches=2 requests=30"
LOBBY = {"kind": "friends", "name": "Red"}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    env = {"RUMMIKUB_LIMIT": LIMITS, "RUMMIKUB_TRUSTED_PROXY": "127.0.0.0/8"}
    server = ServerProcess(tmp_path_factory.mktemp("strict"), env=env).start()
    yield server
    server.stop()
    assert "Traceback" not in server.log


@pytest.fixture
def household(visit, strict):
    """Makes visitors whom the proxy reports at one address, unless they come `from_elsewhere`."""
    home = new_address()

    def arrive(from_elsewhere=False):
        visitor = visit(strict)
        visitor.headers["X-Forwarded-For"] = new_address() if from_elsewhere else home
        return visitor

    return arrive


def new_address():
    return f"2001:db8:{secrets.token_hex(2)}:{secrets.token_hex(2)}::1"


def limit_that_closes(tab):
    return tab.next("closing")["refusal"]["details"].get("limit")


def test_new_rooms_are_limited_by_address_but_resuming_is_not(household):
    visitor = household()
    code = visitor.create("solo", computers=["casual"])
    responses = [household().request("POST", "/api/rooms", json=LOBBY) for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert "too many new games" in responses[-1].json()["message"]
    assert 0 < int(responses[-1].headers["Retry-After"]) <= 200
    assert visitor.create("solo", computers=["casual"], resume=True) == code
    household(from_elsewhere=True).create(**LOBBY)


def test_a_guesser_cannot_tell_a_right_code_and_locks_no_player_out(household):
    host, guesser = household(), household()
    code = host.create(**LOBBY)
    assert guesser.request("POST", f"/api/rooms/{code}/seat", json={"key": "wrong"}).status_code == 403
    closings = [limit_that_closes(guesser.connect(guess)) for guess in ("BBBBBB", "CCCCCC", code)]
    assert closings == [None, "guesses", "guesses"]
    assert host.enter(code).view["seat_key"]


def test_a_flood_of_commands_is_refused_and_the_socket_goes_on(household):
    tab = household().open("practice", rack="r1 r2")
    for number in range(40):
        tab.socket.send(json.dumps({"type": "ping", "id": str(number)}))
    refusals = [tab.next("answer")["refusal"] for _ in range(40)]
    assert refusals[:20] == [None] * 20
    assert {refusal["code"] for refusal in refusals if refusal} == {"too_many"}
    wait_until(lambda: tab.attempt("draw") is None)


def test_open_sockets_are_limited_and_given_back(household):
    tabs = [household().open(**LOBBY) for _ in range(3)]
    code = tabs[0].view["code"]
    assert limit_that_closes(household().connect(code)) == "sockets"
    tabs[1].close()
    wait_until(lambda: household().connect(code).receive()["type"] == "view")


def test_watchers_cannot_crowd_a_player_out(household):
    host = household()
    code = host.create(**LOBBY)
    for _ in range(2):
        household(from_elsewhere=True).enter(code)
    assert limit_that_closes(household().connect(code)) == "watchers"
    assert host.enter(code).view["watchers"] == 2


def test_searches_are_limited(household):
    visitor = household()
    responses = [visitor.request("GET", f"/api/puzzles/easy/{seed}") for seed in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    for path in ("/api/reviews", "/api/puzzles", "/api/solver/solve"):
        assert visitor.request("POST", path).json()["details"]["limit"] == "searches"


def test_requests_are_limited(household):
    visitor = household()
    wait_until(
        lambda: visitor.request("GET", "/api/games").json().get("details", {}).get("limit") == "requests"
    )
    assert visitor.request("GET", "/").status_code == 200


def test_forwarded_headers_count_only_from_a_trusted_proxy(strict, start_server):
    direct = start_server("--limit", "rooms=1", "--trusted-proxy", "192.0.2.1")

    def post(server, **headers):
        forwarded = {"X-Forwarded-For": new_address(), "X-Forwarded-Proto": "https"}
        return httpx.post(f"{server.url}/api/rooms", json=LOBBY, headers=forwarded | headers)

    assert "Secure" not in post(direct).headers["set-cookie"]
    assert post(direct).status_code == 429
    assert "Secure" in post(strict, Origin=strict.url.replace("http", "https")).headers["set-cookie"]
    assert post(strict, Origin=strict.url).status_code == 403


def test_an_endless_head_is_cut_off(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as peer:
        peer.sendall(b"GET / HTTP/1.1\r\nPadding: ")
        with pytest.raises(ConnectionError):
            peer.sendall(b"x" * 50_000_000)


def test_an_allowance_grows_back_evenly(monkeypatch):
    rate = Rate("rooms", Limit(10, "new games", 100))

    def granted_at(second):
        monkeypatch.setattr(time, "monotonic", lambda: second)
        granted = 0
        with suppress(Refused):
            for granted in range(100):  # noqa: B007
                rate.spend("ann")
        return granted

    assert [granted_at(second) for second in (0, 9, 10, 45, 9999)] == [10, 0, 1, 3, 10]


def test_a_client_is_an_ipv4_address_or_an_ipv6_network():
    assert client_of("2001:db8::1") == client_of("2001:db8::2:3") != client_of("2001:db8:0:1::1")
    assert client_of("::ffff:192.0.2.1") == client_of("192.0.2.1") != client_of("192.0.2.2")


def test_limits_are_read_kindly():
    assert read_limits(["Rooms=5, guesses=0", " sockets = 7"]) == {"rooms": 5, "guesses": 0, "sockets": 7}
    for typed in ("rooms", "rooms=-1", "tables=5", "rooms=many"):
        with pytest.raises(RummikubError, match=typed):
            read_limits([typed])
