"""Finished games for the coach to look at."""

from pathlib import Path
from random import Random

from rummikub._coach.record import Player, Record
from rummikub._players.levels import choose_move
from rummikub._rules.actions import Draw, Lay
from rummikub._rules.deal import shuffled_deal
from rummikub._rules.game import Game
from rummikub._rules.ruleset import STANDARD

SAMPLE = Path(__file__).parents[1] / "data/record-v1.json"


def played(seed, levels=("casual", "casual"), rules=STANDARD):
    """The first seat is taken for a person."""
    random = Random(seed)
    game = Game.start(rules, shuffled_deal(rules, len(levels), random))
    while not game.outcome:
        table = choose_move(game.view(game.to_move), levels[game.to_move], random=random)
        game = game.apply(Lay(table) if table else Draw())
    return Record.of(game, (Player(), *(Player(level=level) for level in levels[1:])))
