"""Builds what one visitor is shown, from what they may know. Nothing is made by taking secrets out."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from rummikub._players.cast import is_guest
from rummikub._rules.actions import Turn
from rummikub._rules.match import Match
from rummikub._rules.position_json import table_to_json, tiles_to_json
from rummikub._rules.tiles import Tiles
from rummikub._server.rooms.manners import latest_manners
from rummikub._server.rooms.play import unfinished_table
from rummikub._server.rooms.room import IDLE_SECONDS, Dealt, Draft, Moment, Room
from rummikub._server.rooms.seating import hand_over_at

if TYPE_CHECKING:
    from rummikub._server.protocol.basics import TableRules
    from rummikub._server.protocol.messages import (
        GameResult,
        GameView,
        Hand,
        PastTurn,
        Player,
        RoomView,
        SavedDraft,
    )

# Most sets, like most racks, are the same from one view to the next.
_names = lru_cache(maxsize=16384)(tiles_to_json)
_every_rule = lru_cache(asdict)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A room at one instant, with what lies outside its stored state."""

    room: Room
    drafts: dict[int, Draft]
    moment: Moment
    origin: str | None = None
    _public_views: dict[int, RoomView] = field(default_factory=dict)

    def public_view(self, turns_from: int) -> RoomView:
        """What a watcher sees. It is built once for all at the table."""
        if turns_from not in self._public_views:
            self._public_views[turns_from] = _public_view(self, turns_from)
        return self._public_views[turns_from]


def room_view(snapshot: Snapshot, player: str, turns_from: int = 0) -> RoomView:
    """The public view, with the player's own part added."""
    room, public = snapshot.room, snapshot.public_view(turns_from)
    own = room.seats_of(player)
    if not own:
        return {**public, "seat_loss": dict(room.seat_losses).get(player)}
    players, game = public["players"].copy(), public["game"]
    for seat in own:
        players[seat] = {**players[seat], "yours": True}
    if game and room.dealt:
        game = {**game, "hand": _hand(snapshot, room.dealt, own)}
    return {**public, "players": players, "seat_key": room.seats[own[0]].key, "game": game}


def _public_view(snapshot: Snapshot, turns_from: int) -> RoomView:
    room, moment = snapshot.room, snapshot.moment
    match = room.match if room.dealt else Match.start(len(room.seats))
    host_seat = room.host_seat
    players: list[Player] = [
        {
            "name": seat.name,
            "human": seat.player is not None,
            "level": seat.level,
            "yours": False,
            "host": index == host_seat,
            "connected": seat.player is None or seat.player in moment.present,
            "wants_rematch": seat.player in room.rematch,
            "hand_over_in_ms": _hand_over_in_ms(room, index, moment),
            "total": match.totals[index],
            "wins": match.wins[index],
            "rank": rank,
        }
        for index, (seat, rank) in enumerate(zip(room.seats, match.ranks(room.rules), strict=True))
    ]
    for player, seat in zip(players, room.seats, strict=True):
        if is_guest(seat.level):
            player["guest"] = {"fault": seat.fault}
    view: RoomView = {
        "type": "view",
        "code": room.code,
        "kind": room.policy.kind,
        "phase": room.phase,
        "version": room.version,
        "rules": cast("TableRules", _every_rule(room.rules)),
        "players": players,
        "watchers": len(set(moment.present) - room.players),
        "games_played": match.games_played,
        "match_length": room.match_length,
        "match_over": room.dealt is not None and room.match_is_over,
        "origin": snapshot.origin,
        "seat_key": None,
        "seat_loss": None,
        "last_match": room.last_match,
        "slow": room.is_slow,
        "access": room.access,
        "removed": len(room.removed),
        "match_me": room.match_me,
        "called_off_by": room.called_off_by,
        "game": _game_view(snapshot, room.dealt, turns_from) if room.dealt else None,
    }
    if at := room.event:
        view["event"] = {"code": at.code, "round": at.round, "table": at.table, "is_closed": at.is_closed}
    if moment.guests:
        view["guests"] = list(moment.guests)
    return view


