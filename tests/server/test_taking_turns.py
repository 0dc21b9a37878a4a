"""The work here never ends by itself, so no test depends on how fast anything is."""

import asyncio
import json
import socket
import threading
from collections import Counter
from inspect import iscoroutinefunction
from types import SimpleNamespace

import httpx
import pytest
import uvicorn
from fastapi import FastAPI, Request
from websockets.frames import Frame, Opcode

from rummikub._rules.position_json import read_tiles
from rummikub._server.app import ROUTERS
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.searching import run_search
from rummikub._server.scheduling import searches
from rummikub._server.scheduling import shares as shares_module
from rummikub._server.scheduling.middleware import TakingTurns
from rummikub._server.scheduling.searches import Searches
from rummikub._server.scheduling.shares import CURRENT_SHARE, Shares
from rummikub._server.storage.database import Database
from rummikub._server.storage.engine import open_engine
from rummikub._solver.checkpoints import checkpoint
from rummikub._solver.solve import arrange
from tests.servers import wait_until


class Site:
    """A server with one route that searches without end, and one that answers at once."""

    def __init__(self):
        self.running = Counter()
        app = FastAPI()
        app.state.searches = Searches()
        app.add_middleware(TakingTurns)

        @app.get("/endless/{name}")
        async def endless(name: str, request: Request):
            await run_search(request, lambda: self._search(name), needs=None)

        @app.get("/short")
        async def short(request: Request):
            return await run_search(request, lambda: "done", needs=None)

        self.listening = socket.create_server(("127.0.0.1", 0))
        self.server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))

    def _search(self, name):
        self.running[name] += 1
        try:
            while True:
                arrange(read_tiles("r1 r2 r3", "the tiles"))
        finally:
            self.running[name] -= 1

    def ask_endlessly(self, name, address):
        peer = socket.create_connection(self.listening.getsockname())
        head = f"GET /endless/{name} HTTP/1.1\r\nHost: here\r\nCookie: {name}\r\nX-Forwarded-For: {address}"
        peer.sendall(f"{head}\r\n\r\n".encode())
        return peer

    def ask_briefly(self, address):
        url = f"http://127.0.0.1:{self.listening.getsockname()[1]}/short"
        return httpx.get(url, headers={"X-Forwarded-For": address}, timeout=60, verify=False).json()


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(searches, "_MOST_SECONDS", 1000)
    site = Site()
    serving = threading.Thread(target=site.server.run, args=([site.listening],))
    serving.start()
    yield site
    site.server.should_exit = True
    serving.join()


def test_a_search_stops_in_mid_run_when_its_client_leaves(site):
    with site.ask_endlessly("ann", "192.0.2.1"):
        with site.ask_endlessly("ben", "192.0.2.2"):
            wait_until(lambda: site.running == Counter(ann=1, ben=1))
        wait_until(lambda: site.running == Counter(ann=1))
    wait_until(lambda: not site.running.total())


def test_a_short_search_passes_any_number_of_long_ones_also_at_the_same_address(site):
    peers = [site.ask_endlessly("ann", "192.0.2.1") for _ in range(40)]
    wait_until(lambda: site.running["ann"] == 3)
    assert site.ask_briefly("192.0.2.2") == site.ask_briefly("192.0.2.1") == "done"
    assert site.running["ann"] == 3
    for peer in peers:
        peer.close()


def test_an_endless_search_is_given_up(monkeypatch):
    monkeypatch.setattr(searches, "_MOST_SECONDS", 0.02)
    stopped = threading.Event()

    def endless():
        try:
            while True:
                checkpoint()
        finally:
            stopped.set()

    async def never():
        return False

    with pytest.raises(Refused, match="too long"):
        asyncio.run(Searches().run(endless, Shares().of("ann", "requests"), "", never))
    assert stopped.wait(60)


def test_a_burst_of_one_client_does_not_stand_before_another():
    order, shares = [], Shares()

    async def request(client):
        share = shares.of(client, "requests")
        await share.turn()
        order.append(client)
        share.charge(0.002)

    async def burst():
        for client in ("ann", "ben"):
            shares.of(client, "requests").charge(0)
        await asyncio.gather(*map(request, ["ann"] * 50 + ["ben"] * 3))

    asyncio.run(burst())
    assert order[:6] == ["ann", "ben"] * 3


