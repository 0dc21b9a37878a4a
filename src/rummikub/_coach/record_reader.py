"""Reads a game record, and replays it through the referee."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rummikub._coach.record import FORMAT, VERSIONS, PlayedTurn, Player, Record
from rummikub._players.cast import GUEST_NAME, NAMES, is_guest
from rummikub._rules.actions import Resign
from rummikub._rules.encodings import AS_WINDOWS_TEXT
from rummikub._rules.errors import BadPosition, RummikubError
from rummikub._rules.game import Game
from rummikub._rules.json_values import whole_if_possible, wrong_value
from rummikub._rules.names import LONGEST_NAME, clean_name
from rummikub._rules.record import action_from_json, deal_from_json
from rummikub._rules.ruleset import Rules, rules_from_json
from rummikub._rules.tiles import format_tiles
from rummikub._solver.checkpoints import checkpoint

LARGEST_RECORD = 512 * 1024

_TURNS_BEGIN = re.compile(r'"turns"\s*:\s*\[')
_BETWEEN_TURNS = re.compile(r"\s*,?\s*")


def read_record(content: bytes) -> Record:
    """Raises `BadPosition`. If a turn is at fault, its number, counted from 1, is in the details."""
    if len(content) > LARGEST_RECORD:
        raise _not_a_record(f"it is larger than {LARGEST_RECORD // 1024} KB")
    stored = _parse(_decode(content))
    start = _start(stored)
    players = _players(stored.get("players"), len(start.racks))
    if not isinstance(entries := stored.get("turns"), list):
        raise _bad_turn(1, str(wrong_value('"turns"', "a list", entries)))
    turns = _play(start, entries)
    outcome = turns[-1].after.outcome if turns else None
    if outcome is None:
        raise _cut_off(len(turns) + 1)
    if stored.get("scores") != list(outcome.scores):
        turns = (*turns[:-1], _scored_as_marked(turns[-1], entries))
    record = Record(players, turns)
    if stored.get("scores") != list(record.outcome.scores):
        raise _bad_turn(
            len(turns), str(wrong_value('"scores"', str(list(outcome.scores)), stored.get("scores")))
        )
    return record


def _scored_as_marked(last: PlayedTurn, entries: list[dict[str, Any]]) -> PlayedTurn:
    """The first release scored by `could_open`, which it left off a draw that a fault had forced."""
    game = last.after
    if game.resigned or not last.laid:
        return last
    marked = frozenset(entry["seat"] for entry in entries if entry.get("could_open") is True)
    outcome = replace(game.final_racks(), held_back=marked).went_out(last.seat)
    return PlayedTurn(last.before, game._replace(outcome=outcome))


def _decode(content: bytes) -> str:
    text = content.decode(json.detect_encoding(content), AS_WINDOWS_TEXT)
    # Mail and word processors put in no-break spaces, and old editors end a file with Ctrl-Z.
    return text.replace("\xa0", " ").strip("\ufeff\x1a\0 \t\r\n")


def _parse(text: str) -> dict[str, Any]:
    try:
        stored = json.loads(text, parse_float=lambda number: whole_if_possible(float(number)))
    except json.JSONDecodeError as error:
        raise _locate_damage(text, error) from None
    except (RecursionError, ValueError):
        stored = None
    if not isinstance(stored, dict):
        raise _not_a_record("it is not one JSON object")
    return stored


def _locate_damage(text: str, error: json.JSONDecodeError) -> BadPosition:
    if FORMAT not in text:
        return _not_a_record("it is not JSON" if text else "it is empty")
    where = f"line {error.lineno}, column {error.colno}"
    begin = _TURNS_BEGIN.search(text, 0, error.pos)
    if begin is None:
        return BadPosition(f"The record is cut off or damaged before turn 1, at {where}.", "bad_start")
    whole = _whole_turns(text[: error.pos], begin.end())
    # An earlier turn may be at fault too. That can be told if all that the game needs precedes the turns.
    with suppress(ValueError, RecursionError):
        start = _start(json.loads(text[: begin.end()] + "]}"))
        try:
            turns = _play(start, whole)
        except BadPosition as earlier:
            return earlier
        if turns and turns[-1].after.outcome:
            message = f"The record is cut off or damaged after turn {len(turns)}, its last, at {where}."
            return BadPosition(message, "cut_off", {"turn": len(turns)})
    return _cut_off(len(whole) + 1, where)


def _whole_turns(text: str, at: int) -> list[object]:
    turns: list[object] = []
    with suppress(ValueError, RecursionError):
        while gap := _BETWEEN_TURNS.match(text, at):
            turn, at = json.JSONDecoder().raw_decode(text, gap.end())
            turns.append(turn)
    return turns


def _start(stored: object) -> Game:
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise _not_a_record(f'it lacks "format": "{FORMAT}"')
    if not isinstance(version := stored.get("version"), int | float):
        raise _bad_start(wrong_value('"version"', "a number", version))
    if version not in VERSIONS:
        message = f"The record has version {version!r:.20}, and this release reads up to {VERSIONS[-1]}."
        raise BadPosition(f"{message} A newer release may open it.", "other_version")
    try:
        rules, deal = _rules(stored.get("rules", "standard")), deal_from_json(stored.get("deal"))
        deal.check(rules)
    except BadPosition as error:
        raise _bad_start(error) from None
    return Game.start(rules, deal)


def _rules(stored: object) -> Rules:
    try:
        return rules_from_json(stored)
    except BadPosition as error:
        raise BadPosition(f'Its "rules" cannot be read. {error}') from None


def _players(stored: object, seats: int) -> tuple[Player, ...]:
    if not isinstance(stored, list) or len(stored) != seats or not all(isinstance(p, dict) for p in stored):
        raise _bad_start(wrong_value('"players"', f"a list of {seats} objects, one for each rack", stored))
    return tuple(map(_player, stored))


def _player(stored: dict[str, Any]) -> Player:
    name, level = _name(stored.get("name")), _level(stored.get("level"))
    if stored.get("guest") is True and re.fullmatch(GUEST_NAME, name) and is_guest(name):
        return Player(level=name)
    return Player(name, level)


def _level(stored: object) -> str | None:
    level = stored.strip().lower() if isinstance(stored, str) else stored
    if level is None or (isinstance(level, str) and level in NAMES):
        return level
    raise _bad_start(f'There is no "level" {stored!r:.40}. For a person it is null.')


def _name(stored: object) -> str:
    return clean_name(stored)[:LONGEST_NAME] if isinstance(stored, str) else ""


def _play(game: Game, entries: list[Any]) -> tuple[PlayedTurn, ...]:
    turns: list[PlayedTurn] = []
    for number, entry in enumerate(entries, start=1):
        checkpoint()
        try:
            turns.append(_play_turn(game, entry))
        except RummikubError as error:
            raise _bad_turn(number, str(error)) from None
        game = turns[-1].after
    return tuple(turns)


def _play_turn(game: Game, entry: Any) -> PlayedTurn:
    action = action_from_json(entry)
    if not (game.outcome or isinstance(action, Resign)) and (seat := entry.get("seat")) != game.to_move:
        wrong = wrong_value('"seat"', str(game.to_move), seat)
        raise BadPosition(f"Seat {game.to_move} is to move (seats count from 0). {wrong}")
    turn = PlayedTurn(game, game.apply(action))
    moved, stated = format_tiles(turn.laid or turn.drawn), entry.get("tiles")
    if not isinstance(stated, str) or sorted(stated.split()) != sorted(moved.split()):
        deed = f"{'lays' if turn.laid else 'draws'} {moved}" if moved else "moves no tile"
        raise BadPosition(f"It {deed}. " + str(wrong_value('"tiles"', f'"{moved}"', stated)))
    return turn


def _not_a_record(why: str) -> BadPosition:
    return BadPosition(f"This is not a Rummikub game record: {why}.", "not_a_record")


def _bad_start(why: str | BadPosition) -> BadPosition:
    return BadPosition(f"The record is wrong before turn 1. {why}", "bad_start")


def _bad_turn(number: int, why: str) -> BadPosition:
    return BadPosition(f"The record goes wrong at turn {number}. {why}", "bad_turn", {"turn": number})


def _cut_off(number: int, where: str = "before the end of the game") -> BadPosition:
    message = f"The record is cut off or damaged at turn {number} ({where})."
    return BadPosition(message, "cut_off", {"turn": number})
