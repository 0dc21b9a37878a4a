"""Whether this node can serve."""

from fastapi import APIRouter, Request
from sqlalchemy import select

from rummikub._server.routes.inputs import hub_of
from rummikub._server.storage.database import unavailable
from rummikub._server.storage.schema import uptime

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> dict[str, str]:
    node = hub_of(request).node
    if not node.can_save:
        raise unavailable()
    await node.database.read(lambda db: db.scalar(select(uptime.c.id)))
    return {"status": "ok"}
