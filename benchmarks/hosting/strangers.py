"""Players who find their games through the queue."""

import asyncio
import secrets

from sqlalchemy import func, select

from benchmarks.hosting.page import Page
from rummikub._coach.rating import NEWCOMER
from rummikub._server.storage.engine import open_engine
from rummikub._server.storage.schema import members, players, queue, results

_POLL_SECONDS = 0.1
_JOINING_AT_ONCE = 50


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


async def fill_queue(server, count):
    """Players join, each with a channel open, until `count` are waiting."""

    async def join(number):
        page = Page([server.port], f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}")
        pages.append(page)
        await page.open_channel()
        wanted = {"seats": (2, 4)[number % 2], "pace": ("quick", "relaxed", "days")[number % 3]}
        await page.insist("/api/queue", {"id": "a", "name": "Ann", **wanted})

    pages = []
    while (missing := count - count_waiting(server.database)) > 0:
        # Others are seated while these join.
        for _ in range(missing // _JOINING_AT_ONCE + 2):
            await asyncio.gather(*map(join, range(len(pages), len(pages) + _JOINING_AT_ONCE)))
    return pages
