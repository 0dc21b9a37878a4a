"""The one way for a route to do work that can take more than a millisecond."""

from collections.abc import Callable
from typing import TypeVar

from starlette.requests import Request

from rummikub._players.computer import Compiled
from rummikub._server.routes.inputs import hub_of
from rummikub._server.scheduling.middleware import device_key
from rummikub._server.scheduling.searches import Searches
from rummikub._server.scheduling.shares import current_share

_T = TypeVar("_T")


async def run_search(request: Request, work: Callable[[], _T], needs: Compiled | None = "solver") -> _T:
    """Runs `work` off the loop, once the compiled code that it `needs` is ready. Read the body first.

    At a `checkpoint` it waits for other clients, or is dropped if its own has left: it must store nothing.
    """
    if needs:
        await hub_of(request).node.computers.warm_up.wait_for(needs)
    searches: Searches = request.app.state.searches
    return await searches.run(work, current_share(), device_key(request), request.is_disconnected)
