"""Starts servers, puts tables to play on them, and reads the figures. Memory and CPU are read from /proc."""

import asyncio
import gc
import math
import os
import re
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.hosting.tables import Timings
from tests.postgres import Postgres
from tests.servers import ServerProcess

# Thousands of players come from one address here.
_NO_LIMITS = ("--limit", "requests=0 rooms=0 sockets=0")
_OVERTIME_SECONDS = 120


@contextmanager
def running_servers(nodes=0, prepare=None, flags=_NO_LIMITS, python=sys.executable):
    """One server on SQLite, or `nodes` on PostgreSQL. `prepare` is given the database first."""
    with ExitStack() as stack:
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(nodes or 1)]
        database = stack.enter_context(Postgres(durable=True)).new_database() if nodes else None
        servers = [
            ServerProcess(folder, *flags, database=database, command=(python, "-P", "-m", "rummikub"))
            for folder in folders
        ]
        if prepare:
            prepare(servers[0].database)
        for server in servers:
            stack.callback(server.launch().stop)
            server.await_ready()
        yield servers
        for server in servers:
            assert "Traceback" not in server.log, server.log


def megabytes(servers, which="VmRSS"):
    texts = [Path(f"/proc/{server.process.pid}/status").read_text() for server in servers]
    return sum(int(re.search(rf"{which}:\s+(\d+)", text)[1]) for text in texts) * 1024 / 1e6


def cpu_seconds(servers):
    stats = [Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2] for server in servers]
    return sum(int(ticks) for stat in stats for ticks in stat.split()[11:13]) / os.sysconf("SC_CLK_TCK")


def percentile_ms(seconds, share):
    return 1000 * sorted(seconds)[math.ceil(share * len(seconds)) - 1]


class Figures(NamedTuple):
    timings: Timings
    seconds: float
    server_cpu: float
    own_cpu: float
    megabytes: float

    @property
    def rate(self):
        return len(self.timings.moves) / self.seconds

    @property
    def p99(self):
        return percentile_ms(self.timings.moves, 0.99)

    def __str__(self):
        moves, rounds = self.timings.moves, self.timings.rounds
        server, own = (1000 * cpu / len(moves) for cpu in (self.server_cpu, self.own_cpu))
        return (
            f"{self.rate:.0f} moves/s, {_spread(moves)}, {self.megabytes:.0f} MB, "
            f"CPU a move: server {server:.2f} ms, load {own:.2f} ms"
        ) + (f"; computers' round: {_spread(rounds)}" if rounds else "")


def _spread(seconds):
    shares = {"median": 0.5, "p99": 0.99, "worst": 1}
    return ", ".join(f"{name} {percentile_ms(seconds, share):.1f} ms" for name, share in shares.items())


async def measure(servers, tables, rate, seconds, new_rooms=False):
    """The people at `tables` make `rate` moves a second between them."""
    # This process's own collections would be counted as the server's delay.
    gc.collect()
    gc.disable()
    timings, began, server_cpu, own_cpu = (
        Timings(),
        time.monotonic(),
        cpu_seconds(servers),
        time.process_time(),
    )

    def is_over(due):
        return max(due, time.monotonic()) > began + seconds

    async with asyncio.timeout(seconds + _OVERTIME_SECONDS):
        await asyncio.gather(
            *(table.play(timings, len(tables) / rate, is_over, new_rooms) for table in tables)
        )
    gc.enable()
    spent = cpu_seconds(servers) - server_cpu, time.process_time() - own_cpu
    return Figures(timings, max(seconds, time.monotonic() - began), *spent, megabytes(servers))
