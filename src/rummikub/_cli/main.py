"""The `rummikub` command. Each command imports what it needs when it runs, so that help is quick."""

import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from rummikub._cli import admin, arena, bot, check, levels, puzzle, review, serve, solve
from rummikub._rules.errors import RummikubError


def _with_plain_flags(parameters: list[Any]) -> list[Any]:
    """Typer's help shows `<bool>` after a flag, as if it took a value."""
    for parameter in parameters:
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    return parameters


class _Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_plain_flags(super().get_params(ctx))


class _Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_plain_flags(super().get_params(ctx))


app = typer.Typer(
    cls=_Group,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(cls=_Command)(serve.play)
app.command(cls=_Command)(serve.serve)
app.command(cls=_Command)(check.check)
app.command(cls=_Command)(solve.solve)
app.command(cls=_Command)(levels.levels)
app.command(cls=_Command)(bot.bot)
app.command(cls=_Command)(arena.arena)
app.command(cls=_Command)(review.review)
app.command(cls=_Command)(puzzle.puzzle)

_admin = typer.Typer(cls=_Group, no_args_is_help=True, help="Look after a site: backups, rooms and players.")
for _command in admin.COMMANDS:
    _admin.command(cls=_Command)(_command)
app.add_typer(_admin, name="admin")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"rummikub {version('rummikub')}")
        raise typer.Exit


@app.callback()
def about(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the release and exit."),
    ] = False,
) -> None:
    """Rummikub in the browser, with its referee, solver and computer players. With no command, it plays."""


def _with_command(words: list[str]) -> list[str]:
    has_command = words and (not words[0].startswith("-") or words[0] in ("-h", "--help", "--version"))
    return words if has_command else ["play", *words]


def main() -> None:
    # Python leaves a stream that was closed at the start as None.
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: SIM115
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115
    # It is meant for debugging other programs, and the solver cannot run as plain Python.
    os.environ.pop("NUMBA_DISABLE_JIT", None)
    try:
        app(_with_command(sys.argv[1:]), prog_name="rummikub")
    except RummikubError as error:
        print(f"rummikub: {error}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        # Keep Python from failing again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            # The reader has left, as `head` does.
            sys.exit(1)
        print(f"rummikub: {error}", file=sys.stderr)
        sys.exit(2)
