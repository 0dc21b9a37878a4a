"""A database with many players, and the time that the lists take on it."""

import asyncio
import secrets
import statistics
import time
from random import Random

from sqlalchemy import insert

from benchmarks.hosting.archive import store_games
from benchmarks.hosting.page import Page
from rummikub._server.storage import schema
from rummikub._server.storage.engine import open_engine

LISTS = ("/api/leaderboard", "/api/tables", "/api/opponents", "/api/games", "/api/queue", "/api/rating")

_OPEN_TABLES = 30
_REQUESTS = 60


def store_players(database, count):
    """Each has a rating, a place on the leaderboard and a block, and every tenth a room and a game."""
    store_games(database, count // 10)
    random, ids, now = Random(0), [secrets.token_hex(16) for _ in range(count)], time.time()
    rows = {
        schema.players: [{"id": one, "created_at": now, "name": "Ann"} for one in ids],
        schema.devices: [{"id": one, "player": one, "created_at": now} for one in ids],
        schema.ranked: [
            {"player": one, "rating": random.gauss(1000, 200), "until": now + 3600} for one in ids
        ],
        schema.blocks: [{"player": one, "other": random.choice(ids), "name": "Ann"} for one in ids],
    }
    engine = open_engine(database)
    with engine.execution_options(writes=True).begin() as connection:
        for table, values in rows.items():
            connection.execute(insert(table), values)
    engine.dispose()


async def list_milliseconds(servers):
    """For each list, its median on each server. The servers take turns, so that noise hits all alike."""
    readers, hosts = [Page([server.port]) for server in servers], []
    for server, reader in zip(servers, readers, strict=True):
        await asyncio.to_thread(server.logged, "The computers are ready.")
        await reader.open_room(kind="solo", computers=["casual"])
        for _ in range(_OPEN_TABLES):
            hosts.append(Page([server.port]))
            await hosts[-1].enter(await hosts[-1].open_room(kind="friends", name="Ann", access="listed"))
    medians = {}
    for path in LISTS:
        rounds = [[await _seconds(reader, path) for reader in readers] for _ in range(_REQUESTS)]
        medians[path] = [1000 * statistics.median(times) for times in zip(*rounds, strict=True)]
    for host in hosts:
        host.close()
    return medians


async def _seconds(page, path):
    async with page.connection() as send:
        began = time.perf_counter()
        status, answer = await send("GET", path, "")
        assert status == 200, answer
        return time.perf_counter() - began
