"""All that is kept of a player, as one JSON file. It is sent piece by piece, however many games it holds."""

import json
from collections.abc import AsyncIterator
from functools import partial
from itertools import count
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from sqlalchemy import Table

from rummikub._coach.record import Player, Record, write_record
from rummikub._server.limits import client
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import Dealt
from rummikub._server.rooms.summary import Summary
from rummikub._server.routes.cookie import own_player
from rummikub._server.routes.inputs import hub_of
from rummikub._server.routes.searching import run_search
from rummikub._server.storage import lists, own_data
from rummikub._server.storage.games import load_finished_game
from rummikub._server.storage.schema import members, results

router = APIRouter(prefix="/api")


@router.get("/me/data")
async def download_data(request: Request) -> StreamingResponse:
    hub_of(request).node.limits.downloads.spend(client(request))
    return StreamingResponse(
        _pieces(request, await own_player(request)),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="rummikub-data.json"'},
    )


async def _pieces(request: Request, player: str) -> AsyncIterator[str]:
    yield '{"format": "rummikub-data", "version": 1'
    tables = {table.name: _batches(request, table, player) for table in own_data.TABLES}
    for name, batches in ({"unfinished": _unfinished(request, player)} | tables).items():
        yield f',\n"{name}": ['
        comma = ""
        async for rows in batches:
            yield comma + ",".join(f"\n  {json.dumps(row)}" for row in rows)
            comma = ","
        yield "]"
    yield ',\n"records": {'
    previous = None
    async for rows in _batches(request, results, player):
        for row in rows:
            # People who shared the device have a row each.
            if row["game"] != previous:
                yield f'{"," if previous else ""}\n"{row["game"]}": {await _record(request, row["game"])}'
                previous = row["game"]
    yield "}}\n"


async def _batches(request: Request, table: Table, player: str) -> AsyncIterator[list[dict[str, Any]]]:
    database = hub_of(request).node.database
    for start in count(0, own_data.ROWS_AT_ONCE):
        rows = await database.read(partial(own_data.own_rows, table=table, player=player, start=start))
        if not rows:
            return
        yield rows


async def _unfinished(request: Request, player: str) -> AsyncIterator[list[dict[str, Any]]]:
    node = hub_of(request).node
    async for seats in _batches(request, members, player):
        codes = [seat["room"] for seat in seats]
        query = partial(lists.unfinished_among, player=player, codes=codes, now=node.clock.now())
        if rooms := await node.database.read(query):
            yield [room.model_dump() for room in rooms]


async def _record(request: Request, game_id: str) -> str:
    try:
        dealt, summary = await hub_of(request).node.database.read(lambda db: load_finished_game(db, game_id))
    except Refused as refused:
        if refused.refusal.code == "unavailable":
            raise
        return "null"
    return await run_search(request, lambda: _written(dealt, summary), needs=None)


def _written(dealt: Dealt, summary: Summary) -> str:
    return write_record(Record.of(dealt.game, tuple(map(Player, summary.names, summary.levels))))
