"""The standings and all results as CSV."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator

from rummikub._server.events.event import Event
from rummikub._server.events.standings import standings, tallies
from rummikub._solver.checkpoints import checkpoint

Row = list[str | int | None]

_FORMULA_SIGNS = ("=", "+", "-", "@")


def standings_rows(event: Event) -> Iterator[Row]:
    rounds = [tallies([tables]) for tables in event.rounds[: min(event.round, event.settings.rounds)]]
    final = ["Final games won", "Final points"] if event.round > event.settings.rounds else []
    by_round = (f"Round {number} points" for number, _ in enumerate(rounds, start=1))
    yield ["Rank", "Name", "Games won", "Points", "Games played", *by_round, *final]
    for one in standings(event):
        points = (sums[one.entrant].points if one.entrant in sums else None for sums in rounds)
        in_final = one.final[:2] if one.final else [None] * len(final)
        yield [one.rank, _as_text(event.name_of(one.entrant)), *one.tally, *points, *in_final]


def results_rows(event: Event) -> Iterator[Row]:
    """One for each player of each game."""
    yield ["Round", "Table", "Game", "Name", "Won", "Points", "Entered by", "Confirmed", "Points at first"]
    names = [_as_text(event.name_of(number)) for number in range(len(event.entrants))]
    for round_number, number, table in event.begun_tables():
        checkpoint()
        label = "Final" if round_number > event.settings.rounds else round_number
        for game_number, game in enumerate(table.games, start=1):
            if not (result := game.result):
                continue
            winner, scores = result.effect
            at_first = game.earlier[0].effect[1] if game.earlier else {}
            for one, score in scores.items():
                yield [
                    *(label, number, game_number, names[one], int(one == winner), score),
                    *(result.source, int(game.is_confirmed), at_first.get(one)),
                ]


def _as_text(name: str) -> str:
    """A spreadsheet would run a name that begins as a formula does, also in full width."""
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return f"'{name}" if unicodedata.normalize("NFKC", visible).lstrip().startswith(_FORMULA_SIGNS) else name


def to_csv(rows: Iterable[Row], separator: str) -> bytes:
    """Excel takes a file for UTF-8 only if it begins with a byte order mark."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode("utf-8-sig")
