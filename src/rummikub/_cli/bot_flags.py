"""`--bot NAME=COMMAND`, for the arena and for the server."""

import re
from collections.abc import Sequence

from rummikub._players.cast import GUEST_NAME, NAMES
from rummikub._rules.errors import RummikubError

_MOST_GUESTS = 20
# The last is the page's value for "Match me".
_RESERVED = (*NAMES, "match")
_QUOTED = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*\"""")


def _name_and_command(flag: str) -> tuple[str, str]:
    name, _, command = (part.strip() for part in flag.partition("="))
    if not name or not command:
        raise RummikubError(f"--bot takes NAME=COMMAND, like mine='python3 bot.py', not {flag!r:.40}.")
    return name, command


def read_commands(flags: Sequence[str]) -> dict[str, str]:
    """Each of the arena's programs by its name. Of a name given twice, the last counts."""
    return dict(map(_name_and_command, flags))


def read_guests(flags: Sequence[str]) -> dict[str, str]:
    """Each guest's command by its name, which goes into links, stored games and records."""
    from rummikub._players.arena.program import NO_SHELL, split_command

    if len(flags) > _MOST_GUESTS:
        raise RummikubError(f"--bot may be given {_MOST_GUESTS} times at most, not {len(flags)}.")
    guests: dict[str, str] = {}
    for name, command in map(_name_and_command, flags):
        if not re.fullmatch(GUEST_NAME, name):
            raise RummikubError(
                f"--bot cannot use the name {name!r:.40}. A name has up to 24 of A-Z, a-z, 0-9, _, . and -,"
                " and begins with a letter or a digit."
            )
        if name.lower() in _RESERVED:
            raise RummikubError(f"--bot cannot use the name {name!r}, which is taken by a built-in opponent.")
        if name.lower() in map(str.lower, guests):
            raise RummikubError(f"--bot gives the name {name!r} twice.")
        split_command(command)
        if operator := re.search("[|&;<>]+", _QUOTED.sub("", command)):
            raise RummikubError(f"The command {command!r} cannot use {operator[0]!r}. {NO_SHELL}")
        guests[name] = command
    return guests
