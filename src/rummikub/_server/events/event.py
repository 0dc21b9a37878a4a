"""An event: who takes part, who sits where in each round, and what they scored."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rummikub._rules.ruleset import Rules
from rummikub._server.protocol.basics import chosen_rules
from rummikub._server.protocol.event_commands import EventSettings
from rummikub._server.protocol.events import Source
from rummikub._server.protocol.game_entry import GameEntry
from rummikub._server.protocol.refusals import Refused


@dataclass(frozen=True, slots=True)
class Entrant:
    """A name on the list. It is known by its place there, which never changes."""

    name: str
    has_left: bool = False
    player: str | None = None
    """Who has claimed it."""
    asker: str | None = None
    """Who asks to take it over."""


@dataclass(frozen=True, slots=True)
class Result:
    seats: tuple[int, ...]
    winner: int
    """A place in `seats`."""
    scores: tuple[int, ...]
    source: Source
    entry: GameEntry | None = None

    @property
    def effect(self) -> tuple[int, dict[int, int]]:
        """All that the standings take from it."""
        return self.seats[self.winner], dict(zip(self.seats, self.scores, strict=True))


@dataclass(frozen=True, slots=True)
class Game:
    result: Result | None = None
    version: int = 0
    """The event's revision at its latest change."""
    is_confirmed: bool = False
    earlier: tuple[Result, ...] = ()
    rivals: tuple[Result, ...] = ()
    room: str | None = None
    """With the next two, only for a game that was played on screens."""
    game_id: str | None = None
    had_stand_in: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    seats: tuple[int, ...]
    """Whoever leaves the event stays here, since a game of theirs may still be entered."""
    length: int
    """The games that it is to play."""
    on_screens: bool = False
    room: str | None = None
    games: tuple[Game, ...] = ()
    moved_away: tuple[int, ...] = ()
    """A game of theirs may still be entered too."""

    @property
    def results(self) -> list[Result]:
        return [game.result for game in self.games if game.result]

    @property
    def all_games(self) -> tuple[Game, ...]:
        """Also those that are yet to be played."""
        return self.games + (Game(),) * (self.length - len(self.games))

    def has_played(self, entrant: int) -> bool:
        return any(entrant in result.seats for result in self.results)

    def game(self, number: int) -> Game:
        if number > len(self.all_games):
            raise Refused("not_in_event", f"This table has no game {number}.")
        return self.all_games[number - 1]

    def with_game(self, number: int, game: Game) -> "Table":
        return replace(self, games=(*self.all_games[: number - 1], game, *self.games[number:]))

    def with_next_game(self, game: Game) -> "Table":
        """In the first free place, or beyond the last: a game that was played is never dropped."""
        games = (*self.games, Game())
        free = next(at for at, each in enumerate(games) if not each.result)
        return self.with_game(free + 1, replace(game, earlier=games[free].earlier))


Round = tuple[Table, ...]


@dataclass(frozen=True, slots=True)
class Event:
    code: str
    settings: EventSettings
    secret: str
    """From which the keys in the tables' QR codes are made."""
    organisers: frozenset[str]
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    """Those that have begun, and then those that are only planned."""
    round: int = 0
    """How many have begun."""
    is_over: bool = False
    ends_at: float | None = None
    link_hash: str | None = None
    """Of the key that makes another device an organiser."""
    added: tuple[str, ...] = ()
    """The ids of the latest commands that added names."""
    revision: int = 0

    @property
    def rules(self) -> Rules:
        return chosen_rules(self.settings.rules)

    @property
    def last_round(self) -> int:
        return self.settings.rounds + self.settings.final

    @property
    def present(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if not entrant.has_left]

    @property
    def current_tables(self) -> Round:
        return self.rounds[self.round - 1] if self.round and not self.is_over else ()

    def begun_tables(self) -> Iterator[tuple[int, int, Table]]:
        """Each with its round and its number."""
        for round_number, tables in enumerate(self.rounds[: self.round], start=1):
            for number, table in enumerate(tables, start=1):
                yield round_number, number, table

    def playing_at(self, table: Table) -> tuple[int, ...]:
        return tuple(entrant for entrant in table.seats if not self.entrants[entrant].has_left)

    def seated_at(self, table: Table) -> list[int]:
        """Without those who left before they played there."""
        return [one for one in table.seats if not self.entrants[one].has_left or table.has_played(one)]

    def table_of(self, entrant: int | None) -> int | None:
        """In the round being played."""
        tables = enumerate(self.current_tables, start=1)
        return next((number for number, table in tables if entrant in table.seats), None)

    def entrant_of(self, player: str) -> int | None:
        return next(
            (number for number, entrant in enumerate(self.entrants) if entrant.player == player), None
        )

    def entrant(self, number: int) -> Entrant:
        if number >= len(self.entrants):
            raise Refused("not_in_event", f"This event has no player {number}.")
        return self.entrants[number]

    def name_of(self, number: int) -> str:
        """A player who has erased their data is a number."""
        return self.entrants[number].name or f"#{number + 1}"

    def table(self, round_number: int, number: int) -> Table:
        if not (0 < round_number <= len(self.rounds) and 0 < number <= len(self.rounds[round_number - 1])):
            raise Refused("not_in_event", f"Round {round_number} has no table {number}.")
        return self.rounds[round_number - 1][number - 1]

    def with_entrant(self, number: int, entrant: Entrant) -> "Event":
        return replace(self, entrants=(*self.entrants[:number], entrant, *self.entrants[number + 1 :]))

    def with_table(self, round_number: int, number: int, table: Table) -> "Event":
        tables = self.rounds[round_number - 1]
        tables = (*tables[: number - 1], table, *tables[number:])
        return replace(self, rounds=(*self.rounds[: round_number - 1], tables, *self.rounds[round_number:]))


def moved_on() -> Refused:
    return Refused("event_moved_on", "The event has changed since this was sent, so nothing was done.")
