"""What `garbage.py` and `uvicorn_internals.py` buy: the server as it is, and without each.

    python -m benchmarks.server_tuning

All of it runs on loopback, against servers of its own.
"""

import asyncio
import re
import resource
import socket
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import uvloop

from benchmarks.hosting.measuring import measure, megabytes
from benchmarks.hosting.tables import Table, open_all
from rummikub._players.levels import warm_up
from rummikub._server.routes.inputs import PATIENCE_SECONDS
from tests.servers import ServerProcess

SERVER = """
import gc, time
from rummikub._cli.main import main
from rummikub._server import garbage, uvicorn_internals as internals

async def only_freeze(*_):
    gc.freeze()

def time_collection(phase, _, began=[0]):
    if phase == "start":
        began[0] = time.thread_time()
    elif (seconds := time.thread_time() - began[0]) > 0.001:
        print("Collected in", seconds, flush=True)

gc.callbacks.append(time_collection)
{change}
main()
"""
USUAL_COLLECTOR = "garbage.keep_collecting = only_freeze"
CYCLES_LEFT = "del internals.Socket.connection_lost, internals.Http.handle_websocket_upgrade"
USUAL_PROTOCOLS = (
    "internals.Http, internals.Socket = internals.HttpToolsProtocol, internals.WebSocketsSansIOProtocol"
)


@contextmanager
def server_with(change):
    with tempfile.TemporaryDirectory() as folder:
        command = (sys.executable, "-c", SERVER.format(change=change))
        server = ServerProcess(Path(folder), "--limit", "requests=0 rooms=0 sockets=0", command=command)
        try:
            server.start().logged("The computers are ready.")
            yield server
        finally:
            server.stop()


def tables_on(server, count):
    return [Table([server.port]) for _ in range(count)]


async def pauses(server):
    """500 tables play at 100 moves a second, while 500 more arrive."""

    async def arrive():
        for table in tables_on(server, 500):
            await asyncio.gather(table.open(), asyncio.sleep(0.02))

    playing, earlier = await open_all(tables_on(server, 500)), len(server.log)
    figures, _ = await asyncio.gather(measure([server], playing, 100, 12), arrive())
    longest = max(map(float, re.findall(r"Collected in (\S+)", server.log[earlier:])), default=0)
    worst = max(figures.timings.moves)
    return (
        f"longest collection {1000 * longest:.0f} ms, p99 {figures.p99:.0f} ms, worst {1000 * worst:.0f} ms"
    )


async def closed_sockets(server):
    """4,000 sockets come and go, 400 at a time."""
    sizes = []
    for _ in range(11):
        for table in await open_all(tables_on(server, 100)):
            table.close()
        sizes.append(megabytes([server]))
    return f"{sizes[-1] - sizes[0]:.0f} MB more"


async def stalled_requests(server):
    """200 connections say nothing, and another sends a head of 20 MB."""
    with ExitStack() as stack:
        address, before = ("127.0.0.1", server.port), megabytes([server])
        talking, *silent = (stack.enter_context(socket.create_connection(address)) for _ in range(201))
        with suppress(ConnectionError):
            talking.sendall(b"GET / HTTP/1.1\r\nPadding: " + b"x" * 20_000_000)
        await asyncio.sleep(PATIENCE_SECONDS + 1)
        held = sum(map(is_open, silent))
        return f"{held} held after {PATIENCE_SECONDS + 1} s, {megabytes([server]) - before:.0f} MB more"


def is_open(connection):
    try:
        return bool(connection.recv(1, socket.MSG_DONTWAIT))
    except OSError as error:
        return isinstance(error, BlockingIOError)


COMPARISONS = [
    (pauses, "Python's own schedule, after gc.freeze", USUAL_COLLECTOR),
    (closed_sockets, "With uvicorn's cycles left", CYCLES_LEFT),
    (stalled_requests, "Uvicorn's own protocols", USUAL_PROTOCOLS),
]


def main():
    ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, ceiling))
    warm_up()
    for scenario, other, change in COMPARISONS:
        print(scenario.__doc__)
        for name, code in (("As it is", ""), (other, change)):
            with server_with(code) as server:
                print(f"  {name}: {uvloop.run(scenario(server))}", flush=True)


if __name__ == "__main__":
    main()
