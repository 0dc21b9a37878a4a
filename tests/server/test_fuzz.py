"""No input gives a 500 or a hang, and none that is refused changes a game."""

import json
import socket
from contextlib import suppress
from random import Random
from urllib.parse import quote

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.server.databases import sql
from tests.servers import COMPILATION_SECONDS, ServerProcess
from tests.visitors import Visitor, house_rules

COMMANDS = [
    {"type": "lay", "table": [["r4", "r5", "r6", "r7"]]},
    {"type": "draft", "seat": 0, "table": [["r4", "r5", "r6"]], "memo": "notes"},
    {"type": "set_rules", "rules": house_rules()},
    {"type": "react", "reaction": "wow"},
    *({"type": kind, "name": "Ann", "seat": 0} for kind in ("join", "rename", "add_guest")),
    *({"type": kind, "level": "beginner", "seat": 1} for kind in ("add_computer", "set_level")),
    *({"type": kind, "seat": 1} for kind in ("remove_seat", "hand_over")),
    *({"type": kind} for kind in ("draw", "start", "next_game", "to_lobby", "leave", "take_back", "ping")),
]
POSITION = {"table": [["r4", "r5", "r6"]], "rack": ["r7", "j"], "opened": True, "rules": house_rules()}
BODIES = [
    ("/api/rooms", {"kind": "solo", "computers": ["casual"], "rules": house_rules(), "replaces": "ABC"}),
    ("/api/rooms", {"kind": "practice", "table": "r4-6", "rack": "r7 j", "opened": True, "level": "casual"}),
    ("/api/rooms", {"kind": "friends", "name": "Ann", "rules": "classic"}),
    ("/api/rooms/BBBBBB/seat", {"key": "abc"}),
    ("/api/puzzles", POSITION),
    ("/api/solver/read", {"table": "r4-6", "rack": "r7 j"}),
    ("/api/solver/solve", {"table": "r4-6", "rack": "r7 j", "rules": "classic", "objective": "points"}),
    ("/api/reviews/move", {"position": POSITION, "laid": ["r7"]}),
]
ADDRESSES = [
    "/{}",
    "/t/{}",
    "/static/{}",
    "/api/rooms/{}/qr.svg",
    "/api/games?before={}",
    "/api/reviews/{}",
    "/api/puzzles/easy/{}",
    "/api/puzzles/daily?day={}",
]

AWKWARD = [
    "",
    "\x00",
    "\ud800",
    "j",
    "r1",
    "r1-13",
    "kbo7",
    "'; --",
    "😀" * 30,
    -1,
    5,
    6,
    2**31,
    2**64,
    1e308,
    "nan",
]
TEXT = st.sampled_from(list(map(str, AWKWARD))) | st.text(max_size=20)
JSON = st.recursive(
    st.sampled_from(AWKWARD) | st.none() | st.booleans() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)
THOROUGH = settings(max_examples=300, suppress_health_check=list(HealthCheck))


def mutated(data, value):
    """`value` with one part of it, at any depth, replaced or left out."""
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 5)) == 5:
        return data.draw(JSON)
    changed = value.copy()
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if data.draw(st.integers(0, 5)) == 5:
        del changed[key]
    else:
        changed[key] = mutated(data, value[key])
    return changed


@pytest.fixture(scope="module")
def target(postgres, tmp_path_factory):
    """On PostgreSQL, which is the fussier about text and numbers."""
    unlimited = ("--limit", "commands=0 guesses=0 rooms=0 searches=0")
    server = ServerProcess(tmp_path_factory.mktemp("fuzz"), *unlimited, database=postgres.new_database())
    yield server.start()
    server.stop()
    assert "Traceback" not in server.log, server.log
    assert "The database failed" not in server.log, server.log


@pytest.fixture(scope="module")
def client(target):
    with httpx.Client(base_url=target.url, timeout=COMPILATION_SECONDS) as opened:
        opened.get("/")
        yield opened


def test_mangled_commands_from_a_waiting_player_change_no_game(target, visit):
    host = visit(target).open("friends", name="Red")
    tab = visit(target).enter(host.view["code"])
    tab.do("join", name="Blue")
    host.do("start")
    tab.until(lambda view: view["game"])

    def game():
        return tab.view["version"], tab.game | {"idle_in_ms": 0, "hand": tab.game["hand"]["rack"]}

    before = game()

    @THOROUGH
    @given(st.data(), st.sampled_from(COMMANDS))
    def send(data, command):
        tab.socket.send(json.dumps(mutated(data, command | {"id": "a", "version": 1})))
        refusal = tab.next("answer")["refusal"]
        assert refusal is None or refusal["code"] not in ("unavailable", "unreadable")
        assert game() == before

    send()


@pytest.mark.parametrize("seed", range(3))
def test_commands_in_any_order_leave_a_room_that_loads(target, visit, seed):
    random, people = Random(seed), [visit(target) for _ in range(3)]
    code = people[0].create("friends", name="Red")
    tabs = [person.enter(code) for person in people]
    for _ in range(150):
        tab, command = random.choice(tabs), random.choice(COMMANDS) | {"seat": random.randrange(4)}
        tab.do("ping")
        assert tab.attempt(command["type"], **command) not in ("unavailable", "unreadable", "malformed")
    for person in people:
        person.close()
    assert people[0].enter(code).view["code"] == code


def test_bytes_and_deep_nesting_are_refused_and_nothing_is_stored(target, visit):
    tab, random = visit(target).open("practice", table="r4-6", rack="r7 k1"), Random(0)
    deep = '{"type": "draw", "id": "a", "version": 1, "more": ' + "[" * 5000 + "]" * 5000 + "}"
    for message in [deep, "9" * 9000, *(random.randbytes(size) for size in range(200))]:
        tab.socket.send(message)
        assert tab.next("answer")["refusal"]["code"] == "malformed"
    assert sql(target.database, "SELECT revision FROM rooms WHERE code = :code", code=tab.view["code"]) == [
        (0,)
    ]


@THOROUGH
@given(st.data(), st.sampled_from(BODIES))
def test_mangled_bodies_get_an_answer_or_a_refusal(client, data, sample):
    path, body = sample
    response = client.post(path, content=json.dumps(mutated(data, body)))
    assert response.status_code == 200 or (response.status_code < 500 and response.json()["message"])


@THOROUGH
@given(st.sampled_from(ADDRESSES), TEXT)
def test_mangled_addresses_are_no_fault_of_the_server(client, address, text):
    assert client.get(address.format(quote(text, safe="", errors="surrogatepass"))).status_code < 500


def test_mangled_handshakes_and_frames_are_no_fault_of_the_server(target):
    visitor, random = Visitor(target), Random(0)
    handshake = visitor.handshake(visitor.create("practice", rack="r1"))
    not_utf8 = b"\x81\x82\0\0\0\0\xff\xfe"
    qr = b"GET /api/rooms/B/qr.svg HTTP/1.1\r\nHost: here\r\nCookie: a=b\r\nAccept: text/html\r\n\r\n"
    for _ in range(300):
        sent = bytearray(random.choice((handshake, qr)))
        for _ in range(random.randrange(3)):
            sent[random.randrange(len(sent) - 4)] = random.randrange(256)
        with (
            socket.create_connection(("127.0.0.1", target.port), timeout=60) as peer,
            suppress(ConnectionError),
        ):
            peer.sendall(sent)
            assert not peer.recv(4096).startswith(b"HTTP/1.1 5"), sent
            peer.sendall(random.choice((not_utf8, random.randbytes(20))))
    assert "Traceback" not in target.log
    assert target.health() == 200
