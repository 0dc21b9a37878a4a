"""Plays one deal from every seat, and judges every turn."""

import time
from dataclasses import dataclass, field
from random import Random

from rummikub._players.arena.program import Cause, Forfeit, Program
from rummikub._players.function import PlayerFunction, table_answered
from rummikub._players.levels import choose_move, warm_up
from rummikub._rules.actions import Action, Draw, Lay
from rummikub._rules.deal import Deal, shuffled_deal
from rummikub._rules.errors import BadPosition, IllegalTurn
from rummikub._rules.game import Game
from rummikub._rules.ruleset import STANDARD, Rules
from rummikub._rules.scoring import NEVER_OPENED_BY_CHOICE, rack_sum
from rummikub._rules.tiles import Table
from rummikub._rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Entry:
    """A built-in player by its name, an outside program by its command, or a function."""

    name: str
    command: str | None = None
    function: PlayerFunction | None = None


@dataclass(frozen=True, slots=True)
class Match:
    entries: tuple[Entry, ...]
    deals: int
    seed: int
    rules: Rules = STANDARD
    think_ms: float = 100
    timeout: float = 10
    """Seconds that an outside program has for a move."""


@dataclass(slots=True)
class Tally:
    """What one entry did in the games of one deal."""

    wins: int = 0
    score: int = 0
    moves: int = 0
    seconds: float = 0
    slowest: float = 0
    forfeits: list[tuple[Cause, str]] = field(default_factory=list)


class Referee:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._programs = {
            index: Program(entry.command, match.timeout)
            for index, entry in enumerate(match.entries)
            if entry.command
        }
        warm_up(entry.name for entry in match.entries if not entry.command and entry.function is None)

    def close(self) -> None:
        for program in self._programs.values():
            program.stop()

    def play_deal(self, number: int) -> list[Tally]:
        """A tally for each entry. It depends on the match and `number` alone, the times aside."""
        seats = len(self._match.entries)
        random = Random(f"{self._match.seed} {number}")
        deal = shuffled_deal(self._match.rules, seats, random)
        tallies = [Tally() for _ in range(seats)]
        for shift in range(seats):
            seated = [(seat + shift) % seats for seat in range(seats)]
            winner, scores = self._play_game(deal, seated, tallies, random)
            tallies[seated[winner]].wins += 1
            for entry, score in zip(seated, scores, strict=True):
                tallies[entry].score += score
        return tallies

    def _play_game(
        self, deal: Deal, seated: list[int], tallies: list[Tally], random: Random
    ) -> tuple[int, tuple[int, ...]]:
        game = Game.start(self._match.rules, deal)
        randoms = [Random(random.getrandbits(64)) for _ in seated]
        fines = [0] * len(seated)
        while game.outcome is None:
            seat = game.to_move
            entry = seated[seat]
            try:
                game = self._judged(game, entry, self._action(game, entry, randoms[seat], tallies[entry]))
                continue
            except Forfeit as fault:
                tallies[entry].forfeits.append((fault.cause, f"It {fault}."))
            fines[seat] = worst_loss(game)
            game = game.resign(seat)
        scores = [
            min(score, -fine) if fine else score
            for score, fine in zip(game.outcome.scores, fines, strict=True)
        ]
        scores[game.outcome.winner] -= sum(scores)
        return game.outcome.winner, tuple(scores)

    def _judged(self, game: Game, entry: int, action: Action) -> Game:
        try:
            return game.apply(action)
        except IllegalTurn as fault:
            if program := self._programs.get(entry):
                # It may have answered more often than it was asked, and be out of step for good.
                program.stop()
            raise Forfeit("illegal_move", f"moved illegally: {str(fault).removesuffix('.')}") from None

    def _action(self, game: Game, entry: int, random: Random, tally: Tally) -> Action:
        view = game.view(game.to_move)
        started = time.perf_counter()
        if program := self._programs.get(entry):
            table = program.move(view)
        elif (function := self._match.entries[entry].function) is not None:
            table = _answer_of(function, view)
        else:
            name = self._match.entries[entry].name
            table = choose_move(view, name, random=random, think_ms=self._match.think_ms, clock=False)
        seconds = time.perf_counter() - started
        tally.moves += 1
        tally.seconds += seconds
        tally.slowest = max(tally.slowest, seconds)
        return Draw() if table is None else Lay(table)


def _answer_of(function: PlayerFunction, view: SeatView) -> Table | None:
    """An error inside the function is its author's to see, and ends the match."""
    answer = function(view)
    try:
        return table_answered(answer)
    except BadPosition as error:
        why = str(error).rstrip(".")
        raise Forfeit("bad_answer", f"answered with neither a move, a table nor None: {why}") from None


def worst_loss(game: Game) -> int:
    """The most that the seat to move could lose by playing on, so that a forfeit never saves it points."""
    position = game.position
    risks_penalty = game.rules.penalises_never_opening and not position.opened
    return max(
        rack_sum(position.rack + game.pool, game.rules), NEVER_OPENED_BY_CHOICE if risks_penalty else 0
    )
