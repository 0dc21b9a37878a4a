"""Plays a room in the browser, under Pyodide. It keeps nothing: each step takes a save and gives the next."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from random import SystemRandom
from types import SimpleNamespace
from typing import Any

from rummikub._coach.matching import matching_computers
from rummikub._coach.record import Player, Record, write_record
from rummikub._players.cast import CAST
from rummikub._players.levels import DEFAULT_LEVEL, choose_move
from rummikub._rules.actions import Draw, Lay
from rummikub._rules.deal import practice_deal
from rummikub._rules.errors import BadPosition
from rummikub._rules.game import when_time_runs_out
from rummikub._rules.match import Match
from rummikub._rules.position_json import position_from_json
from rummikub._rules.ruleset import rules_from_json
from rummikub._server.offline.saves import PLAYER, Save, game_id, save_from_json, save_to_json, seats_against
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.play import (
    action_for,
    deal_next,
    draft_from,
    due_at,
    play,
    read_table,
    start_game,
    unfinished_table,
)
from rummikub._server.rooms.policy import OFFLINE
from rummikub._server.rooms.requirements import require_phase, require_turn, require_version
from rummikub._server.rooms.resigning import resign
from rummikub._server.rooms.room import Moment, Room
from rummikub._server.rooms.views import Snapshot, room_view

_PLAIN_PYTHON = [computer.name for computer in CAST if not computer.needs]

Json = dict[str, Any]


def step(message: str) -> str:
    """Takes a `command`. All but `open` come with the `save`, any later `draft`, and the `seconds` since."""
    asked = json.loads(message)
    try:
        return json.dumps(_answer(asked["command"], asked))
    except BadPosition as error:
        refused = Refused("bad_position", str(error), {**error.details, "reason": error.reason})
    except Refused as error:
        refused = error
    return json.dumps({"refusal": asdict(refused.refusal)})


def _answer(command: Json, asked: Json) -> Json:
    if command["type"] == "open":
        return _shown(Save(_open(command), {}, 0), was_running=False)
    room, drafts, saved_at = save_from_json(asked["save"])
    now, was_running = saved_at + asked.get("seconds", 0), room.running is not None
    if draft := asked.get("draft"):
        # One that cannot be must not hold the game up.
        with suppress(Refused, BadPosition):
            drafts = {0: draft_from(room, PLAYER, SimpleNamespace(**draft))}
    if command["type"] == "wait":
        room = _play_if_due(Save(room, drafts, now))
    else:
        room = _apply(room, command, _moment(now))
    return _shown(Save(room, drafts, now), was_running)


def _moment(now: float) -> Moment:
    return Moment(now, SystemRandom(), present=(PLAYER,))


def _on_device(levels: Iterable[str]) -> list[str]:
    """The strongest here plays in place of an outside program, or a computer that needs compiled code."""
    return [level if level in _PLAIN_PYTHON else _PLAIN_PYTHON[-1] for level in levels]


def _open(wanted: Json) -> Room:
    """`wanted` is a solo or practice room as `POST /api/rooms` takes it, with a `code` and a `rating`."""
    is_practice = wanted["kind"] == "practice"
    levels = [wanted.get("level", DEFAULT_LEVEL)] if is_practice else wanted["computers"]
    if wanted.get("match_me") and wanted.get("rating") is not None:
        levels = matching_computers(wanted["rating"], _on_device(levels))
    seats = seats_against(_on_device(levels))
    rules = rules_from_json(wanted.get("rules", "standard"))
    room = Room(wanted["code"], OFFLINE, rules, seats, None, match_me=wanted.get("match_me", False))
    if not is_practice:
        return deal_next(room, _moment(0))
    deal = practice_deal(position_from_json(wanted), SystemRandom())
    return start_game(replace(room, match=Match.start(len(seats))), deal, (), _moment(0))


def _apply(room: Room, command: Json, moment: Moment) -> Room:
    require_version(room, command.get("version", room.version))
    match command["type"]:
        case "lay":
            require_turn(room, PLAYER)
            return play(room, Lay(read_table(command["table"])), moment.now)
        case "draw":
            require_turn(room, PLAYER)
            return play(room, Draw(), moment.now)
        case "resign":
            return resign(room, PLAYER, None, moment)
        case "next_game":
            require_phase(room, "over")
            return deal_next(room, moment)
    raise Refused("wrong_phase", "That cannot be done in an offline game.", {"phase": room.phase})


def _play_if_due(save: Save) -> Room:
    """For a computer, or for the clock."""
    room, game, due = save.room, save.room.running, due_at(save.room)
    if game is None or due is None or due > save.now:
        return room
    if level := room.seats[game.to_move].level:
        action = action_for(choose_move(game.view(game.to_move), level, random=SystemRandom()))
    else:
        action = when_time_runs_out(game.position, unfinished_table(room, save.drafts))
    return play(room, action, save.now)


def _shown(save: Save, was_running: bool) -> Json:
    assert save.room.dealt
    game, due = save.room.dealt.game, due_at(save.room)
    room = replace(save.room, dealt=replace(save.room.dealt, id=game_id(game.deal)))
    players = tuple(Player(level=seat.level) for seat in room.seats)
    return {
        "save": save_to_json(save._replace(room=room)),
        "view": room_view(Snapshot(room, save.drafts, _moment(save.now)), PLAYER),
        "due_in": None if due is None else max(0, due - save.now),
        "record": write_record(Record.of(game, players)) if was_running and game.outcome else None,
    }
