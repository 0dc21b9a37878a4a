"""The JSON inside the tables. Its version is the database's: a change here needs a migration."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any
from zlib import crc32

from pydantic import BaseModel, Field, FiniteFloat, TypeAdapter
from pydantic_core import to_json

from rummikub._rules.match import Match
from rummikub._rules.position_json import table_to_json
from rummikub._rules.ruleset import rules_from_json, rules_to_json
from rummikub._rules.tiles import Table, Tiles
from rummikub._server.protocol.messages import Standing
from rummikub._server.protocol.terms import Access, RoomKind, SeatLoss
from rummikub._server.rooms.dealt_json import setup_from_json, setup_to_json
from rummikub._server.rooms.play import read_table
from rummikub._server.rooms.policy import POLICIES
from rummikub._server.rooms.room import Dealt, Draft, EventPlace, Room, Seat, is_slow
from rummikub._server.rooms.summary import Summary

_SUMMARY = TypeAdapter(Summary)
_rules_to_json = lru_cache(rules_to_json)


def dump(value: object) -> str:
    return to_json(value, ensure_ascii=True).decode()


def fingerprints(table: Table, racks: Iterable[Tiles]) -> list[int]:
    """For each rack: the same however the tiles in play are arranged, and wherever each of them is."""
    on_table = sum(map(_checksum, table))
    return [on_table + _checksum(rack) for rack in racks]


@lru_cache(maxsize=16384)
def _checksum(tiles: Tiles) -> int:
    return sum(crc32(str(tile).encode()) ** 2 % 2**32 for tile in tiles)


def room_to_text(room: Room) -> str:
    return dump(
        {
            "rules": _rules_to_json(room.rules),
            "seats": room.seats,
            "host": room.host,
            "totals": room.match.totals,
            "wins": room.match.wins,
            "last_leader": room.match.last_leader,
            "game": room.dealt and room.dealt.id,
            "turns": room.turns_played,
            # Not needed to load the room: it lets a list of rooms show whose turn it is without a replay.
            "to_move": room.running and room.running.to_move,
            "resigned": room.running and sorted(room.running.resigned),
            # Nor is this: it lets the solver know a position that is being played.
            "positions": room.running and fingerprints(room.running.table, room.running.racks),
            "games_dealt": room.games_dealt,
            "turn_started": room.turn_started,
            "version": room.version,
            "answered": " ".join(room.answered),
            "clock_stopped_at": room.clock_stopped_at,
            "away_host": room.away_host,
            "seat_losses": room.seat_losses,
            "last_match": room.last_match,
            "match_me": room.match_me,
            "called_off_by": room.called_off_by,
            "access": room.access,
            "removed": room.removed,
            "rematch": room.rematch,
            "walked_away": room.walked_away,
            "slow_without_clock": room.slow_without_clock,
            "event": room.event,
        }
    )


class RoomState(BaseModel):
    """What `room_to_text` wrote. It is checked, so that damage is found on loading and not in play."""

    rules: dict[str, Any]
    seats: Annotated[tuple[Seat, ...], Field(max_length=6)]
    host: str | None
    totals: tuple[int, ...]
    wins: tuple[int, ...]
    last_leader: int | None
    game: str | None
    turns: int
    to_move: int | None
    positions: tuple[int, ...] | None = None
    games_dealt: int
    turn_started: FiniteFloat
    version: int
    answered: str
    clock_stopped_at: FiniteFloat | None = None
    away_host: str | None = None
    seat_losses: tuple[tuple[str, SeatLoss], ...] = ()
    last_match: list[Standing] | None = None
    match_me: bool = False
    called_off_by: str | None = None
    access: Access = "link"
    removed: tuple[str, ...] = ()
    rematch: tuple[str, ...] = ()
    walked_away: tuple[str, ...] = ()
    slow_without_clock: bool = False
    resigned: tuple[int, ...] | None = None
    event: EventPlace | None = None

    @property
    def is_slow(self) -> bool:
        return is_slow(self.rules["clock_seconds"], self.slow_without_clock)

    def waits_for(self, player: str) -> bool:
        return self.to_move in self.seats_played_by(player)

    def seats_played_by(self, player: str) -> list[int]:
        """Without those that a computer plays."""
        return [index for index, seat in enumerate(self.seats) if seat.player == player and not seat.level]

    def people_besides(self, player: str) -> list[str]:
        return [seat.name for seat in self.seats if seat.player not in (None, player)]

    def seconds_left(self, now: float) -> float | None:
        """Of this turn, if a clock is running."""
        clock = self.rules["clock_seconds"]
        is_running = clock and self.to_move is not None and self.clock_stopped_at is None
        return max(0, self.turn_started + clock - now) if is_running else None

    def to_room(self, code: str, kind: RoomKind, revision: int, dealt: Dealt | None) -> Room:
        room = Room(
            code=code,
            policy=POLICIES[kind],
            rules=rules_from_json(self.rules),
            seats=self.seats,
            host=self.host if POLICIES[kind].has_host else None,
            match=Match(self.totals, self.wins, self.last_leader),
            dealt=dealt,
            games_dealt=self.games_dealt,
            turn_started=self.turn_started,
            version=self.version,
            revision=revision,
            answered=tuple(self.answered.split()),
            clock_stopped_at=self.clock_stopped_at,
            away_host=self.away_host,
            seat_losses=self.seat_losses,
            last_match=self.last_match,
            match_me=self.match_me,
            called_off_by=self.called_off_by,
            access=self.access,
            removed=self.removed,
            rematch=self.rematch,
            walked_away=self.walked_away,
            slow_without_clock=self.slow_without_clock,
            event=self.event,
        )
        seats = {len(self.seats), len(self.totals), len(self.wins)}
        if room.turns_played != self.turns or (dealt and seats != {len(dealt.game.racks)}):
            raise ValueError("The room and its game differ in their turns or their seats.")
        return room


def setup_to_text(dealt: Dealt) -> str:
    return dump(setup_to_json(dealt))


def setup_from_text(game_id: str, text: str) -> Dealt:
    return setup_from_json(game_id, json.loads(text))


def summary_from_text(text: str) -> Summary:
    return _SUMMARY.validate_json(text)


def draft_to_text(draft: Draft) -> str:
    table = None if draft.table is None else table_to_json(draft.table)
    return dump({"game": draft.game_id, "version": draft.version, "table": table, "memo": draft.memo})


def draft_from_text(text: str) -> Draft:
    draft = json.loads(text)
    table = None if draft["table"] is None else read_table(draft["table"])
    return Draft(str(draft["game"]), int(draft["version"]), table, str(draft["memo"]))
