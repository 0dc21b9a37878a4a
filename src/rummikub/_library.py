"""The public functions that take text as well as tiles, fill in defaults, and check what they are given."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from os import PathLike
from random import Random, SystemRandom

from rummikub._coach import record as records
from rummikub._coach import record_reader
from rummikub._coach.record import Player, Record
from rummikub._players import levels
from rummikub._players.arena.standings import Standing, standings
from rummikub._players.function import PlayerFunction
from rummikub._rules import position_json
from rummikub._rules import tiles as notation
from rummikub._rules.deal import shuffled_deal
from rummikub._rules.errors import BadPosition, IllegalTurn, RummikubError
from rummikub._rules.game import Game
from rummikub._rules.judge import judge as judge_turn
from rummikub._rules.names import checked_name
from rummikub._rules.position import Position
from rummikub._rules.position_json import SomeTable, SomeTiles, read_table, read_tiles
from rummikub._rules.ruleset import FEWEST_SEATS, STANDARD, Rules, read_rules
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView
from rummikub._solver.move import Move
from rummikub._solver.steps import Step
from rummikub._solver.steps import steps as plan_steps

_LONGEST_THINK_MS = 3_600_000
_MOST_PLAYERS = Rules(large_set=True).most_seats

_log = logging.getLogger(__name__)


def parse_position(
    *, rack: SomeTiles, table: SomeTable = "", opened: bool = True, rules: Rules | str = "standard"
) -> Position:
    """A position from typed text or lists of tiles. Raises `BadPosition` if no game could hold it."""
    if opened not in (True, False):
        raise BadPosition(f"opened must be True or False, not {opened!r:.40}.")
    position = Position(
        read_table(table, "the table"), read_tiles(rack, "the rack"), bool(opened), read_rules(rules)
    )
    position.check()
    return position


@dataclass(frozen=True, slots=True)
class Verdict:
    """The referee's word on a turn. It is true if the turn is legal."""

    legal: bool
    code: str | None
    message: str

    def __bool__(self) -> bool:
        return self.legal


def judge(position: Position, after: SomeTable | Move) -> Verdict:
    """Whether a turn that ends with the table `after` is legal, and if not, why."""
    position.check()
    return verdict_on(position, _table_after(after))


def verdict_on(position: Position, after: Table) -> Verdict:
    """`judge` for what has been read and checked already."""
    if refusal := judge_turn(position, after):
        return Verdict(False, refusal.code, refusal.message)
    return Verdict(True, None, "The turn is legal.")


def steps(position: Position, after: SomeTable | Move) -> list[Step]:
    """What to do, set by set, to arrive at the table `after`. Raises `IllegalTurn` if that is not legal."""
    position.check()
    table = _table_after(after)
    if refusal := judge_turn(position, table):
        raise IllegalTurn(refusal)
    return plan_steps(position, table)


def _table_after(after: SomeTable | Move) -> Table:
    return after.table if isinstance(after, Move) else read_table(after, "the table after the turn")


def format_tiles(tiles: SomeTiles) -> str:
    """The notation, as in "r4 r5 j"."""
    return notation.format_tiles(read_tiles(tiles, "the tiles"))


def format_table(table: SomeTable) -> str:
    """The notation, as in "r4 r5 j, k7 b7 o7"."""
    return notation.format_table(read_table(table, "the table"))


def table_to_json(table: SomeTable) -> list[list[str]]:
    """Lists of tile names, ready for `json.dumps`."""
    return position_json.table_to_json(read_table(table, "the table"))


def new_game(
    seats: int = 2, *, rules: Rules | str = "standard", leader: int = 0, random: Random | None = None
) -> Game:
    """A freshly dealt game. A seeded `random` gives the same deal each time."""
    chosen = read_rules(rules)
    deal = shuffled_deal(chosen, seats, random or SystemRandom(), leader)
    deal.check(chosen)
    return Game.start(chosen, deal)


