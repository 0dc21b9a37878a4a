"""Views and whole games for the tests of the computer players."""

from random import Random

from rummikub._players.levels import choose_move
from rummikub._rules.actions import Draw, Lay
from rummikub._rules.deal import shuffled_deal
from rummikub._rules.game import Game
from rummikub._rules.judge import change, judge
from rummikub._rules.notation import parse_rack, parse_table
from rummikub._rules.ruleset import STANDARD
from rummikub._rules.tiles import format_tiles
from rummikub._rules.view import SeatView


def view_of(table, rack, *, opened=True, others=(9,), pool=40, rules=STANDARD, **more):
    tiles = parse_rack(rack)
    counts, opens = (len(tiles), *others), (opened, *[True] * len(others))
    return SeatView(rules, 0, tiles, parse_table(table) if table else (), pool, counts, opens, **more)


def laid_by(level, view, seed=0, think_ms=20):
    """The tiles that a level lays, sorted and as text. The move must be legal."""
    table = choose_move(view, level, random=Random(seed), think_ms=think_ms, clock=False)
    if table is None:
        return ""
    assert judge(view.position, table) is None
    return format_tiles(sorted(change(view.table, table).laid))


def played(players, seed, rules=STANDARD, think_ms=2):
    """Every state of a game, from the deal to the end. An illegal move raises."""
    random = Random(seed)
    states = [Game.start(rules, shuffled_deal(rules, len(players), random))]
    while not (game := states[-1]).outcome:
        view = game.view(game.to_move)
        table = choose_move(view, players[view.seat], random=random, think_ms=think_ms, clock=False)
        states.append(game.apply(Draw() if table is None else Lay(table)))
    return states
