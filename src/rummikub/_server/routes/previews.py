"""What a chat app or a search engine is told about an address."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from fastapi import Request
from sqlalchemy import Connection

from rummikub._server.limits import client
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.admission import count_request
from rummikub._server.routes.inputs import hub_of
from rummikub._server.routes.preview_words import Topic
from rummikub._server.storage import link_names
from rummikub._server.storage.events import event_name
from rummikub._server.storage.sheets import load_sheet

_LONGEST_ID = 64
# A page never waits longer than this for the sake of its preview.
_PATIENCE_SECONDS = 2

_INDEXED: dict[str, Topic] = {
    "": "play",
    "find": "find",
    "rules": "rules",
    "lesson": "lesson",
    "puzzle": "puzzle",
    "review": "review",
    "solver": "solver",
    "score": "score",
    "events": "events",
    "offline": "offline",
}
_WITH_ID: dict[str, Topic] = {
    "t": "table",
    "review": "review",
    "player": "player",
    "score": "sheet",
    "events": "event",
}


class Preview(NamedTuple):
    topic: Topic
    names: Sequence[str] = ()
    is_indexed: bool = False


async def preview_of(request: Request) -> Preview:
    page, *rest = request.url.path.strip("/").split("/")
    if not rest or page not in _WITH_ID:
        return Preview(_INDEXED.get(page, "play"), is_indexed=not rest and page in _INDEXED)
    topic, wanted = _WITH_ID[page], rest[0]
    if wanted.isascii() and wanted.isalnum() and len(wanted) <= _LONGEST_ID:
        with suppress(Refused, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await _with_names(request, topic, wanted)
    return Preview(topic)


async def _with_names(request: Request, topic: Topic, wanted: str) -> Preview:
    """Held to the limits of the routes that know these names, or it would be a way round them."""
    node = hub_of(request).node
    await count_request(request)
    node.limits.guesses.check(client(request))
    try:
        return await node.database.read(lambda db: _read(db, topic, wanted))
    except Refused as refused:
        if refused.refusal.code == "not_found":
            node.limits.guesses.spend(client(request))
        raise


def _read(connection: Connection, topic: Topic, wanted: str) -> Preview:
    match topic:
        case "table":
            host, people = link_names.at_table(connection, wanted.upper())
            return Preview("invitation", [host]) if host else Preview(topic, people)
        case "review":
            return Preview(topic, link_names.in_finished_game(connection, wanted))
        case "player":
            return Preview(topic, link_names.of_public_player(connection, wanted))
        case "sheet":
            return Preview(topic, load_sheet(connection, wanted.upper()).names)
        case _:
            return Preview(topic, [event_name(connection, wanted.upper())])
