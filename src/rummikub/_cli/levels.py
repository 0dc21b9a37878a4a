"""`rummikub levels`: the computer players."""

import json
from typing import Annotated

import typer

from rummikub._players.cast import CAST


def levels(as_json: Annotated[bool, typer.Option("--json", help="Print one JSON array.")] = False) -> None:
    """List the computer players, weakest first."""
    rows = [
        {
            "name": each.name,
            "rating": each.rating,
            "shown_name": each.shown_name,
            "description": each.description,
        }
        for each in CAST
    ]
    if as_json:
        print(json.dumps(rows))
        return
    from rich.console import Console
    from rich.table import Column, Table

    headings = (
        Column("Name", no_wrap=True),
        Column("Rating", justify="right"),
        Column("Shown as", no_wrap=True),
    )
    table = Table(*headings, "How it plays", box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(str, row.values()))
    Console().print(table)
