"""Players who find their games through the queue."""

import asyncio
import secrets
from random import Random
from typing import get_args

from sqlalchemy import func, insert, select

from benchmarks.hosting.page import Page
from rummikub._coach.rating import NEWCOMER
from rummikub._server.protocol.people import Pace
from rummikub._server.storage.engine import open_engine
from rummikub._server.storage.nodes import latest_play_time
from rummikub._server.storage.schema import members, online, players, queue, results

_POLL_SECONDS = 0.1


class Pair:
    """Two people who meet through the queue again and again. Each draws once, and then one resigns."""

    def __init__(self, ports):
        self.games = 0
        self._ports = ports
        self._tokens = [secrets.token_urlsafe(32) for _ in range(2)]

    async def play(self, is_over):
        while not is_over():
            pages = [Page(self._ports, token=token) for token in self._tokens]
            await asyncio.gather(*map(_find_game, pages))
            pages.sort(key=lambda page: page.view["game"]["hand"]["seat"])
            for page, kind in zip([*pages, pages[self.games % 2]], ["draw", "draw", "resign"], strict=True):
                following = page.version + 1
                await page.do(kind)
                await asyncio.gather(*(one.reach(following) for one in pages))
            self.games += 1
            for page in pages:
                page.close()


async def _find_game(page):
    """The same entry is sent again and again, to any node, as by a page that never got its answer."""
    entry = {"id": secrets.token_hex(6), "name": "Ann", "pace": "days"}
    while not (code := (await page.insist("/api/queue", entry))["entry"]["room"]):  # noqa: ASYNC110
        await asyncio.sleep(_POLL_SECONDS)
    await page.enter(code)


def faults_in_storage(pair, database):
    """Entries that were seated twice, and results that were not rated just once."""
    engine, faults = open_engine(database), []
    with engine.connect() as connection:
        queued = set(connection.scalars(select(queue.c.player)))
        for player in connection.execute(select(players)).all():
            own = select(results.c.rating_change).where(results.c.player == player.id, results.c.counts)
            changes = connection.scalars(own).all()
            rating = NEWCOMER.points if player.rating is None else player.rating
            if None in changes or (len(changes), sum(changes)) != (
                player.rated_games,
                round(rating) - NEWCOMER.points,
            ):
                faults.append(f"the rating of {player.id}")
            rooms = connection.scalar(select(func.count()).where(members.c.player == player.id))
            if player.id in queued and not rooms == len(changes) == pair.games:
                faults.append(f"the seats of {player.id}")
    engine.dispose()
    return faults


def count_waiting(database):
    engine = open_engine(database)
    with engine.connect() as connection:
        waiting = connection.scalar(select(func.count()).where(queue.c.room.is_(None)))
    engine.dispose()
    return waiting


def fill_queue(database, count):
    """Written straight into the database: joining one by one, they would be seated as fast as they came."""
    random, ids = Random(0), [secrets.token_hex(16) for _ in range(count)]
    engine = open_engine(database)
    with engine.execution_options(writes=True).begin() as connection:
        now = latest_play_time(connection)
        times = {"joined_at": now, "since": now, "ends_at": now + 3600}
        entries = [
            {"player": one, "id": "a", "name": "Ann", "rating": random.gauss(1000, 200), **times}
            | {"seats": random.choice((2, 4)), "pace": random.choice(get_args(Pace))}
            for one in ids
        ]
        connection.execute(insert(players), [{"id": one, "created_at": now} for one in ids])
        connection.execute(insert(online), [{"player": one, "node": "elsewhere"} for one in ids])
        connection.execute(insert(queue), entries)
    engine.dispose()
