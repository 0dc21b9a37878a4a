"""Finished games for the coach to look at."""

from dataclasses import replace
from pathlib import Path
from random import Random

from rummikub._coach.record import PlayedTurn, Player, Record
from rummikub._players.levels import choose_move
from rummikub._rules.actions import Draw, Lay
from rummikub._rules.deal import practice_deal, shuffled_deal
from rummikub._rules.game import Game, replay
from rummikub._rules.notation import parse_rack, parse_table
from rummikub._rules.position import Position
from rummikub._rules.position_json import position_from_json, table_to_json
from rummikub._rules.ruleset import STANDARD
from rummikub._rules.tiles import without
from rummikub._solver.solve import solve

SAMPLE = Path(__file__).parents[1] / "data/record-v1.json"
WITH_RESIGNING = SAMPLE.with_name("record-v2.json")


def played(seed, levels=("casual", "casual"), rules=STANDARD):
    """The first seat is taken for a person."""
    random = Random(seed)
    game = Game.start(rules, shuffled_deal(rules, len(levels), random))
    while not game.outcome:
        table = choose_move(game.view(game.to_move), levels[game.to_move], random=random)
        game = game.apply(Lay(table) if table else Draw())
    return Record.of(game, (Player(), *(Player(level=level) for level in levels[1:])))


def staged(table, rack, *turns, opened=True, pool=None):
    """The turns of a game that starts from a position. A turn is a table to lay, or None to draw."""
    position = Position(parse_table(table), parse_rack(rack), opened)
    deal = practice_deal(position, Random(0))
    if pool:
        chosen = parse_rack(pool)
        others = without((*deal.racks[1], *deal.pool), chosen)
        deal = replace(deal, racks=(position.rack, tuple(others)), pool=chosen)
    actions = [Lay(parse_table(turn)) if turn else Draw() for turn in turns]
    states = list(replay(STANDARD, deal, actions))
    return list(map(PlayedTurn, states, states[1:]))


def miss_a_win_and_finish(visitor):
    """Plays a practice game on a server: draws when r3 and r7 would go out, then plays on."""
    tab = visitor.open("practice", table="r4 r5 r6", rack="r3 r7")
    tab.do("draw")
    return play_to_the_end(tab)


def play_to_the_end(tab):
    while tab.await_turn():
        game = tab.game
        seen = {"table": game["table"], "rack": game["hand"]["rack"], "opened": game["opened"][0]}
        if move := solve(position_from_json(seen), tidy=False):
            tab.do("lay", table=table_to_json(move.table))
        else:
            tab.do("draw")
    return tab
