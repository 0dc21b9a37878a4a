"""A room's invite link as a QR code."""

import io
from functools import lru_cache

import segno
from fastapi import APIRouter, Request, Response

from rummikub._server.routes.inputs import hub_of, own_origin, room_code
from rummikub._server.routes.searching import run_search

router = APIRouter(prefix="/api")


@router.get("/rooms/{code}/qr.svg")
async def invite_qr(code: str, request: Request) -> Response:
    origin = hub_of(request).node.settings.public_url or own_origin(request)
    link = f"{origin}/t/{room_code(code)}"
    return Response(await run_search(request, lambda: _picture(link), needs=None), media_type="image/svg+xml")


@lru_cache(maxsize=256)
def _picture(link: str) -> bytes:
    picture = io.BytesIO()
    # Readers take any of the eight masks, and comparing them is most of the work.
    segno.make_qr(link, mask=2).save(picture, kind="svg", light="#fff", scale=6, border=3)
    return picture.getvalue()
