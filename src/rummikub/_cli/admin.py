"""`rummikub admin`: looks after a site, while it runs or not."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rummikub._cli.serve import DatabaseUrl
from rummikub._rules.errors import RummikubError
from rummikub._rules.names import checked_name

if TYPE_CHECKING:
    from sqlalchemy import Connection, Engine

    from rummikub._server.storage.accounts import Step

Player = Annotated[str, typer.Argument(metavar="PLAYER", help="A player's id, as the lists show it.")]
Most = Annotated[int, typer.Option(min=1, max=100_000, metavar="N", help="How many to list.")]

_SHORTEST_ID = 6
_SHOWN_ID = 12


def backup(file: Annotated[Path, typer.Argument(help="A new file.")], database: DatabaseUrl = None) -> None:
    """Copy the database. It is safe while people play."""
    from rummikub._server.storage.backup import back_up
    from rummikub._server.storage.engine import existing_url

    back_up(existing_url(_address(database)), file)
    print(f"Backed up to {file}.")


def rooms(most: Most = 50, database: DatabaseUrl = None) -> None:
    """List rooms, the latest change first."""
    from rummikub._server.storage.moderation import latest_rooms

    with _opened(database) as engine, engine.begin() as connection:
        found = latest_rooms(connection, most)
    rows = []
    for room in found:
        seats = [
            f"{s.name} ({s.player[:_SHOWN_ID]})".strip() if s.player else str(s.level) for s in room.seats
        ]
        rows.append((room.code, room.kind, room.phase, _when(room.updated_at), ", ".join(seats) or "damaged"))
    _print_table(("Room", "Kind", "Phase", "Changed (UTC)", "Seats"), rows, "There are no rooms.")


def close(code: Annotated[str, typer.Argument(metavar="ROOM")], database: DatabaseUrl = None) -> None:
    """Close a room. A game in it ends unscored, and its finished games are kept."""
    from rummikub._server.storage.editing import close_room
    from rummikub._server.storage.moderation import has_room

    code = code.strip().upper()
    with _opened(database) as engine, engine.execution_options(writes=True).begin() as connection:
        if not has_room(connection, code):
            raise RummikubError(f"There is no room {code!r:.40}. `rummikub admin rooms` lists them.")
        close_room(connection, code)
    print(f"Closed {code}.")


def players(
    text: Annotated[str, typer.Argument(help="A part of a name, or the start of an id.")] = "",
    most: Most = 50,
    database: DatabaseUrl = None,
) -> None:
    """List players, those with the most games first."""
    from rummikub._server.storage.moderation import find_players

    with _opened(database) as engine, engine.begin() as connection:
        found = find_players(connection, text, most)
    rows = [
        (one.id[:_SHOWN_ID], one.rated_games, "banned" if one.is_banned else "", one.name) for one in found
    ]
    _print_table(("Player", "Games", "", "Name"), rows, "No such player.")


def reports(database: DatabaseUrl = None) -> None:
    """List reported names. Renaming, banning, erasing or dismissing takes a player off this list."""
    from rummikub._server.storage.moderation import open_reports

    with _opened(database) as engine, engine.begin() as connection:
        found = open_reports(connection)
    rows = [(player[:_SHOWN_ID], count, _when(at), name) for player, name, count, at in found]
    _print_table(("Player", "Reports", "Latest (UTC)", "Name"), rows, "There are no reports.")


def dismiss(player: Player, database: DatabaseUrl = None) -> None:
    """Drop the reports of a player's name."""
    from rummikub._server.storage.moderation import dismiss_reports

    _change(
        database, player, "Dismissed the reports of", lambda _, one: [lambda db: dismiss_reports(db, one)]
    )


def rename(player: Player, name: str, database: DatabaseUrl = None) -> None:
    """Change a player's name, in their finished games too."""
    from rummikub._server.storage.accounts import renaming

    name = checked_name(name)
    _change(database, player, "Renamed", lambda db, one: renaming(db, one, name))


def ban(player: Player, database: DatabaseUrl = None) -> None:
    """Take a player out of their games with people, and keep them from new ones."""
    from rummikub._server.storage.accounts import banning

    _change(database, player, "Banned", banning)


def unban(player: Player, database: DatabaseUrl = None) -> None:
    """Let a banned player play with people again."""
    from rummikub._server.storage.accounts import set_banned

    _change(database, player, "Unbanned", lambda _, one: [lambda db: set_banned(db, one, False)])


def erase(
    player: Player,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    database: DatabaseUrl = None,
) -> None:
    """Delete a player and all their data. Other people's games stay, without the name."""
    from rummikub._server.storage.accounts import erasure

    if not yes:
        typer.confirm(f"Erase {player} for good?", abort=True)
    _change(database, player, "Erased", erasure)


COMMANDS = (backup, rooms, close, players, reports, dismiss, rename, ban, unban, erase)


def _address(database: str | None) -> str:
    from rummikub._server.settings import default_database

    return database or default_database()


@contextmanager
def _opened(database: str | None) -> Iterator["Engine"]:
    from sqlalchemy.exc import SQLAlchemyError

    from rummikub._server.storage.database import cause_of
    from rummikub._server.storage.engine import open_engine

    engine = open_engine(_address(database), upgrade=False)
    try:
        yield engine
    except SQLAlchemyError as error:
        raise RummikubError(f"The database failed: {cause_of(error)}. It is safe to try again.") from None
    finally:
        engine.dispose()


def _change(
    database: str | None, typed: str, done: str, plan: Callable[["Connection", str], list["Step"]]
) -> None:
    from rummikub._server.storage.moderation import players_by_id

    start = typed.strip().lower()
    with _opened(database) as engine:
        with engine.begin() as connection:
            found = players_by_id(connection, start) if len(start) >= _SHORTEST_ID else []
            if len(found) != 1:
                raise RummikubError(
                    f"{typed!r:.40} is not one player's id. `rummikub admin players` lists them."
                )
            steps = plan(connection, found[0])
        for step in steps:
            with engine.execution_options(writes=True).begin() as connection:
                step(connection)
    print(f"{done} {found[0][:_SHOWN_ID]}.")


def _when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.gmtime(seconds))


def _print_table(headings: tuple[str, ...], rows: Iterable[tuple[object, ...]], if_empty: str) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(
        *(Column(name, no_wrap=True) for name in headings[:-1]), headings[-1], box=None, pad_edge=False
    )
    for row in rows:
        table.add_row(*map(str, row))
    # Names are the players' own text.
    Console(markup=False, emoji=False).print(table if table.row_count else if_empty)
