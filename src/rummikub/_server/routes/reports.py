"""Reporting a name to whoever runs the site."""

import time

from fastapi import APIRouter, Request
from pydantic import TypeAdapter

from rummikub._server.protocol.people import Report, Reported, ReportPlayer
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.admission import room_by_code
from rummikub._server.routes.cookie import known_player
from rummikub._server.routes.inputs import hub_of, read_body
from rummikub._server.storage import moderation

router = APIRouter(prefix="/api")

_REPORT: TypeAdapter[Report] = TypeAdapter(Report)


@router.post("/reports")
async def report_name(request: Request) -> Reported:
    """The name is the server's, so that nobody can be reported for one that they never had."""
    report, player = await read_body(request, _REPORT), await known_player(request)
    if player is None:
        raise Refused("no_cookie", "Only somebody who has played here can report a name.")
    other, name = await _reported(request, report, player)
    if not (other and name) or other == player:
        raise Refused("not_found", "There is no such name to report.")
    await hub_of(request).node.database.write(
        lambda db: moderation.add_report(db, player, other, name, time.time())
    )
    return Reported(name=name)


async def _reported(request: Request, report: Report, player: str) -> tuple[str | None, str | None]:
    if isinstance(report, ReportPlayer):
        database = hub_of(request).node.database
        return report.player, await database.read(lambda db: moderation.name_of(db, report.player))
    async with room_by_code(request, report.room, player) as live:
        seat = live.room.seat_at(report.seat)
        return seat.player, seat.name
