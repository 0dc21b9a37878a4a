"""The built client: one HTML page for every address, and its files, compressed once."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.html_page import html_page

router = APIRouter()

FOR_GOOD = "public, max-age=31536000, immutable"

_STATIC = Path(__file__).parent.parent / "static"
_PAGES = (
    "/",
    "/play",
    "/t/{code}",
    "/seat",
    "/find",
    "/games",
    "/rules",
    "/lesson",
    "/solver",
    "/score",
    "/score/{code}",
    "/puzzle",
    "/offline",
    "/review",
    "/events",
    "/events/{code}",
    "/events/{code}/table/{number}",
    "/events/{code}/print",
    "/events/{code}/projector",
)
# The system's own table can be wrong, as Windows is about JavaScript.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/javascript", ".js")
_TYPES.add_type("text/javascript", ".mjs")
_TYPES.add_type("application/wasm", ".wasm")
_TYPES.add_type("application/manifest+json", ".webmanifest")


class File(NamedTuple):
    plain: bytes
    zipped: bytes
    tag: str
    media_type: str | None

    @classmethod
    def of(cls, name: str, plain: bytes) -> "File":
        tag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
        return cls(plain, gzip.compress(plain), tag, media_type(name))


def media_type(name: str) -> str | None:
    return _TYPES.guess_type(name)[0]


def python_runtime() -> list[Path]:
    """Pyodide's files, which `offline_files` sends."""
    return sorted(_STATIC.glob("python/*/*"))


@cache
def built_files() -> dict[str, File]:
    paths = sorted({*filter(Path.is_file, _STATIC.rglob("*"))} - {*python_runtime()})
    return {path.relative_to(_STATIC).as_posix(): File.of(path.name, path.read_bytes()) for path in paths}


@router.api_route("/static/{name:path}", methods=["GET", "HEAD"])
async def static_file(name: str, request: Request) -> Response:
    file = built_files().get(name)
    if file is None:
        raise Refused("not_found", "There is no such file.")
    # Names in assets/ hold a hash of the content. For the few others a browser asks each time.
    return send_file(file, request, FOR_GOOD if name.startswith("assets/") else "no-cache")


def send_file(file: File, request: Request, caching: str) -> Response:
    headers = {"ETag": file.tag, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == file.tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.zipped) < len(file.plain):
        return Response(
            file.zipped, headers=headers | {"Content-Encoding": "gzip"}, media_type=file.media_type
        )
    return Response(file.plain, headers=headers, media_type=file.media_type)


@router.api_route("/service-worker.js", methods=["GET", "HEAD"])
async def service_worker(request: Request) -> Response:
    """A worker's scope is the folder that it comes from."""
    return await static_file("service-worker.js", request)


async def page(request: Request) -> Response:
    return await html_page(request, built_files()["index.html"].plain)


for _address in (*_PAGES, "/review/{game_id}", "/me", "/player/{player}", "/privacy"):
    router.add_api_route(_address, page, methods=["GET", "HEAD"])
