"""What a device downloads to play offline. Python's large files are read when somebody first asks."""

import asyncio
import gzip
import hashlib
import io
import re
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from rummikub._server.offline.packing import packed_sources
from rummikub._server.protocol.offline import OfflineFile, OfflineFiles
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes import pages
from rummikub._server.scheduling.shares import current_share

router = APIRouter()

_PIECE_BYTES = 64 * 1024
_SECONDS_A_PIECE = 0.0005
# With one thread, requests that come together read the files once.
_READER = ThreadPoolExecutor(1, "offline-files")


class _Zipped(NamedTuple):
    content: bytes
    size: int


@cache
def _python_files() -> dict[str, _Zipped]:
    """By path. Each has its version or its hash in it."""
    sources = packed_sources()
    plain = {f"rummikub-{hashlib.sha256(sources).hexdigest()[:16]}.zip": sources}
    plain |= {f"{path.parent.name}/{path.name}": path.read_bytes() for path in pages.python_runtime()}
    return {
        f"/static/python/{name}": _Zipped(gzip.compress(content, 6), len(content))
        for name, content in plain.items()
    }


@cache
def _listing() -> pages.File:
    client = [
        OfflineFile(path=f"/static/{name}", size=len(file.plain), sent=min(len(file.plain), len(file.zipped)))
        for name, file in pages.built_files().items()
        if name.startswith("assets/")
    ]
    python = [
        OfflineFile(path=path, size=file.size, sent=len(file.content))
        for path, file in _python_files().items()
    ]
    page = pages.built_files()["index.html"].plain.decode()
    (build,) = re.findall(r'<script type="module"[^>]* src="([^"]+)"', page)
    (runtime,) = (file.path for file in python if file.path.endswith("/pyodide.mjs"))
    listing = OfflineFiles(build=build, runtime=runtime, sources=python[0].path, files=client + python)
    return pages.File.of("files.json", listing.model_dump_json().encode())


@router.get("/api/offline/files")
async def offline_files(request: Request) -> Response:
    return pages.send_file(await asyncio.wrap_future(_READER.submit(_listing)), request, "no-cache")


@router.get("/static/python/{name:path}")
async def python_file(name: str, request: Request) -> Response:
    file = (await asyncio.wrap_future(_READER.submit(_python_files))).get(f"/static/python/{name}")
    if file is None:
        raise Refused("not_found", "There is no such file.")
    headers = {"Cache-Control": pages.FOR_GOOD, "Vary": "Accept-Encoding"}
    body: io.BufferedIOBase = io.BytesIO(file.content)
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers |= {"Content-Encoding": "gzip", "Content-Length": str(len(file.content))}
    else:
        body = gzip.GzipFile(fileobj=body)
    return StreamingResponse(_in_turns(body), headers=headers, media_type=pages.media_type(name))


async def _in_turns(body: io.BufferedIOBase) -> AsyncIterator[bytes]:
    """Sent whole, it would hold others up, and a slow reader would be cut off as one that has stopped."""
    share = current_share().for_purpose("downloads")
    while piece := body.read(_PIECE_BYTES):
        share.charge(_SECONDS_A_PIECE)
        await share.turn()
        yield piece
