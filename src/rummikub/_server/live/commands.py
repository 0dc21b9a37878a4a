"""Sends each of a page's commands to the part of the room that deals with it."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from rummikub._server.live.listener import Listener
from rummikub._server.live.live_room import LiveRoom
from rummikub._server.protocol.commands import (
    Command,
    DraftCommand,
    JoinCommand,
    NextGameCommand,
    PingCommand,
    ReactCommand,
)
from rummikub._server.protocol.messages import Reacted
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.terms import Reaction
from rummikub._server.rooms.commands import apply_command
from rummikub._server.rooms.requirements import require_seated
from rummikub._server.storage.database import Notice
from rummikub._server.storage.moderation import require_welcome
from rummikub._server.storage.people import blocked_either_way


async def handle_command(live: LiveRoom, listener: Listener, command: Command) -> None:
    """Raises `Refused`, having changed nothing, or with `unavailable`, not knowing whether it has."""
    match command:
        case PingCommand():
            pass
        case ReactCommand():
            await react(live, require_seated(live.room, listener.player)[0], command.reaction)
        case DraftCommand():
            await live.save_draft(listener, command)
        case _:
            player, known = listener.player, await _known_of_player(live, listener.player, command)
            await live.change(
                lambda room, moment: apply_command(room, player, command, replace(moment, **known))
            )


async def _known_of_player(live: LiveRoom, player: str, command: Command) -> dict[str, Any]:
    """The fields of the moment that only this command needs, and that take a read."""
    if isinstance(command, NextGameCommand) and live.room.match_me:
        return {"rating": await live.node.rating_of(player)}
    if isinstance(command, JoinCommand):
        await live.node.database.read(lambda db: require_welcome(db, player))
        return {"blocked": await live.node.database.read(lambda db: blocked_either_way(db, player))}
    return {}


async def react(live: LiveRoom, seat: int, reaction: Reaction) -> None:
    reacted = Reacted(seat=seat, reaction=reaction)
    live.audience.tell(reacted)
    with suppress(Refused):
        await live.node.database.announce(Notice(live.room.code, reacted.model_dump_json()))


async def handle_notice(live: LiveRoom, notice: Notice) -> None:
    """Follows a command that another node has dealt with."""
    if notice.reaction:
        live.audience.tell(Reacted.model_validate_json(notice.reaction))
    elif not live.refresh_is_queued:
        await live.refresh()
