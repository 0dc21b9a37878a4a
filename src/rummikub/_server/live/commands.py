"""Sends each of a page's commands to the part of the room that deals with it."""

from contextlib import suppress
from dataclasses import replace

from rummikub._server.live.listener import Listener
from rummikub._server.live.live_room import LiveRoom
from rummikub._server.protocol.basics import Reaction
from rummikub._server.protocol.commands import (
    Command,
    DraftCommand,
    NextGameCommand,
    PingCommand,
    ReactCommand,
)
from rummikub._server.protocol.messages import Reacted
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.commands import apply_command
from rummikub._server.rooms.requirements import require_seated
from rummikub._server.storage.database import Notice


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
            player, needs_rating = (
                listener.player,
                live.room.match_me and isinstance(command, NextGameCommand),
            )
            rating = await live.node.rating_of(player) if needs_rating else None
            await live.change(
                lambda room, moment: apply_command(room, player, command, replace(moment, rating=rating))
            )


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
