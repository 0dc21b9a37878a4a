"""Sharing a score sheet by a link that only reads."""

import time

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter
from sqlalchemy import Connection

from rummikub._server.limits import client
from rummikub._server.protocol.sheets import ScoreSheet, SheetLink
from rummikub._server.routes.cookie import known_player, player_for, renew_cookie
from rummikub._server.routes.inputs import hub_of, read_body, room_code
from rummikub._server.routes.qr import link_to, qr_picture
from rummikub._server.storage import moderation, sheets

router = APIRouter(prefix="/api/sheets")

_SHEET = TypeAdapter(ScoreSheet)


@router.post("")
async def share_sheet(request: Request, response: Response) -> SheetLink:
    node = hub_of(request).node
    node.limits.rooms.spend(client(request))
    sheet = await read_body(request, _SHEET)
    player = await player_for(request, renew_cookie(request, response))

    def add(db: Connection) -> str:
        moderation.require_welcome(db, player)
        return sheets.add_sheet(db, player, sheet, time.time())

    code = await node.database.write(add)
    return SheetLink(code=code, link=link_to(request, f"/score/{code}"))


@router.get("/{code}")
async def shared_sheet(code: str, request: Request) -> ScoreSheet:
    code = room_code(code)
    return await hub_of(request).node.database.read(lambda db: sheets.load_sheet(db, code))


@router.get("/{code}/qr.svg")
async def sheet_qr(code: str, request: Request) -> Response:
    return await qr_picture(request, f"/score/{room_code(code)}")


@router.post("/{code}")
async def update_sheet(code: str, request: Request) -> None:
    code, sheet, player = room_code(code), await read_body(request, _SHEET), await known_player(request)
    await hub_of(request).node.database.write(
        lambda db: sheets.save_sheet(db, code, player, sheet, time.time())
    )


@router.post("/{code}/remove")
async def stop_sharing_sheet(code: str, request: Request) -> None:
    code, player = room_code(code), await known_player(request)
    await hub_of(request).node.database.write(lambda db: sheets.remove_sheet(db, code, player))