def choose_move(
    view: SeatView, level: str = levels.DEFAULT_LEVEL, *, think_ms: float = 1000, random: Random | None = None
) -> Table | None:
    """A computer's turn: the table after it, or None to draw or pass.

    With a seeded `random`, `think_ms` is an amount of search and no clock is read, so the move is repeatable.
    """
    if not isinstance(view, SeatView):
        raise RummikubError("A computer sees only its own seat: pass `game.view(game.to_move)`.")
    check_think_ms(think_ms)
    return levels.choose_move(view, level, random=random or Random(), think_ms=think_ms, clock=random is None)


def check_think_ms(think_ms: float) -> None:
    if not 0 < think_ms <= _LONGEST_THINK_MS:
        raise RummikubError(
            f"think_ms must be above 0 and at most {_LONGEST_THINK_MS:,}, not {think_ms!r:.40}."
        )


def rules_for(players: int, rules: Rules | str) -> Rules:
    """Five or six players get the large set."""
    if not FEWEST_SEATS <= players <= _MOST_PLAYERS:
        raise BadPosition(f"A game is for {FEWEST_SEATS} to {_MOST_PLAYERS} players, not {players}.")
    chosen = read_rules(rules)
    return replace(chosen, large_set=True) if players > STANDARD.most_seats else chosen


def arena(
    players: Sequence[PlayerFunction | str],
    *,
    games: int = 100,
    seed: int = 0,
    rules: Rules | str = "standard",
    think_ms: float = 100,
    jobs: int = 1,
) -> list[Standing]:
    """Plays each deal from every seat, and gives each player's result. A player is a function or a name."""
    from rummikub._players.arena.referee import Entry, Match
    from rummikub._players.arena.workers import play_match

    if isinstance(players, str) or not isinstance(players, Sequence):
        raise RummikubError(f'The players are a list, like [mine, "strong"], not {players!r:.40}.')
    for what, number in (("games", games), ("jobs", jobs)):
        if not isinstance(number, Integral) or number < 1:
            raise RummikubError(f"{what} must be a whole number above 0, not {number!r:.40}.")
    check_think_ms(think_ms)
    if not isinstance(seed, Integral):
        raise RummikubError(f"seed must be a whole number, not {seed!r:.40}.")
    chosen = rules_for(len(players), rules)
    entries = tuple(
        Entry(getattr(player, "__name__", type(player).__name__), function=player)
        if callable(player)
        else Entry(levels.check_player(str(player)))
        for player in players
    )
    match = Match(entries, -(-games // len(entries)), seed, chosen, think_ms)
    results = standings(match, list(play_match(match, jobs)))
    for result in results:
        # Otherwise a broken player would only look weak.
        if lost := sum(each.games for each in result.forfeits):
            played = match.deals * len(entries)
            _log.warning(
                "%s forfeited %d of %d games. %s", result.name, lost, played, result.forfeits[0].message
            )
    return results


def write_record(game: Game, names: Sequence[str] | None = None) -> str:
    """A finished game as the text of a record file, which the page and `rummikub review` open."""
    seats = len(game.racks)
    if names is not None and (isinstance(names, str) or len(names) != seats):
        raise RummikubError(f"This game needs a list of {seats} names, not {names!r:.40}.")
    try:
        players = tuple(Player(name and checked_name(name)) for name in names or [""] * seats)
    except RummikubError as error:
        raise RummikubError(f"Cannot use the names {names!r:.80}: {error}.") from None
    return records.write_record(Record.of(game, players))


def read_record(record: str | bytes | PathLike[str]) -> Record:
    """Replays a record, given as its text or as a `Path`. Raises `BadPosition` if it is damaged."""
    if isinstance(record, PathLike):
        with open(record, "rb") as file:
            record = file.read(record_reader.LARGEST_RECORD + 1)
    elif isinstance(record, str):
        if record.strip() and "{" not in record:
            raise BadPosition(f"To read a file, pass Path({record!r:.80}).", "not_a_record")
        record = record.encode(errors="replace")
    return record_reader.read_record(record)
