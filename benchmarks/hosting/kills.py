"""Kills servers at random moments under load, and compares what was acknowledged with what is stored."""

import asyncio
import random
from typing import NamedTuple

from benchmarks.hosting.strangers import Pair, faults_in_storage
from benchmarks.hosting.tables import Table, Timings, differing_from_storage, open_all

_PACE_SECONDS = 0.05
_PATIENCE_SECONDS = 60


class Verdict(NamedTuple):
    acknowledged: int
    paired_games: int
    differing: list[str]


async def kill_under_load(servers, rounds, table_count):
    ports, timings, finished = [server.port for server in servers], Timings(), False
    line_ups = ((), ("casual",) * 3)
    tables = await open_all([Table(ports, line_ups[index % 2], "casual") for index in range(table_count)])
    pair = Pair(ports)
    async with asyncio.timeout(_PATIENCE_SECONDS) as patience, asyncio.TaskGroup() as playing:
        for table in tables:
            playing.create_task(table.play(timings, _PACE_SECONDS, lambda _: finished))
        playing.create_task(pair.play(lambda: finished))
        for _ in range(rounds):
            await _each_moves(tables)
            await asyncio.sleep(random.uniform(0, 0.3))
            victim = random.choice(servers)
            victim.kill()
            await asyncio.to_thread(victim.start)
            patience.reschedule(asyncio.get_running_loop().time() + _PATIENCE_SECONDS)
        await _each_moves(tables)
        finished = True
    for table in tables:
        table.close()
    database = servers[0].database
    faults = differing_from_storage(tables, database) + faults_in_storage(pair, database)
    return Verdict(len(timings.moves), pair.games, faults)


async def _each_moves(tables):
    """No table may stay stuck after a kill."""
    waiting = {table: len(table.acknowledged) for table in tables}
    while waiting:
        await asyncio.sleep(0.02)
        waiting = {table: moves for table, moves in waiting.items() if len(table.acknowledged) == moves}
