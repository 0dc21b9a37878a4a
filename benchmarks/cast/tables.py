"""How each computer plays at a table of its equals, and how long it takes."""

import time
from itertools import pairwise
from random import Random
from statistics import fmean, quantiles

from rummikub._players.cast import CAST
from rummikub._players.difficulty import parts
from rummikub._players.levels import choose_move, warm_up
from rummikub._rules.actions import Draw, Lay
from rummikub._rules.deal import shuffled_deal
from rummikub._rules.game import Game
from rummikub._rules.ruleset import STANDARD, Rules
from rummikub._rules.tiles import JOKER, tiles_on

_HUMAN = [computer.name for computer in CAST if not computer.thinks_long]
_TIMED_TABLES = {
    "Three seats": (STANDARD, 3),
    "Four, `classic`": (Rules("classic"), 4),
    "Six, large set": (Rules(large_set=True), 6),
    "Two, large set, `classic`, playing on": (Rules("classic", large_set=True, play_on=True), 2),
}


def habits(_, flags):
    """Liveliness and habits, in games of three equals."""
    print(
        "| Computer | Somebody goes out | Turns laid | Tiles a lay | Tiles to go out | Joker kept "
        "| Number left | Sets broken |\n" + "|---" * 8 + "|"
    )
    for name in _HUMAN:
        games = [_played(name, STANDARD, 3, Random(f"{flags.seed} {game}"))[0] for game in range(flags.games)]
        turns = [(before, after) for game in games for before, after in pairwise(game)]
        opened = [(before, after.history[-1]) for before, after in turns if before.opened[before.to_move]]
        outs = [game[-1].history[-1] for game in games if game[-1].outcome.ending == "went_out"]
        with_joker = [turn for before, turn in opened if JOKER in before.position.rack]
        left = [tile.number for game in games for tile in tiles_on(game[-1].racks) if tile is not JOKER]
        broken = [parts(before.table, turn.table)[0].broken for before, turn in opened if turn.laid]
        cells = (
            f"{len(outs) / len(games):.0%}",
            f"{fmean(bool(turn.laid) for _, turn in opened):.0%}",
            f"{fmean(len(turn.laid) for _, turn in opened if turn.laid):.1f}",
            f"{fmean(len(turn.laid) for turn in outs):.1f}",
            f"{fmean(JOKER not in turn.laid for turn in with_joker):.0%}",
            f"{fmean(left):.1f}",
            f"{quantiles(broken, n=100)[-1]:.0f}",
        )
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


def times(_, flags):
    """Milliseconds of processor time for a move: the median, the 99th percentile and the worst."""
    warm_up(_HUMAN)
    print(f"| Computer | {' | '.join(_TIMED_TABLES)} |\n" + "|---" * (len(_TIMED_TABLES) + 1) + "|")
    for name in _HUMAN:
        cells = []
        for rules, seats in _TIMED_TABLES.values():
            randoms = (Random(f"{flags.seed} {game}") for game in range(flags.games))
            spent = [ms for random in randoms for ms in _played(name, rules, seats, random)[1]]
            marks = quantiles(spent, n=100)
            cells.append(f"{marks[49]:.1f} / {marks[98]:.0f} / {max(spent):.0f}")
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


def _played(name, rules, seats, random):
    """Every state of a game, and the milliseconds that each move took."""
    states, spent = [Game.start(rules, shuffled_deal(rules, seats, random))], []
    while not (game := states[-1]).outcome:
        view, started = game.view(game.to_move), time.process_time()
        table = choose_move(view, name, random=random)
        spent.append(1000 * (time.process_time() - started))
        states.append(game.apply(Lay(table) if table else Draw()))
    return states, spent
