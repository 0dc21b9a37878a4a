"""`rummikub review`: what there is to learn from a finished game."""

import io
import sys
from typing import Annotated

import typer

from rummikub._coach.record import PlayedTurn, Record
from rummikub._coach.record_reader import LARGEST_RECORD, read_record
from rummikub._coach.review.estimate import Estimate, estimate_turn
from rummikub._coach.review.facts import facts
from rummikub._coach.review.luck import luck_by_seat
from rummikub._coach.review.report import describe_result, describe_summary, describe_turns
from rummikub._rules.errors import RummikubError


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A game record, or - for standard input.")],
    player: Annotated[
        int | None,
        typer.Option(metavar="N", help="Review only this player, counted from 1. By default, every person."),
    ] = None,
    fast: Annotated[bool, typer.Option("--fast", help="Give the facts alone, with no estimates.")] = False,
) -> None:
    """Review a finished game from its record file."""
    record = read_record(_read(file))
    seats = _seats(record, player)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may be in a script that this terminal cannot write.
        sys.stdout.reconfigure(errors="replace")
    found = list(facts(record.turns))
    print(describe_result(record), *describe_turns(record, found, seats), sep="\n", flush=True)
    estimates = {} if fast else _estimates([turn for turn in record.turns if turn.seat in seats])
    luck = luck_by_seat(record.turns, len(record.players))
    print(*describe_summary(record, found, estimates, luck, seats), sep="\n")


def _read(file: str) -> bytes:
    try:
        if file == "-":
            return sys.stdin.buffer.read(LARGEST_RECORD + 1)
        with open(file, "rb") as stream:
            return stream.read(LARGEST_RECORD + 1)
    except OSError as error:
        raise RummikubError(f"Cannot read {file}: {error.strerror}.") from None


def _seats(record: Record, player: int | None) -> list[int]:
    everyone = list(range(len(record.players)))
    if player is None:
        return [seat for seat in everyone if record.players[seat].level is None] or everyone
    if player - 1 not in everyone:
        raise RummikubError(f"This game has players 1 to {len(everyone)}, and no player {player}.")
    return [player - 1]


def _estimates(turns: list[PlayedTurn]) -> dict[int, Estimate]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    shown = track(turns, "Estimating", console=console, transient=True, disable=not console.is_terminal)
    return {turn.index: estimate for turn in shown if (estimate := estimate_turn(turn))}
