import gc
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice, pairwise
from pathlib import Path
from random import Random

import pytest

import rummikub
from rummikub._players.arena.referee import Entry, Match, Referee, Tally
from rummikub._players.cast import CAST, NAMES
from rummikub._players.levels import PLAYERS, choose_move
from rummikub._rules.actions import Lay
from rummikub._rules.deal import Deal
from rummikub._rules.errors import RummikubError
from rummikub._rules.game import Game
from rummikub._rules.ruleset import Rules
from rummikub._rules.tiles import Tile
from tests.players.games import laid_by, played, view_of

RULES = {
    "standard": (Rules(), 2),
    "classic": (Rules("classic"), 3),
    "tournament": (Rules("tournament"), 4),
    "playing on": (Rules("classic", play_on=True, opening_points=50, joker_cost=50), 3),
    "any opening": (Rules(opening_points=0, joker_cost=25), 4),
    "five seats": (Rules("classic", large_set=True), 5),
    "six seats": (Rules(large_set=True, play_on=True), 6),
}


@pytest.mark.parametrize("name", RULES)
@pytest.mark.parametrize("player", PLAYERS)
def test_every_player_finishes_a_legal_game_under_all_rules(player, name):
    rules, seats = RULES[name]
    end = played([player] * seats, name, rules)[-1]
    assert sum(end.outcome.scores) == 0
    assert end.table


def _reshuffled(game, random):
    """The same game as the seat to move sees it, with every hidden tile somewhere else."""
    seat = game.to_move
    hidden = list(chain(game.pool, *game.racks[:seat], *game.racks[seat + 1 :]))
    tiles = iter(random.sample(hidden, len(hidden)))
    racks = tuple(
        rack if other == seat else tuple(islice(tiles, len(rack))) for other, rack in enumerate(game.racks)
    )
    pool = tuple(tiles)
    return game._replace(racks=racks, pool=pool, deal=Deal(racks, pool, game.deal.leader))


def _in_the_arena(game, player):
    """What the referee, who holds the whole game, gets from a player."""
    referee = Referee(Match((Entry(player),), deals=1, seed=0, think_ms=10))
    return referee._action(game, 0, Random(7), Tally())


def _moves_changed_by_reshuffling(player, games):
    turns = [game for game in games if game.to_move == 0 and not game.outcome]
    assert any(isinstance(_in_the_arena(game, player), Lay) for game in turns)
    return sum(
        _in_the_arena(game, player) != _in_the_arena(_reshuffled(game, Random(seed)), player)
        for seed, game in enumerate(turns)
    )


@pytest.mark.parametrize("level", NAMES)
def test_no_move_changes_when_the_hidden_tiles_are_reshuffled(level):
    games = played([level, "greedy", "greedy", "casual"], 1) + played([level, "hoarder", "hoarder"], 2)
    assert _moves_changed_by_reshuffling(level, games) == 0


def test_reshuffling_exposes_a_view_that_gives_a_hidden_tile_away(monkeypatch):
    games = played(["greedy", "greedy"], 1)
    honest = Game.view

    def with_the_next_tile(game, seat):
        return honest(game, seat)._replace(rack=game.racks[seat] + game.pool[:1])

    monkeypatch.setattr(Game, "view", with_the_next_tile)
    assert _moves_changed_by_reshuffling("greedy", games) > 0


def _reachable(value):
    """Every tile that a player could get at from `value`."""
    if isinstance(value, Tile):
        yield value
    elif not isinstance(value, type):
        for part in gc.get_referents(value):
            yield from _reachable(part)


def test_a_view_holds_no_tile_but_those_of_the_rack_and_the_table():
    for game in played(["casual"] * 3, 1):
        assert set(_reachable(game.view(0))) == {*game.racks[0], *chain(*game.table)}


def test_threads_do_not_disturb_each_other():
    def game(seed):
        return played(["master", "expert", "strong", "casual"], seed, think_ms=10)[-1].actions

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(game, range(4))) == list(map(game, range(4)))


def test_those_that_need_no_compiled_code_load_none():
    plain = [computer.name for computer in CAST if not computer.needs]
    assert plain[:7] == list(NAMES[:7])
    script = (
        "import sys; from games import played; from rummikub._players.levels import warm_up;"
        f"warm_up({plain}); ends = [played([name, name], 1)[-1] for name in {plain}];"
        "print(len(ends), {'numba', 'numpy'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parent, text=True)
    assert printed.split() == [str(len(plain)), "set()"]


def test_the_five_levels_are_among_the_cast_in_order_and_ratings_rise():
    assert rummikub.LEVELS == ("beginner", "casual", "strong", "expert", "master")
    assert tuple(name for name in NAMES if name in rummikub.LEVELS) == rummikub.LEVELS
    assert all(lower.rating < higher.rating for lower, higher in pairwise(CAST))


@pytest.mark.parametrize("player", ["magnet", "expert", "master"])
def test_a_seat_that_has_resigned_with_one_tile_is_no_threat(player):
    view = view_of("r4 r5 r6", "j k13 b13 o1 o5 k8", others=(9, 1), resigned=frozenset([2]))
    assert {laid_by(player, view, seed) for seed in range(5)} == {""}


@pytest.mark.parametrize("seed", range(3))
def test_the_master_plays_on_when_others_resign(seed):
    game = played(["casual"] * 4, seed)[12].resign(seed).resign(seed + 1)
    while not game.outcome:
        table = choose_move(game.view(game.to_move), "master", random=Random(1), think_ms=2, clock=False)
        game = game.lay(table) if table else game.draw()
    assert game.outcome.winner not in game.resigned


def test_an_unknown_level_is_named_with_the_choices():
    with pytest.raises(RummikubError, match=r"'wizard'.*beginner, metronome"):
        laid_by("wizard", view_of("", "r1"))


@pytest.mark.parametrize(
    ("player", "pool", "laid"),
    [
        ("greedy", 9, "k10 r7 b10 o10"),
        ("keeper", 9, "r7"),
        ("keeper", 0, "k10 r7 b10 o10"),
        ("hoarder", 9, ""),
        ("hoarder", 0, "k10 r7 b10 o10"),
    ],
)
def test_the_baselines_play_as_they_are_defined(player, pool, laid):
    assert laid_by(player, view_of("r4 r5 r6", "r7 k10 b10 o10 k1", pool=pool)) == laid


@pytest.mark.parametrize("player", ["strong", "expert", "satellite", "master", "greedy", "keeper", "hoarder"])
def test_whoever_can_go_out_does(player):
    assert laid_by(player, view_of("r4 r5 r6 r7", "k7 b7 j")) == "k7 b7 j"
