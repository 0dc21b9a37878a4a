"""Each benchmark starts its own servers on loopback, and stops by itself."""

import asyncio
import resource
import signal
import statistics
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import typer
import uvloop

from benchmarks.hosting.archive import store_games
from benchmarks.hosting.crowd import list_milliseconds, store_players
from benchmarks.hosting.kills import kill_under_load
from benchmarks.hosting.long_games import store_long_games
from benchmarks.hosting.measuring import measure, megabytes, running_servers
from benchmarks.hosting.one_client import failing_cases, routes_without_a_case
from benchmarks.hosting.strangers import count_waiting, fill_queue
from benchmarks.hosting.tables import Table, Timings, differing_from_storage, open_all
from benchmarks.hosting.worst_cases import CASES
from rummikub._players.levels import warm_up

P99_MS = 100
HUMAN_PACE_SECONDS = 10

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, help=__doc__)


async def _seated(servers, count, head_start=0, **options):
    """Tables that are up to `head_start` moves into their games, so that all stages of a game are in play."""
    for server in servers:
        await asyncio.to_thread(server.logged, "The computers are ready.")
    tables = await open_all([Table([server.port for server in servers], **options) for _ in range(count)])
    for played in range(head_start):
        await asyncio.gather(*(table.move(Timings()) for table in tables[count * played // head_start :]))
    return tables


def _check(servers, tables):
    assert not differing_from_storage(tables, servers[0].database), "Stored and acknowledged moves differ."
    print(f"Peak memory {megabytes(servers, 'VmHWM'):.0f} MB. Every acknowledged move is stored, once.")


@app.command()
def load(
    tables: int = 1000,
    rates: str = "200,400,600,800,1000,1200,1400,1600",
    seconds: int = 20,
    drafts: int = 0,
    nodes: int = 0,
    beside: Path | None = None,
):
    """Four people a table, at rising rates until p99 passes 100 ms or play falls behind.

    With --nodes, on PostgreSQL. --beside takes another checkout's Python, and compares its server with ours.
    """

    async def run(servers):
        seated = {
            name: await _seated(own, tables, head_start=40, drafts=drafts) for name, own in servers.items()
        }
        kept_up = {name: [] for name in servers}
        for step, rate in enumerate(map(int, rates.split(","))):
            for name in [name for name in servers if len(kept_up[name]) == step]:
                figures = await measure(servers[name], seated[name], rate, seconds)
                print(f"{name}, {tables} tables, {rate} asked: {figures}", flush=True)
                if figures.p99 <= P99_MS and figures.rate >= 0.9 * rate:
                    kept_up[name].append(figures)
        _check(servers["ours"], seated["ours"])
        if beside:
            _compare(kept_up["ours"], kept_up["other"])

    with ExitStack() as stack:
        servers = {"ours": stack.enter_context(running_servers(nodes))}
        if beside:
            servers["other"] = stack.enter_context(running_servers(nodes, python=str(beside)))
        uvloop.run(run(servers))


def _compare(ours, other):
    steps = min(len(ours), len(other))
    assert steps, "One of the servers did not keep up with the first rate."
    our_cpu, other_cpu = (
        sum(step.server_cpu for step in side[:steps]) / sum(len(step.timings.moves) for step in side[:steps])
        for side in (ours, other)
    )
    our_rate, other_rate = (max(step.rate for step in side) for side in (ours, other))
    print(
        f"Ours to the other: CPU a move {our_cpu / other_cpu:.2f}, highest rate {our_rate / other_rate:.2f}"
    )


@app.command()
def worst(only: str = "", seconds: float = 5, tables: int = 50):
    """One client does its worst on each route in turn, beside quiet tables. Times are in milliseconds.

    --only takes the beginnings of cases' names, with commas. It fails at three times the quiet p99.
    """
    if missing := routes_without_a_case():
        raise SystemExit(f"These routes have no case in worst_cases.py: {', '.join(missing)}.")
    names = [name for name in CASES if name.startswith(tuple(only.split(",")))]
    if not names:
        raise SystemExit(f"No case begins with {only!r}. There are: {', '.join(CASES)}.")
    stored = []

    async def run(servers):
        seated = await _seated(servers, tables, head_start=20)
        return await failing_cases(servers[0], seated, stored[0], names, seconds)

    with running_servers(
        prepare=lambda database: stored.append(store_long_games(database)),
        flags=("--trusted-proxy", "127.0.0.1"),
    ) as servers:
        failing = uvloop.run(run(servers))
    if failing:
        raise SystemExit(f"Over three times the quiet p99: {', '.join(failing)}.")


@app.command()
def solo(games: int = 500, masters: int = 0, seconds: int = 60):
    """One person against three casual computers, and further games against three masters."""

    async def run(servers):
        groups = {"casual": await _seated(servers, games, head_start=10, computers=["casual"] * 3)}
        if masters:
            groups["master"] = await _seated(servers, masters, head_start=10, computers=["master"] * 3)
        measured = (
            measure(servers, group, len(group) / HUMAN_PACE_SECONDS, seconds) for group in groups.values()
        )
        for (level, group), figures in zip(groups.items(), await asyncio.gather(*measured), strict=True):
            print(f"{len(group)} games against {level}: {figures}")
        _check(servers, [table for group in groups.values() for table in group])

    with running_servers() as servers:
        uvloop.run(run(servers))


@app.command()
def pairing(waiting: int = 5000, tables: int = 100, seconds: int = 10):
    """Tables at 100 moves a second, in quiet and while a long queue is being seated."""

    async def run(servers):
        seated = await _seated(servers, tables, head_start=10)
        quiet = await measure(servers, seated, 100, seconds)
        await asyncio.to_thread(fill_queue, servers[0].database, waiting)
        busy = await measure(servers, seated, 100, seconds)
        print(
            f"Quiet: {quiet}\nWith {waiting} waiting, {count_waiting(servers[0].database)} at the end: {busy}"
        )
        print(f"The p99 is {busy.p99 / quiet.p99:.1f} times its quiet value.")

    with running_servers() as servers:
        uvloop.run(run(servers))


@app.command()
def lists(players: int = 10_000):
    """The lists and the leaderboard with this many players, and with ten times as many."""
    with ExitStack() as stack:
        servers = [
            stack.enter_context(running_servers(prepare=partial(store_players, count=count)))[0]
            for count in (players, 10 * players)
        ]
        for path, (few, many) in uvloop.run(list_milliseconds(servers)).items():
            print(f"{path:18} {few:5.1f} ms and {many:5.1f} ms: {many / few:.2f} times")


@app.command()
def archive(games: int = 5000, tables: int = 200, seconds: int = 15):
    """Start-up and moves with this many stored games, and with ten times as many."""

    async def run(servers):
        return await measure(servers, await _seated(servers, tables, head_start=40), 200, seconds)

    for stored in (games, 10 * games):
        with running_servers(prepare=partial(store_games, count=stored)) as servers:
            start_up = statistics.median(_restart_seconds(servers[0]) for _ in range(5))
            print(f"{stored} stored games: start-up {start_up:.2f} s, {uvloop.run(run(servers))}", flush=True)


def _restart_seconds(server):
    server.stop()
    began = time.perf_counter()
    server.start()
    return time.perf_counter() - began


@app.command()
def soak(tables: int = 1000, rate: int = 200, minutes: int = 10):
    """After each game its four people leave, and four others open a new room."""

    async def run(servers):
        seated = await _seated(servers, tables, head_start=60)
        for minute in range(1, minutes + 1):
            print(f"Minute {minute}: {await measure(servers, seated, rate, 60, new_rooms=True)}", flush=True)
        _check(servers, seated)

    with running_servers() as servers:
        uvloop.run(run(servers))


@app.command()
def kills(rounds: int = 200, tables: int = 10, nodes: int = 0):
    """kill -9 at random moments. With --nodes, one of that many on PostgreSQL."""
    with running_servers(nodes) as servers:
        verdict = uvloop.run(kill_under_load(servers, rounds, tables))
    print(
        f"{rounds} kills, {verdict.acknowledged} acknowledged moves, {verdict.paired_games} paired games, "
        f"{len(verdict.differing)} faults in moves, seats or ratings"
    )
    raise typer.Exit(1 if verdict.differing else 0)


@app.callback()
def prepare():
    # So that the servers are stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, ceiling))
    warm_up()


app()
