"""A move on the terminal: in colour there, and as plain notation in a pipe or under NO_COLOR."""

import os
import sys

import typer

from rummikub._rules.opening import opening_worth
from rummikub._rules.position import Position
from rummikub._rules.sets import worth
from rummikub._rules.tiles import Tiles, format_tiles, without
from rummikub._solver.move import Move
from rummikub._solver.steps import steps

# Black, red, blue, orange and the joker, on ivory: they read alike on a dark and on a light terminal.
_INKS = (16, 160, 26, 166, 90)
_IVORY = 230
# When playing on, the opening is a search among the tiles laid, which is slow to finish for many.
_MOST_COUNTED = 100


def show_move(position: Position, move: Move | None, *, was_tidied: bool, was_limited: bool) -> None:
    if move is None:
        typer.echo(_no_move(position, was_limited))
        # It shows a tile that was not read as it was meant.
        if position.rack:
            typer.echo(f"Your rack: {_painted(position.rack)}")
        return
    points = sum(tile.number or position.rules.joker_cost for tile in move.laid)
    tiles = "1 tile" if len(move.laid) == 1 else f"{len(move.laid)} tiles"
    lines = [f"Lay {tiles} (rack value {points}): {_painted(move.laid)}", *_opening(position, move), ""]
    for number, step in enumerate(steps(position, move.table), start=1):
        lines += [f"{number:>2}. {step.text}", f"    {_painted(step.result)}"]
    lines += ["", "The table afterwards:", *(f"    {_painted(tiles)}" for tiles in move.table), ""]
    left = tuple(sorted(without(position.rack, move.laid)))
    lines.append(f"Left on your rack: {_painted(left)}" if left else "Your rack is empty. Rummikub!")
    if was_tidied and not move.tidiest:
        lines.append("No move lays more, but this one may not be the tidiest.")
    typer.echo("\n".join(lines))


def _opening(position: Position, move: Move) -> list[str]:
    """It differs from the rack value, as a joker counts as the tile it stands for."""
    if position.opened:
        return []
    if position.rules.play_on:
        points = opening_worth(move.laid, _MOST_COUNTED)
        shown = f"{points} or more" if points == _MOST_COUNTED else str(points)
    else:
        shown = str(sum(map(worth, move.table)) - sum(map(worth, position.table)))
    return [f"The opening is worth {shown}, and needs {position.rules.opening_points}."]


def _no_move(position: Position, was_limited: bool) -> str:
    if not position.rack:
        return "No move: your rack is empty."
    if was_limited:
        return "No move lays and keeps the tiles that you asked for."
    if position.opened or not position.rules.opening_points:
        return "No move: none of your tiles can be laid. Draw a tile."
    return f"No move: your rack has no sets worth {position.rules.opening_points} together. Draw a tile."


def _painted(tiles: Tiles) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return format_tiles(tiles)
    return " ".join(typer.style(f" {tile} ", fg=_INKS[tile.colour], bg=_IVORY, bold=True) for tile in tiles)
