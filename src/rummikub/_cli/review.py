"""`rummikub review`: what there is to learn from a finished game."""

import io
import json
import sys
from typing import Annotated

import typer

from rummikub._coach.record import PlayedTurn, Record
from rummikub._coach.record_reader import LARGEST_RECORD, read_record
from rummikub._coach.review import report
from rummikub._coach.review.estimate import Estimate, estimate_turn
from rummikub._coach.review.facts import facts
from rummikub._coach.review.lessons import advise
from rummikub._coach.review.luck import luck_by_seat
from rummikub._coach.review.report_json import review_to_json
from rummikub._players.cast import COMPUTERS
from rummikub._players.levels import DEFAULT_LEVEL
from rummikub._rules.errors import RummikubError

_USUAL_RATING = COMPUTERS[DEFAULT_LEVEL].rating


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A game record, or - for standard input.")],
    player: Annotated[
        int | None,
        typer.Option(metavar="N", help="Review only this player, counted from 1. By default, every person."),
    ] = None,
    rating: Annotated[
        int, typer.Option(metavar="R", min=0, max=4000, help="Choose lessons for a player of this rating.")
    ] = _USUAL_RATING,
    advanced: Annotated[
        bool, typer.Option("--advanced", help="Also estimate what each turn cost in points.")
    ] = False,
    fast: Annotated[bool, typer.Option("--fast", help="Give no estimates, even with --advanced.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as one JSON object.")] = False,
) -> None:
    """Review a finished game from its record file."""
    record = read_record(_read(file))
    turns, seats = record.turns, _seats(record, player)
    found, luck = list(facts(turns)), luck_by_seat(turns, len(record.players))
    advice = {seat: advise(turns, seat, rating) for seat in seats}
    is_estimated = advanced and not fast
    estimates = _estimates([turn for turn in turns if turn.seat in seats]) if is_estimated else {}
    if as_json:
        print(json.dumps(review_to_json(record, found, advice, estimates, luck)))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may be in a script that this terminal cannot write.
        sys.stdout.reconfigure(errors="replace")
    lines = [report.describe_result(record)]
    for seat in seats:
        lines += report.describe_advice(record, seat, advice[seat])
        lines += report.describe_estimates(record, seat, estimates) if is_estimated else ()
    lines += report.describe_luck(record, luck)
    print(*lines, *report.describe_turns(record, found, advice), sep="\n")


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
