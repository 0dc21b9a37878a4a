"""`rummikub arena`: computer players against each other."""

import json
import signal
import sys
import time
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from rummikub._cli.bot import positive
from rummikub._cli.bot_flags import read_commands
from rummikub._cli.house_rules import rules_from_flags
from rummikub._players.levels import PLAYERS, check_player
from rummikub._rules.deal import check_seats
from rummikub._rules.errors import RummikubError
from rummikub._rules.ruleset import rules_to_json

if TYPE_CHECKING:
    from rummikub._players.arena.referee import Entry
    from rummikub._players.arena.standings import Interval, Standing

_MOST_CAUSES_SHOWN = 5


def arena(
    players: Annotated[
        str, typer.Option(metavar="A,B[,C,D]", help=f"From {', '.join(PLAYERS)}, or named by --bot.")
    ],
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="Rounded up, so that each deal is played from every seat.")
    ] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same result.")] = 0,
    think: Annotated[
        float,
        typer.Option(metavar="MS", callback=positive, help="A fixed amount of search that fits this time."),
    ] = 100,
    rules: Annotated[str, typer.Option(metavar="NAME", help="standard, classic or tournament.")] = "standard",
    house: Annotated[
        list[str] | None, typer.Option(metavar="RULE=VALUE", help="A house rule, like large_set=true.")
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="NAME=COMMAND", help="An outside program, for --players.")
    ] = None,
    timeout: Annotated[
        float,
        typer.Option(
            metavar="SECONDS", max=3600, callback=positive, help="An outside program's time a move."
        ),
    ] = 10,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes to play on.", show_default="all cores")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play computer players against each other, and report who is stronger."""
    from rich.console import Console
    from rich.progress import track

    from rummikub._players.arena.referee import Match
    from rummikub._players.arena.standings import standings
    from rummikub._players.arena.workers import available_cores, play_match

    entries = _entries(players, read_commands(bot or []))
    chosen = rules_from_flags(rules, house or [])
    check_seats(len(entries), chosen)
    match = Match(entries, -(-games // len(entries)), seed, chosen, think, timeout)
    # Stop as on Ctrl+C, so that no outside program is left running.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    started = time.perf_counter()
    deals = play_match(match, jobs or available_cores())
    if sys.stderr.isatty():
        deals = iter(track(deals, "Playing", match.deals, console=Console(stderr=True), transient=True))
    results = standings(match, list(deals))
    seconds = time.perf_counter() - started
    played = match.deals * len(entries)
    _print_forfeits(results)
    if as_json:
        setting = {"games": played, "deals": match.deals, "seed": seed, "think_ms": think}
        ranked = [asdict(result) for result in results]
        print(json.dumps({**setting, "rules": rules_to_json(chosen), "seconds": seconds, "players": ranked}))
    else:
        deals_played = _count(match.deals, "deal")
        print(f"{played} games on {deals_played} under {chosen.name}, seed {seed}, in {seconds:.1f} s")
        _print_table(results)


def _entries(players: str, commands: dict[str, str]) -> tuple["Entry", ...]:
    from rummikub._players.arena.referee import Entry

    names = [name.strip() for name in players.split(",")]
    if unseated := sorted(set(commands) - set(names)):
        raise RummikubError(f"--bot names {unseated[0]!r}, but --players does not list it.")
    return tuple(
        Entry(name, commands[name]) if name in commands else Entry(check_player(name)) for name in names
    )


def _print_forfeits(results: list["Standing"]) -> None:
    for result in results:
        for each in result.forfeits[:_MOST_CAUSES_SHOWN]:
            print(f"{result.name} forfeited {_count(each.games, 'game')}. {each.message}", file=sys.stderr)
        if others := sum(each.games for each in result.forfeits[_MOST_CAUSES_SHOWN:]):
            print(f"{result.name} forfeited {others} more for other causes; see --json.", file=sys.stderr)


def _print_table(results: list["Standing"]) -> None:
    rows = [("Player", "Wins", "95% interval", "Mean score", "95% interval", "ms a move", "Forfeits")]
    rows += [
        (
            result.name,
            f"{result.win_rate:.1%}",
            _span(result.win_rate_interval, ".1%"),
            f"{result.mean_score:+.1f}",
            _span(result.mean_score_interval, "+.1f"),
            f"{result.ms_per_move:.2f}",
            str(sum(each.games for each in result.forfeits)),
        )
        for result in results
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        print(name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="  ")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _span(interval: "Interval | None", form: str) -> str:
    return f"{interval[0]:{form}} to {interval[1]:{form}}" if interval else "-"