def _game_view(snapshot: Snapshot, dealt: Dealt, turns_from: int) -> GameView:
    room, game = snapshot.room, dealt.game
    preview = unfinished_table(room, snapshot.drafts)
    return {
        "number": dealt.number,
        "commitment": dealt.commitment,
        "leader": game.deal.leader,
        "lead_draw": [
            [{"seat": seat, "tile": str(tile)} for seat, tile in drawn] for drawn in dealt.lead_draw
        ],
        "first_table": table_to_json(game.deal.table),
        "table": list(map(_names, game.table)),
        "pool": len(game.pool),
        "tile_counts": list(map(len, game.racks)),
        "opened": list(game.opened),
        "resigned": [seat in game.resigned for seat in range(len(game.racks))],
        "to_move": game.to_move,
        "passes": game.passes,
        "turns_from": turns_from,
        "turns": list(map(_past_turn, game.history[turns_from:])),
        "manners": latest_manners(room),
        "preview": None if preview is None else table_to_json(preview),
        "clock_ms": _clock_ms(room, snapshot.moment.now),
        "idle_in_ms": _ms_until(room.turn_started + IDLE_SECONDS, snapshot.moment.now),
        "hand": None,
        "result": _result(dealt),
    }


def _hand_over_in_ms(room: Room, index: int, moment: Moment) -> int | None:
    if not (room.policy.absence == "stand_in" and room.dealt) or room.seats[index].level:
        return None
    allowed_at = hand_over_at(room, index, moment)
    return None if allowed_at is None else _ms_until(allowed_at, moment.now)


def _clock_ms(room: Room, now: float) -> int | None:
    clock, stopped_at = room.rules.clock_seconds, room.clock_stopped_at
    if not (clock and room.running):
        return None
    return _ms_until(room.turn_started + clock, now if stopped_at is None else stopped_at)


def _ms_until(time: float, now: float) -> int:
    return max(0, round((time - now) * 1000))


def _past_turn(turn: Turn) -> PastTurn:
    return {
        "seat": turn.seat,
        "kind": turn.kind,
        "table": list(map(_names, turn.table)) if turn.kind == "lay" else None,
        "laid": tiles_to_json(turn.laid),
        "drawn": turn.drawn,
        "timed_out": turn.timed_out,
    }


def _hand(snapshot: Snapshot, dealt: Dealt, own: list[int]) -> Hand:
    seats = snapshot.room.seats

    def wait(index: int) -> tuple[bool, int]:
        is_out = seats[index].level is not None or index in dealt.game.resigned
        return is_out, (index - dealt.game.to_move) % len(seats)

    seat = min(own, key=wait)
    view, draft = dealt.game.view(seat), snapshot.drafts.get(seat)
    rack = _names(view.rack)
    drawn = next((turn.drawn for turn in reversed(view.history) if turn.seat == seat), 0)
    return {
        "seat": seat,
        "rack": rack,
        "drawn": rack[len(rack) - drawn :],
        "last_drawn": tiles_to_json(_last_drawn(dealt, own)) if len(own) > 1 else [],
        "draft": saved_draft(draft) if draft and draft.game_id == dealt.id else None,
    }


def _last_drawn(dealt: Dealt, own: list[int]) -> Tiles:
    turn = next((turn for turn in reversed(dealt.game.history) if turn.seat in own), None)
    return dealt.game.view(turn.seat).rack[-turn.drawn :] if turn and turn.drawn else ()


def saved_draft(draft: Draft) -> SavedDraft:
    return {"version": draft.version, "memo": draft.memo}


def _result(dealt: Dealt) -> GameResult | None:
    game = dealt.game
    if game.outcome is None:
        return None
    return {
        "game_id": dealt.id,
        "winner": game.outcome.winner,
        "ending": game.outcome.ending,
        "scores": list(game.outcome.scores),
        "racks": table_to_json(game.racks),
        "salt": dealt.salt,
        "shuffle": tiles_to_json(game.deal.shuffle),
    }
