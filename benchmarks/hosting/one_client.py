"""Times quiet tables, and another visitor's requests, while one client does its worst."""

import asyncio
import json
import multiprocessing
import os
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import uvloop

from benchmarks.hosting.measuring import cpu_seconds, measure, percentile_ms
from benchmarks.hosting.page import Page
from benchmarks.hosting.worst_cases import CASES, Client
from rummikub._server.app import ROUTERS

_MOST_TIMES_QUIET = 3
_MOVES_A_SECOND = 100
_CASES_BETWEEN_QUIET_RUNS = 10
_LEAD_SECONDS = 0.1
_VISITS = 3
_VISITOR_REQUESTS = {
    "solve": ("/api/solver/solve", json.dumps({"table": "r4 r5 r6, k7 b7 o7", "rack": "r7 r8 k9 j"})),
    "review": ("/api/reviews", (Path(__file__).parents[2] / "tests/data/record-v1.json").read_text()),
    "new room": ("/api/rooms", json.dumps({"kind": "solo", "computers": ["casual"]})),
}


def routes_without_a_case():
    routes = {route.name for router, _ in ROUTERS for route in router.routes}
    return sorted(routes - {name.partition(":")[0] for name in CASES})


async def failing_cases(server, tables, games, names, seconds):
    """Prints each case against the quiet runs so far, which are spread among them."""
    quiet_moves, failing = [], []
    print(f"{'case':26} median    p99  ratio    CPU " + "".join(f"{name:>9}" for name in _VISITOR_REQUESTS))
    spawning = multiprocessing.get_context("spawn")
    # The client would have a machine of its own, so it gives way here.
    with spawning.Manager() as manager, ProcessPoolExecutor(1, spawning, os.nice, (10,)) as worst_client:
        await asyncio.wrap_future(worst_client.submit(routes_without_a_case))
        for number, name in enumerate(names):
            if number % _CASES_BETWEEN_QUIET_RUNS == 0:
                moves, cpu, visits = await _timings(server, tables, 2 * seconds)
                quiet_moves += moves
                quiet_p99 = percentile_ms(quiet_moves, 0.99)
                _print_row("quiet", quiet_p99, quiet_moves, cpu, visits, {})
            # Each case has an address of its own, and so its full allowance.
            stop = manager.Event()
            running = worst_client.submit(_run_case, name, server.port, f"198.51.100.{number}", games, stop)
            try:
                await asyncio.sleep(_LEAD_SECONDS)
                moves, cpu, visits = await _timings(server, tables, seconds)
            finally:
                stop.set()
            _print_row(name, quiet_p99, moves, cpu, visits, await asyncio.wrap_future(running))
            if percentile_ms(moves, 0.99) > _MOST_TIMES_QUIET * quiet_p99:
                failing.append(name)
            await _until_idle(server)
    return failing


def _print_row(name, quiet_p99, moves, cpu, visits, outcomes):
    median, p99 = percentile_ms(moves, 0.5), percentile_ms(moves, 0.99)
    print(
        f"{name:26} {median:6.1f} {p99:6.1f} {p99 / quiet_p99:6.1f} {cpu:6.0%} "
        + "".join(f"{milliseconds:9.0f}" for milliseconds in visits),
        ", ".join(f"{times} x {outcome}" for outcome, times in outcomes.items()),
        sep="  ",
        flush=True,
    )


async def _timings(server, tables, seconds):
    """The moves' seconds, the server's use of a core, and the visitor's median milliseconds."""
    figures = await measure([server], tables, _MOVES_A_SECOND, seconds)
    medians = []
    async with Page([server.port], "192.0.2.1").connection() as send:
        for path, body in _VISITOR_REQUESTS.values():
            times = []
            for _ in range(_VISITS):
                began = time.perf_counter()
                status, answer = await send("POST", path, body)
                assert status == 200, answer
                times.append(1000 * (time.perf_counter() - began))
            medians.append(statistics.median(times))
    return figures.timings.moves, figures.server_cpu / figures.seconds, medians


async def _until_idle(server):
    """Closing a case's connections is work too, which the next case must not be blamed for."""
    before = None
    while before != (before := cpu_seconds([server])):  # noqa: ASYNC110
        await asyncio.sleep(0.05)


def _run_case(name, port, address, games, stop):
    async def run():
        client = Client(port, address, games)
        case = asyncio.create_task(CASES[name](client))
        await asyncio.to_thread(stop.wait)
        if not case.cancel():
            case.result()
        await asyncio.wait([case])
        client.close()
        return client.outcomes

    return uvloop.run(run())
