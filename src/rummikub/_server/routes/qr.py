"""Links as QR codes."""

import io
from functools import lru_cache

import segno
from fastapi import APIRouter, Request, Response

from rummikub._server.routes.inputs import hub_of, own_origin, room_code
from rummikub._server.routes.searching import run_search

router = APIRouter(prefix="/api")


@router.get("/rooms/{code}/qr.svg")
async def invite_qr(code: str, request: Request) -> Response:
    return await qr_picture(request, f"/t/{room_code(code)}")


def link_to(request: Request, path: str) -> str:
    """As another device can reach it."""
    return (hub_of(request).node.settings.public_url or own_origin(request)) + path


async def qr_picture(request: Request, path: str) -> Response:
    link = link_to(request, path)
    return Response(await run_search(request, lambda: _picture(link), needs=None), media_type="image/svg+xml")


async def qr_rows(request: Request, link: str) -> list[str]:
    """Of 0 and 1, for a secret link that is to have no address."""
    matrix = await run_search(request, lambda: segno.make_qr(link, mask=2).matrix, needs=None)
    return ["".join(map(str, row)) for row in matrix]


@lru_cache(maxsize=256)
def _picture(link: str) -> bytes:
    picture = io.BytesIO()
    # Readers take any of the eight masks, and comparing them is most of the work.
    segno.make_qr(link, mask=2).save(picture, kind="svg", light="#fff", scale=6, border=3)
    return picture.getvalue()
