"""An event's spreadsheets and QR codes."""

import re
from collections.abc import Callable, Iterable
from typing import Literal
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from rummikub._server.events import keys, spreadsheets
from rummikub._server.events.event import Event
from rummikub._server.routes.cookie import known_player
from rummikub._server.routes.event_access import event_by_code
from rummikub._server.routes.inputs import room_code
from rummikub._server.routes.qr import qr_picture
from rummikub._server.routes.searching import run_search

router = APIRouter(prefix="/api/events/{code}")

Separator = Literal[",", ";"]
"""Excel expects a semicolon where numbers have a decimal comma."""


@router.get("/standings.csv")
async def standings_csv(code: str, request: Request, separator: Separator = ",") -> Response:
    return await _spreadsheet(request, code, "standings", spreadsheets.standings_rows, separator)


@router.get("/results.csv")
async def results_csv(code: str, request: Request, separator: Separator = ",") -> Response:
    return await _spreadsheet(request, code, "results", spreadsheets.results_rows, separator)


async def _spreadsheet(
    request: Request,
    code: str,
    kind: str,
    rows: Callable[[Event], Iterable[spreadsheets.Row]],
    separator: str,
) -> Response:
    event = await event_by_code(request, code, await known_player(request) or "")
    body = await run_search(request, lambda: spreadsheets.to_csv(rows(event), separator), needs=None)
    name = quote(re.sub(r'[\\/:*?"<>|]', " ", f"{event.settings.name} {kind}.csv"))
    disposition = f"attachment; filename=\"{kind}.csv\"; filename*=UTF-8''{name}"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return Response(body, headers=headers, media_type="text/csv")


@router.get("/qr.svg")
async def event_qr(code: str, request: Request) -> Response:
    return await qr_picture(request, f"/events/{room_code(code)}")


@router.get("/tables/{number}/qr.svg")
async def table_qr(code: str, number: int, request: Request) -> Response:
    """For the organiser alone: whoever scans it may enter the table's results."""
    player = await known_player(request) or ""
    event = await event_by_code(request, code, player)
    keys.require_organiser(event, player)
    picture = await qr_picture(
        request, f"/events/{event.code}/table/{number}#{keys.table_key(event, number)}"
    )
    picture.headers["Cache-Control"] = "no-store"
    return picture
