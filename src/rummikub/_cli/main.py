"""The `rummikub` command. Each command imports what it needs when it runs, so that help is quick."""

import os
import sys

import typer

from rummikub._cli import arena, bot, check, puzzle, review, serve, solve
from rummikub._rules.errors import RummikubError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(serve.play)
app.command()(serve.serve)
app.command()(check.check)
app.command()(solve.solve)
app.command()(bot.bot)
app.command()(arena.arena)
app.command()(review.review)
app.command()(puzzle.puzzle)


def main() -> None:
    try:
        app(prog_name="rummikub")
    except RummikubError as error:
        print(f"rummikub: {error}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        # The reader has left, as `head` does. Keep Python from complaining when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