def test_a_client_works_longer_at_a_time_until_another_comes(monkeypatch):
    monkeypatch.setattr(shares_module, "time", SimpleNamespace(monotonic=lambda: 0.0))

    async def go():
        shares = Shares()
        club = shares.of("club", "sockets")
        club.charge(0.005)
        assert not await club.turn()
        shares.of("ben", "sockets").charge(0.0001)
        assert await club.turn()

    asyncio.run(go())


def test_a_busy_client_rests_while_another_waits_for_the_database(monkeypatch):
    monkeypatch.setattr(shares_module, "time", SimpleNamespace(monotonic=lambda: 0.0))
    monkeypatch.setattr(shares_module, "_REST_FOR_DATABASE_SECONDS", 1000)

    async def rests(share):
        share.charge(0.02)
        turn = asyncio.create_task(share.turn())
        await asyncio.wait([turn], timeout=0.2)
        return turn.cancel()

    async def go():
        shares = Shares()
        busy, other = shares.of("ann", "sockets"), shares.of("ben", "sockets")
        with other.on_thread(print, 1 / 2):
            assert await rests(busy)
        with busy.on_thread(print, 1 / 2):
            assert not await rests(busy)

    asyncio.run(go())


def test_a_client_beyond_its_share_waits_only_while_another_is_served(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(shares_module, "time", SimpleNamespace(monotonic=lambda: now[0]))

    async def go():
        shares = Shares()
        heavy, light = shares.of("ann", "requests"), shares.of("ben", "sockets")
        heavy.charge(1000)
        light.charge(0.0001)
        waiting = asyncio.create_task(heavy.turn())
        await asyncio.sleep(0.05)
        assert not waiting.done()
        assert not await light.turn()
        now[0] += 1
        await asyncio.wait_for(waiting, 60)

    asyncio.run(go())


def test_a_client_that_is_alone_does_not_give_way_to_itself(monkeypatch):
    monkeypatch.setattr(shares_module, "time", SimpleNamespace(monotonic=lambda: 0.0))
    club = Shares().of("club", "sockets")
    club.charge(0.0001)
    club.charge(1000)
    assert asyncio.run(asyncio.wait_for(club.turn(), 5))


def test_a_client_s_reads_leave_a_reader_for_the_others(tmp_path):
    shares, may_finish = Shares(), threading.Event()

    async def go():
        database = Database(open_engine(f"sqlite:///{tmp_path / 'games.db'}"), "node", lambda _: None)

        async def read(client, query):
            CURRENT_SHARE.set(shares.of(client, "requests"))
            return await database.read(query)

        slow = [asyncio.create_task(read("ann", lambda _: may_finish.wait(60))) for _ in range(5)]
        await asyncio.create_task(read("ben", lambda _: may_finish.set()))
        assert all(await asyncio.gather(*slow))
        await database.close()

    asyncio.run(go())


def test_no_route_runs_on_a_thread_that_nobody_is_charged_for():
    routes = [route for router, _ in ROUTERS for route in router.routes]
    assert routes
    assert [route.name for route in routes if not iscoroutinefunction(route.endpoint)] == []


def test_frames_that_arrive_together_are_all_answered_in_order(visit):
    tab = visit().open("practice", rack="r1 r2")
    pings = (json.dumps({"type": "ping", "id": str(number)}).encode() for number in range(100))
    tab.socket.socket.sendall(b"".join(Frame(Opcode.TEXT, ping).serialize(mask=True) for ping in pings))
    assert [tab.next("answer")["id"] for _ in range(100)] == list(map(str, range(100)))
    tab.do("draw")


@pytest.mark.parametrize(
    "sent",
    [
        b"GET /healthz HTTP/1.1\r\n" + b"a: b\r\n" * 129 + b"\r\n",
        b"GET /healthz HTTP/1.1\r\n\r\n" * 100,
        b"POST /api/reviews HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n" + b"1\r\nx\r\n" * 2000,
    ],
    ids=["headers", "requests", "chunks"],
)
def test_a_request_in_too_many_parts_is_refused(server, sent):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as peer:
        peer.sendall(sent)
        assert peer.recv(12) == b"HTTP/1.1 400"
