"""An offline room as the browser stores it: its deal, its actions, and the unfinished turn."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from rummikub._rules.deal import Deal
from rummikub._rules.match import Match
from rummikub._rules.position_json import table_to_json
from rummikub._rules.record import action_from_json, action_to_json
from rummikub._rules.tiles import format_tiles
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.terms import Level
from rummikub._server.rooms.dealt_json import setup_from_json, setup_to_json
from rummikub._server.rooms.play import read_table
from rummikub._server.rooms.policy import OFFLINE
from rummikub._server.rooms.room import Draft, Room, Seat

VERSION = 1
PLAYER = "player"
"""A device does not know whose it is until it reaches the server."""


class Save(NamedTuple):
    room: Room
    drafts: dict[int, Draft]
    now: float
    """Play time, which passes only while the game is on screen."""


def game_id(deal: Deal) -> str:
    """The device and the server both work it out, so a game that is sent twice is stored once."""
    return hashlib.sha256(f"offline:{format_tiles(deal.shuffle)}".encode()).hexdigest()[:20]


def seats_against(computers: Iterable[Level | None], player: str = PLAYER) -> tuple[Seat, ...]:
    return (Seat(player=player), *(Seat(level=level) for level in computers))


def save_to_json(save: Save) -> dict[str, Any]:
    room, draft = save.room, save.drafts.get(0)
    assert room.dealt
    return {
        "version": VERSION,
        "code": room.code,
        "computers": [seat.level for seat in room.seats[1:]],
        "match_me": room.match_me,
        "totals": room.match.totals,
        "wins": room.match.wins,
        "last_leader": room.match.last_leader,
        "setup": setup_to_json(room.dealt),
        "actions": list(map(action_to_json, room.dealt.game.actions)),
        "room_version": room.version,
        "turn_seconds": save.now - room.turn_started,
        "draft": _draft_to_json(draft) if draft and draft.game_id == room.dealt.id else None,
    }


def _draft_to_json(draft: Draft) -> dict[str, Any]:
    table = None if draft.table is None else table_to_json(draft.table)
    return {"version": draft.version, "table": table, "memo": draft.memo}


def save_from_json(stored: Any) -> Save:
    """Replays the game. Raises `Refused` if it is damaged, or a later release wrote it."""
    try:
        if stored["version"] != VERSION:
            raise Refused("unreadable", "A newer release saved this game. Connect once, and it opens.")
        return _read(stored)
    except (LookupError, TypeError, ValueError):
        raise Refused("unreadable", "This saved game is damaged.") from None


def _read(stored: dict[str, Any]) -> Save:
    dealt = setup_from_json("", stored["setup"])
    game = dealt.game
    for action in stored["actions"]:
        game = game.apply(action_from_json(action))
    dealt = replace(dealt, id=game_id(game.deal), game=game)
    room = Room(
        code=stored["code"],
        policy=OFFLINE,
        rules=game.rules,
        seats=seats_against(stored["computers"]),
        host=None,
        match=Match(tuple(stored["totals"]), tuple(stored["wins"]), stored["last_leader"]),
        dealt=dealt,
        games_dealt=dealt.number,
        version=stored["room_version"],
        match_me=stored["match_me"],
    )
    if {len(room.seats), len(room.match.totals), len(room.match.wins)} != {len(game.racks)}:
        raise ValueError("The seats do not add up.")
    drafts = {}
    if draft := stored["draft"]:
        table = None if draft["table"] is None else read_table(draft["table"])
        drafts[0] = Draft(dealt.id, draft["version"], table, draft["memo"])
    return Save(room, drafts, float(stored["turn_seconds"]))
