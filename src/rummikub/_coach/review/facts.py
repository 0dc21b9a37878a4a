"""What the solver knows for certain about each turn."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from rummikub._coach.record import PlayedTurn
from rummikub._rules.tiles import Tiles
from rummikub._solver.solve import solve

Finding = Literal["went_out", "missed_win", "could_open", "more_tiles", "most_tiles", "no_move", "resigned"]

# How much a turn is worth a look. An estimated mistake lies between the first two.
_MISSED_WIN_INTEREST = 1000
MISTAKE_INTEREST = 100
CLEAR_LOSS_INTEREST = 50
_COULD_OPEN_INTEREST = 20


class Fact(NamedTuple):
    """Of all findings, only a missed win is a mistake: holding tiles back is often good play."""

    finding: Finding
    playable: Tiles
    """The most tiles that could have been laid."""
    interest: float


def facts(turns: Iterable[PlayedTurn]) -> Iterator[Fact]:
    previous: dict[int, Finding] = {}
    for turn in turns:
        if turn.is_resignation:
            yield Fact("resigned", (), 0)
            continue
        move = solve(turn.before.position, tidy=False)
        playable = move.laid if move else ()
        finding = _finding(turn, len(playable))
        is_repeat = previous.get(turn.seat) == finding
        previous[turn.seat] = finding
        yield Fact(finding, playable, _interest(finding, len(playable) - len(turn.laid), is_repeat))


def _finding(turn: PlayedTurn, most: int) -> Finding:
    position, laid = turn.before.position, len(turn.laid)
    if most == len(position.rack):
        return "went_out" if laid == most else "missed_win"
    if most == laid:
        return "most_tiles" if most else "no_move"
    return "more_tiles" if position.opened or laid else "could_open"


def _interest(finding: Finding, unplayed: int, is_repeat: bool) -> float:
    """A chance that stays open for several turns matters most when it first comes."""
    if finding == "missed_win":
        return MISTAKE_INTEREST if is_repeat else _MISSED_WIN_INTEREST
    interest = _COULD_OPEN_INTEREST if finding == "could_open" else min(unplayed, _COULD_OPEN_INTEREST)
    return interest / 4 if is_repeat else interest
