"""The server collects garbage on a schedule of its own, and must not grow for it."""

import asyncio
import gc
import socket
import time
import weakref
from contextlib import ExitStack

import httpx
from prometheus_client.parser import text_string_to_metric_families

from rummikub._server.garbage import keep_collecting
from tests.servers import wait_until


def test_sockets_that_come_and_go_leave_no_memory_behind(start_server, visit):
    server = start_server("--metrics-port", "0", "--limit", "requests=0")
    visitor = visit(server)
    handshake = visitor.handshake(visitor.create("friends", name="Red"))
    # A large head makes whatever a socket leaves behind easy to see.
    handshake = handshake.replace(
        b"Cookie: ", b"".join([b"Padding: " + b"x" * 7000 + b"\r\n"] * 8) + b"Cookie: "
    )
    metrics = f"http://127.0.0.1:{server.logged('Started.')['metrics_port']}/metrics"

    def metric(name):
        families = text_string_to_metric_families(httpx.get(metrics).text)
        return next(family.samples[0].value for family in families if family.name == name)

    def megabytes_after_a_visit():
        with ExitStack() as stack:
            for _ in range(40):
                page = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                page.sendall(handshake)
                assert page.recv(12) == b"HTTP/1.1 101"
            # Long enough to outlive a collection of the young.
            time.sleep(0.15)
        wait_until(lambda: metric("rummikub_sockets") == 0)
        return metric("process_resident_memory_bytes") / 1e6

    growth = [-megabytes_after_a_visit() + megabytes_after_a_visit() for _ in range(5)]
    # The median, since the solver is loaded at some time in between.
    assert sorted(growth)[2] < 1


class Cycle:
    def __init__(self):
        self.itself = self


def test_young_garbage_is_freed_and_the_usual_schedule_comes_back():
    async def serve():
        collecting = asyncio.create_task(keep_collecting(lambda: 0))
        await asyncio.sleep(0)
        freed = asyncio.Event()
        weakref.finalize(Cycle(), freed.set)
        await asyncio.wait_for(freed.wait(), 60)
        collecting.cancel()

    asyncio.run(serve())
    assert gc.isenabled()
