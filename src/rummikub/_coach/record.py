"""A finished game as a file. docs/coach.md describes the format."""

import json
from dataclasses import dataclass
from typing import Any

from rummikub._players.cast import is_guest
from rummikub._rules.actions import Draw
from rummikub._rules.errors import RummikubError
from rummikub._rules.game import Game, replay
from rummikub._rules.opening import holds_opening
from rummikub._rules.record import action_to_json, deal_to_json
from rummikub._rules.ruleset import rules_to_json
from rummikub._rules.scoring import NEVER_OPENED, Outcome
from rummikub._rules.tiles import Tiles, format_tiles

FORMAT = "rummikub-game"
VERSIONS = (1, 2)
"""A game that needs nothing of version 2 is written as 1, which every release reads."""


@dataclass(frozen=True, slots=True)
class Player:
    name: str = ""
    level: str | None = None
    """None for a person."""


@dataclass(frozen=True, slots=True)
class PlayedTurn:
    before: Game
    after: Game

    @property
    def index(self) -> int:
        return len(self.before.history)

    @property
    def seat(self) -> int:
        return self.after.history[-1].seat

    @property
    def is_resignation(self) -> bool:
        """If so, `seat` need not be the one to move, whose position `before.position` is."""
        return self.after.history[-1].kind == "resign"

    @property
    def laid(self) -> Tiles:
        return self.after.history[-1].laid

    @property
    def drawn(self) -> Tiles:
        return self.before.pool[: self.after.history[-1].drawn]


@dataclass(frozen=True, slots=True)
class Record:
    players: tuple[Player, ...]
    turns: tuple[PlayedTurn, ...]

    @staticmethod
    def of(game: Game, players: tuple[Player, ...]) -> "Record":
        if game.outcome is None:
            raise RummikubError("A record shows every tile, so only a finished game has one.")
        states = list(replay(game.rules, game.deal, game.actions))
        return Record(players, tuple(map(PlayedTurn, states, states[1:])))

    @property
    def start(self) -> Game:
        return self.turns[0].before

    @property
    def game(self) -> Game:
        """As it ended."""
        return self.turns[-1].after

    @property
    def outcome(self) -> Outcome:
        outcome = self.game.outcome
        assert outcome
        return outcome


def write_record(record: Record) -> str:
    """JSON with a turn on each line. It is plain ASCII, which every editor saves unharmed."""
    head = {
        "format": FORMAT,
        "version": 1 if _fits_version_1(record) else 2,
        "rules": rules_to_json(record.start.rules),
        "players": list(map(_player_to_json, record.players)),
        "deal": deal_to_json(record.start.deal),
        "scores": record.outcome.scores,
    }
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in head.items())
    turns = ",\n".join(f"    {json.dumps(_turn_to_json(turn, record.outcome))}" for turn in record.turns)
    return f'{{\n{fields}  "turns": [\n{turns}\n  ]\n}}\n'


def _player_to_json(player: Player) -> dict[str, Any]:
    """A release that knows no guests takes one for a person."""
    if is_guest(player.level):
        return {"name": player.level, "level": None, "guest": True}
    return {"name": player.name, "level": player.level}


def _fits_version_1(record: Record) -> bool:
    rules = record.start.rules
    return (
        not record.outcome.resigned
        and rules.joker_cost in (25, 30, 50)
        and rules.clock_seconds in (None, 30, 60, 120)
        and "bulb" not in rules_to_json(rules)
    )


def _turn_to_json(turn: PlayedTurn, outcome: Outcome) -> dict[str, Any]:
    # The seat and the tiles follow from the rest. They show where a changed file first goes wrong.
    tiles = format_tiles(turn.laid or turn.drawn)
    stored = {"seat": turn.seat, "tiles": tiles, **action_to_json(turn.after.actions[-1])}
    # The first release scores by this mark, and does not look at the rack.
    is_marked = outcome.scores[turn.seat] != -NEVER_OPENED and _holds_back_opening(turn)
    return stored | {"could_open": True} if is_marked else stored


def _holds_back_opening(turn: PlayedTurn) -> bool:
    position = turn.before.position
    is_asked = position.rules.penalises_never_opening and not position.opened
    return (
        is_asked and isinstance(turn.after.actions[-1], Draw) and holds_opening(position.rack, position.rules)
    )
