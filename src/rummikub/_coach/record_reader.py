"""Reads a game record, and replays it through the referee."""

import codecs
import json
import re
from contextlib import suppress
from typing import Any

from rummikub._coach.record import FORMAT, VERSION, PlayedTurn, Player, Record
from rummikub._players.cast import NAMES
from rummikub._rules.errors import BadPosition, RummikubError
from rummikub._rules.game import Game
from rummikub._rules.names import LONGEST_NAME, clean_name
from rummikub._rules.record import action_from_json, deal_from_json
from rummikub._rules.ruleset import rules_from_json
from rummikub._rules.scoring import went_out
from rummikub._rules.tiles import format_tiles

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
    turns = _play(start, stored.get("turns"))
    outcome = turns[-1].after.outcome if turns else None
    if outcome is None:
        raise _cut_off(len(turns) + 1)
    if stored.get("scores") != list(outcome.scores):
        turns = (*turns[:-1], _scored_as_marked(turns[-1], stored["turns"]))
    record = Record(players, turns)
    if stored.get("scores") != list(record.outcome.scores):
        raise _bad_turn(len(turns), f"The final scores are {list(outcome.scores)}, not those stated.")
    return record


def _scored_as_marked(last: PlayedTurn, entries: list[dict[str, Any]]) -> PlayedTurn:
    """The first release scored by `could_open`, which it left off a draw that a fault had forced."""
    game = last.after
    if not last.laid:
        return last
    marked = frozenset(entry["seat"] for entry in entries if entry.get("could_open") is True)
    outcome = went_out(last.seat, game.racks, game.opened, marked, game.rules)
    return PlayedTurn(last.before, game._replace(outcome=outcome))


def _decode(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        # An incremental decoder puts up with a file that ends in the middle of a character.
        text = codecs.getincrementaldecoder(encoding)().decode(content)
    except UnicodeError:
        text = content.decode("cp1252", errors="replace")
    # Mail and word processors put in no-break spaces, and old editors end a file with Ctrl-Z.
    return text.replace("\xa0", " ").strip("\ufeff\x1a\0 \t\r\n")


def _parse(text: str) -> dict[str, Any]:
    try:
        stored = json.loads(text, parse_float=_whole_if_possible)
    except json.JSONDecodeError as error:
        raise _locate_damage(text, error) from None
    except (RecursionError, ValueError):
        stored = None
    if not isinstance(stored, dict):
        raise _not_a_record("it is not one JSON object")
    return stored


def _whole_if_possible(text: str) -> float:
    """Some languages have only one kind of number, and write 1 as 1.0."""
    return int(number) if (number := float(text)).is_integer() else number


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
        raise _bad_start(f'Its "version" must be a number, not {version!r:.20}.')
    if version != VERSION:
        message = f"The record has version {version!r:.20}, and this release reads version {VERSION}."
        raise BadPosition(f"{message} A newer release may open it.", "other_version")
    try:
        rules, deal = rules_from_json(stored.get("rules", "standard")), deal_from_json(stored.get("deal"))
        deal.check(rules)
    except BadPosition as error:
        raise _bad_start(str(error)) from None
    return Game.start(rules, deal)


def _players(stored: object, seats: int) -> tuple[Player, ...]:
    if not isinstance(stored, list) or len(stored) != seats or not all(isinstance(p, dict) for p in stored):
        raise _bad_start(f'It needs {seats} "players".')
    return tuple(Player(_name(player.get("name")), _level(player.get("level"))) for player in stored)


def _level(stored: object) -> str | None:
    level = stored.strip().lower() if isinstance(stored, str) else stored
    if level is None or (isinstance(level, str) and level in NAMES):
        return level
    raise _bad_start(f"There is no level {stored!r:.40}. A person's level is null.")


def _name(stored: object) -> str:
    return clean_name(stored)[:LONGEST_NAME] if isinstance(stored, str) else ""


def _play(game: Game, stored: object) -> tuple[PlayedTurn, ...]:
    turns: list[PlayedTurn] = []
    for number, entry in enumerate(stored if isinstance(stored, list) else [], start=1):
        try:
            turns.append(_play_turn(game, entry))
        except RummikubError as error:
            raise _bad_turn(number, str(error)) from None
        game = turns[-1].after
    return tuple(turns)


def _play_turn(game: Game, entry: Any) -> PlayedTurn:
    action = action_from_json(entry)
    if not game.outcome and entry.get("seat") != game.to_move:
        raise BadPosition(
            f"Seat {game.to_move} is to move, not seat {entry.get('seat')!r:.20} (seats count from 0)."
        )
    turn = PlayedTurn(game, game.apply(action))
    moved, stated = format_tiles(turn.laid or turn.drawn), entry.get("tiles")
    if not isinstance(stated, str) or sorted(stated.split()) != sorted(moved.split()):
        deed = "lays" if turn.laid else "draws"
        raise BadPosition(f"It {deed} {moved or 'nothing'}, but its tiles are given as {stated!r:.80}.")
    return turn


def _not_a_record(why: str) -> BadPosition:
    return BadPosition(f"This is not a Rummikub game record: {why}.", "not_a_record")


def _bad_start(why: str) -> BadPosition:
    return BadPosition(f"The record is wrong before turn 1. {why}", "bad_start")


def _bad_turn(number: int, why: str) -> BadPosition:
    return BadPosition(f"The record goes wrong at turn {number}. {why}", "bad_turn", {"turn": number})


def _cut_off(number: int, where: str = "before the end of the game") -> BadPosition:
    message = f"The record is cut off or damaged at turn {number} ({where})."
    return BadPosition(message, "cut_off", {"turn": number})
