"""Moves a device to another player, and settles what becomes of the one that it had."""

from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from rummikub._server.protocol.account import MergeQuestion
from rummikub._server.rooms.policy import POLICIES
from rummikub._server.storage import accounts, devices
from rummikub._server.storage.accounts import Step
from rummikub._server.storage.editing import close_room
from rummikub._server.storage.players import player_of, require_player
from rummikub._server.storage.profiles import account_of
from rummikub._server.storage.schema import members, results, rooms

_IS_UNTOUCHED = ~rooms.c.played & rooms.c.kind.in_(
    [kind for kind, policy in POLICIES.items() if not policy.is_shared]
)


class Arrival(NamedTuple):
    player: str
    old_device: str
    new_device: str
    agent: str
    time: float


def merge_question(connection: Connection, device: str, player: str) -> MergeQuestion | None:
    """None if the device has nothing to lose. A deal in which nobody has moved is nothing."""
    present = player_of(connection, device)
    if present is None or present == player:
        return None
    finished = select(func.count(results.c.game.distinct())).where(results.c.player == present)
    begun = select(func.count()).select_from(rooms.join(members))
    begun = begun.where(members.c.player == present, ~_IS_UNTOUCHED, rooms.c.phase != "over")
    games = (connection.scalar(finished) or 0) + (connection.scalar(begun) or 0)
    name = require_player(connection, player).name
    return MergeQuestion(name=name, games=games, is_kept=_is_kept(connection, present)) if games else None


def signing_in(connection: Connection, arrival: Arrival, merge: bool | None) -> list[Step]:
    """`merge` is None if nobody was asked. The old cookie works until the last step, and never after."""
    present = player_of(connection, arrival.old_device) or arrival.player
    steps: list[Step] = []
    brings_progress = True
    if present != arrival.player:
        is_kept = _is_kept(connection, present)
        brings_progress = not is_kept if merge is None else merge
        if brings_progress:
            # Or the front page would resume such a deal, in place of the player's real game.
            untouched = select(rooms.c.code).join(members).where(members.c.player == present, _IS_UNTOUCHED)
            steps += [partial(close_room, code=code) for code in connection.scalars(untouched)]
            steps += accounts.merger(connection, present, arrival.player)
        elif not is_kept:
            steps += accounts.erasure(connection, present)

    def finish(connection: Connection) -> None:
        devices.remove_device(connection, arrival.old_device, present)
        for step in steps[-1:]:
            step(connection)
        require_player(connection, arrival.player, lock=True)
        devices.sign_in(connection, arrival.new_device, arrival.player, arrival.agent, arrival.time)
        if not brings_progress:
            devices.mark_for_clearing(connection, arrival.new_device, arrival.time)

    return [*steps[:-1], finish]


def _is_kept(connection: Connection, player: str) -> bool:
    account = account_of(connection, player, "")
    return len(account.devices) > 1 or bool(account.passkeys) or account.has_recovery_code
