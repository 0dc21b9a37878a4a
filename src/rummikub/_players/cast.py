"""The computer players, weakest first. Importing this module loads no compiled code."""

from rummikub._players.computer import Computer
from rummikub._players.expert import expert_move
from rummikub._players.family import BEGINNER, CASUAL, family_move
from rummikub._players.laying import tidied
from rummikub._players.master.choice import master_move
from rummikub._solver.solve import solve

CAST = (
    Computer(
        "beginner",
        "Beginner",
        500,
        "Lays new sets and plain additions, and overlooks some.",
        lambda view, random, _: family_move(view, BEGINNER, random),
    ),
    Computer(
        "casual",
        "Casual",
        1050,
        "A family player who sees small rearrangements.",
        lambda view, random, _: family_move(view, CASUAL, random),
    ),
    Computer(
        "strong",
        "Strong",
        1480,
        "Always lays as many tiles as it can.",
        lambda view, _, thinking: (
            move.table if (move := solve(view.position, effort=thinking.tidying)) else None
        ),
        needs="solver",
    ),
    Computer(
        "expert",
        "Expert",
        1630,
        "A club player who holds sets and jokers back until it matters.",
        lambda view, _, thinking: tidied(view.position, expert_move(view), thinking),
        needs="solver",
    ),
    Computer(
        "master",
        "Master",
        2290,
        "An engine that mostly waits, and then goes out all at once.",
        lambda view, random, thinking: tidied(view.position, master_move(view, random, thinking), thinking),
        needs="rollouts",
        thinks_long=True,
    ),
)
COMPUTERS = {computer.name: computer for computer in CAST}
NAMES = tuple(COMPUTERS)
