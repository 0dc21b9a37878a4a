"""The computer players, weakest first. Importing this module loads no compiled code.

`benchmarks/cast` fits the ratings. Fit them again after a change to a style or to the measure of difficulty.
"""

from functools import partial
from types import MappingProxyType

from rummikub._players.computer import Compiled, Computer
from rummikub._players.human.style import Style
from rummikub._players.human.turn import human_move
from rummikub._players.master.choice import master_move


def _human(name: str, shown_name: str, rating: int, description: str, style: Style) -> Computer:
    needs: Compiled | None = "solver" if style.asks_solver else None
    return Computer(name, shown_name, rating, description, partial(human_move, style), needs)


CAST = (
    _human(
        "beginner",
        "Toaster",
        500,
        "For a first game: lays new sets and plain additions, and overlooks some.",
        Style(sight=400, most_effort=0),
    ),
    _human(
        "metronome",
        "Metronome",
        610,
        "Plods along, and now and then borrows a tile.",
        Style(sight=535, most_effort=2),
    ),
    _human(
        "catapult",
        "Catapult",
        725,
        "Throws out its high tiles first, and forgets the low ones.",
        Style(sight=680, most_effort=4, favours_high=80),
    ),
    _human(
        "magnet",
        "Magnet",
        825,
        "Clings to its jokers until the very end.",
        Style(sight=700, most_effort=4, keeps_jokers=True),
    ),
    _human(
        "casual",
        "Radio",
        930,
        "A family player who sees small rearrangements.",
        Style(sight=950, most_effort=4),
    ),
    _human(
        "periscope",
        "Periscope",
        1045,
        "Lies low, then surprises you with several tiles at once.",
        Style(sight=1130, least_laid=3),
    ),
    _human(
        "abacus",
        "Abacus",
        1140,
        "Counts what its rack would cost, and sheds the high tiles.",
        Style(sight=1400, most_effort=7, favours_high=60),
    ),
    _human(
        "compass",
        "Compass",
        1255,
        "Finds its way through a crowded table, and saves its jokers.",
        Style(sight=1780, most_effort=7, keeps_jokers=True),
    ),
    _human(
        "strong",
        "Locomotive",
        1400,
        "Full steam ahead: lays nearly everything that can be laid.",
        Style(sight=1950, asks_solver=True, keeps_jokers=True),
    ),
    _human(
        "expert",
        "Radar",
        1540,
        "A club player who holds sets and jokers back until it matters.",
        Style(sight=2000, asks_solver=True, keeps_jokers=True, keeps_sets=True),
    ),
    _human(
        "satellite",
        "Satellite",
        1660,
        "A club champion who gives little away and rarely misses a finish.",
        Style(sight=2700, asks_solver=True, keeps_jokers=True, keeps_sets=True, caution=0.56),
    ),
    Computer(
        "master",
        "Mainframe",
        2335,
        "An engine that mostly waits, then goes out all at once.",
        master_move,
        needs="rollouts",
        thinks_long=True,
    ),
)
COMPUTERS = {computer.name: computer for computer in CAST}
NAMES = tuple(COMPUTERS)
RATINGS = MappingProxyType({computer.name: computer.rating for computer in CAST})

GUEST_NAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,23}$"


def is_guest(level: str | None) -> bool:
    """Any computer that is not of the cast is an outside program."""
    return level is not None and level not in COMPUTERS
