"""The plays that a player let pass, and those that they found."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from rummikub._coach.patterns import Pattern, pattern_of
from rummikub._coach.record import PlayedTurn
from rummikub._coach.review.easiest import easiest_play, easiest_table
from rummikub._players.difficulty import difficulty, parts
from rummikub._players.openings import smallest_openings
from rummikub._rules.judge import change, judge
from rummikub._rules.position import Position
from rummikub._rules.tiles import JOKER, Table, Tile, Tiles
from rummikub._solver.checkpoints import checkpoint
from rummikub._solver.solve import solve

Goal = Literal["win", "opening", "tiles"]

# Whoever holds more tiles that fit is holding them on purpose.
_MOST_TILES_TRIED = 6


class Play(NamedTuple):
    turn: int
    """An index into the game's turns."""
    goal: Goal
    position: Position
    """Where it starts: at the start of the turn, or where the player stopped."""
    table: Table
    laid: Tiles
    pattern: Pattern
    """That of its hardest part."""
    difficulty: float


class Chance(NamedTuple):
    """One opportunity, however long it stayed open: its plays, on turns in a row."""

    plays: list[Play]

    @property
    def easiest(self) -> Play:
        return min(self.plays, key=lambda play: play.difficulty)


def missed_chances(turns: Iterable[PlayedTurn], seat: int) -> list[Chance]:
    chances: list[Chance] = []
    last_turn: dict[Goal | Tile, Chance] = {}
    for turn in turns:
        if turn.seat != seat:
            continue
        this_turn: dict[Goal | Tile, Chance] = {}
        for play in _missed_plays(turn):
            subjects: list[Goal | Tile] = [*play.laid] if play.goal == "tiles" else [play.goal]
            known = last_turn | this_turn
            chance = next((known[subject] for subject in subjects if subject in known), None)
            if chance is None:
                chances.append(chance := Chance([]))
            chance.plays.append(play)
            this_turn |= dict.fromkeys(subjects, chance)
        last_turn = this_turn
    return chances


def best_play(turns: Iterable[PlayedTurn], seat: int) -> Play | None:
    """The hardest move that the seat made, and of equals the one with the most tiles."""
    made = (
        _play(turn, turn.before.position, turn.after.table)
        for turn in turns
        if turn.seat == seat and turn.laid
    )
    return max(made, key=lambda play: (play.difficulty, len(play.laid)), default=None)


def _missed_plays(turn: PlayedTurn) -> Iterator[Play]:
    start = turn.before.position
    if turn.seat != turn.before.to_move or len(turn.laid) == len(start.rack):
        return
    left = replace(start, table=turn.after.table, rack=turn.after.racks[turn.seat]) if turn.laid else start
    if way_out := _easiest_way_out(turn, start, left):
        yield way_out
    elif turn.is_resignation:
        return
    elif start.opened:
        yield from _plays_left(turn, left)
    elif not turn.laid and solve(start, tidy=False):
        yield from (_play(turn, start, move.table) for move in smallest_openings(start)[:1])


def _easiest_way_out(turn: PlayedTurn, start: Position, left: Position) -> Play | None:
    """What the player did find does not count towards how hard the rest was."""
    table = easiest_table(start, start.rack)
    if table is None:
        return None
    ways = [_play(turn, start, table)]
    rest = easiest_table(left, left.rack) if turn.laid and start.opened else None
    if rest and judge(start, rest) is None:
        ways.append(_play(turn, left, rest))
    return min(ways, key=lambda play: play.difficulty)


def _plays_left(turn: PlayedTurn, left: Position) -> Iterator[Play]:
    tiles = sorted(set(left.rack) - {JOKER}, key=lambda tile: (-tile.number, tile))
    playable = [tile for tile in tiles if solve(left, must_lay=[tile], tidy=False)]
    placed: list[Tile] = []
    for tile in playable[:_MOST_TILES_TRIED]:
        table = None if tile in placed else easiest_play(left, tile)
        # Under the exact-tile rule, a play may be legal only together with others.
        if table and judge(turn.before.position, table) is None and judge(left, table) is None:
            yield (play := _play(turn, left, table))
            placed += play.laid if play.pattern != "rebuild" else ()


def _play(turn: PlayedTurn, position: Position, table: Table) -> Play:
    checkpoint()
    laid = tuple(sorted(change(position.table, table).laid))
    goal: Goal = "win" if len(laid) == len(position.rack) else "tiles" if position.opened else "opening"
    hardest = next(part for part in parts(position.table, table) if part.laid)
    return Play(turn.index, goal, position, table, laid, pattern_of(hardest), difficulty(position, table))
