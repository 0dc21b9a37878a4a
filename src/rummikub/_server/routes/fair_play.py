"""Keeps the solver from a player's own running game. This stops only the laziest cheating."""

from starlette.requests import Request

from rummikub._rules.position import Position
from rummikub._server.protocol.position import GivenPosition
from rummikub._server.protocol.refusals import Refused
from rummikub._server.routes.cookie import known_player
from rummikub._server.routes.inputs import hub_of
from rummikub._server.routes.searching import run_search
from rummikub._server.storage import lists


async def position_to_solve(request: Request, given: GivenPosition) -> Position:
    position = await run_search(request, given.to_position, needs=None)
    player = await known_player(request)
    database = hub_of(request).node.database
    if player is not None and await database.read(lambda db: lists.is_being_played(db, player, position)):
        raise Refused(
            "game_in_progress", "You are playing this position in a rated game. Ask again after it."
        )
    return position
