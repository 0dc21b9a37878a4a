"""Tells a room's pages of a changed draft."""

from rummikub._rules.position_json import table_to_json
from rummikub._server.live.audience import Audience
from rummikub._server.live.listener import Listener
from rummikub._server.protocol.messages import DraftSaved, Preview
from rummikub._server.rooms.play import unfinished_table
from rummikub._server.rooms.room import Draft, Room
from rummikub._server.rooms.views import saved_draft


def tell_drafts(
    audience: Audience, room: Room, before: dict[int, Draft], after: dict[int, Draft], author: Listener | None
) -> None:
    """Everybody sees the mover's table, and a seat's other tabs get its memo."""
    table = unfinished_table(room, after)
    if table != unfinished_table(room, before):
        shown = None if table is None else table_to_json(table)
        audience.tell(Preview(version=room.version, table=shown), but=author)
    for seat, draft in after.items():
        if draft != before.get(seat) and room.dealt and draft.game_id == room.dealt.id:
            saved = DraftSaved(seat=seat, draft=saved_draft(draft))
            audience.tell_player(room.seats[seat].player, saved, but=author)
