import gc
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice, pairwise
from pathlib import Path
from random import Random

import pytest

from rummikub._players.arena.referee import Entry, Match, Referee, Tally
from rummikub._players.cast import NAMES
from rummikub._players.levels import PLAYERS
from rummikub._rules.actions import Lay
from rummikub._rules.deal import Deal
from rummikub._rules.errors import RummikubError
from rummikub._rules.game import Game
from rummikub._rules.judge import change
from rummikub._rules.ruleset import Rules
from rummikub._rules.tiles import Tile
from rummikub._solver.keeping import kept_sets
from rummikub._solver.solve import solve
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


def test_the_kind_levels_play_without_numba():
    script = (
        "import sys; from games import played;"
        "print(played(['beginner', 'casual'], 1)[-1].outcome is not None, 'numba' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parent, text=True)
    assert printed.split() == ["True", "False"]


def test_an_unknown_level_is_named_with_the_choices():
    with pytest.raises(RummikubError, match=r"'wizard'.*beginner, casual"):
        laid_by("wizard", view_of("", "r1"))


def _share(level, view, laid):
    return sum(laid_by(level, view, seed) == laid for seed in range(200)) / 200


def test_beginner_overlooks_some_plain_additions_but_looks_twice_before_passing():
    view = view_of("r4 r5 r6", "r7 k1")
    assert 0.5 < _share("beginner", view, "r7") < 0.9
    assert _share("beginner", view._replace(pool=0), "r7") == 1


def test_beginner_never_breaks_a_set():
    for before, after in pairwise(played(["beginner", "beginner"], 3)):
        assert len(kept_sets(before.table, after.table)) == len(before.table)


def test_casual_notices_less_the_more_sets_it_would_break():
    plain = _share("casual", view_of("r4 r5 r6", "r7 k1"), "r7")
    one = _share("casual", view_of("r4 r5 r6 r7", "k7 b7 k1"), "k7 b7")
    two = _share("casual", view_of("r4 r5 r6 r7, b7 b8 b9 b10", "k7 k1"), "k7")
    assert plain > one + 0.15 > two + 0.3 > 0.5


@pytest.mark.parametrize(
    ("table", "rack", "laid"),
    [
        ("r3 r4 r5 r6 r7", "r5 k1", "r5"),
        ("r1 r2 r3 r4 r5 r6 r7", "k4 b4 k1", "k4 b4"),
        ("r4 j r6", "r5 k9 k10 b1", "k9 k10 r5"),
    ],
)
def test_casual_splits_runs_borrows_from_their_middle_and_swaps_jokers(table, rack, laid):
    view = view_of(table, rack, rules=Rules("classic"))
    assert _share("casual", view, laid) > 0.5
    assert _share("beginner", view, "") == 1


def test_casual_keeps_the_exact_tile_rule_over_several_steps():
    # Once the red 4 is borrowed, "j j r3" also reads as a group, which the black 3 would fit.
    view = view_of("j j r3 r4", "k4 b4 k3 o13")
    assert _share("casual", view, "k3 k4 b4") > 0.5
    assert _share("casual", view._replace(rules=Rules("classic")), "k4 b4") > 0.5


def test_the_table_is_touched_in_the_opening_turn_only_when_playing_on():
    view = view_of("r4 r5 r6", "k10 b10 o10 r7 k1", opened=False)
    assert _share("casual", view, "k10 b10 o10") > 0.9
    assert _share("casual", view._replace(rules=Rules(play_on=True)), "k10 r7 b10 o10") > 0.85


def test_strong_lays_the_most_tiles_and_keeps_the_most_sets():
    for before, after in pairwise(played(["strong", "strong"], 4, think_ms=1000)):
        best = solve(before.position)
        assert len(change(before.table, after.table).laid) == (len(best.laid) if best else 0)
        if best:
            assert len(kept_sets(before.table, after.table)) == len(kept_sets(before.table, best.table))


def test_expert_holds_sets_and_jokers_until_somebody_is_close():
    table, rack = "r4 r5 r6", "r7 k10 b10 o10 j k1 b2 o2"
    assert laid_by("expert", view_of(table, rack)) == "r7"
    assert laid_by("expert", view_of(table, rack, others=(9, 1))) == "k10 r7 b2 b10 o2 o10 j"


def test_expert_lays_tiles_through_the_game():
    turns = [turn for seed in range(5) for turn in played(["expert", "strong"], seed)[-1].history]
    assert sum(turn.kind == "lay" for turn in turns if turn.seat == 0) > 5 * 4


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


@pytest.mark.parametrize("player", ["strong", "expert", "master", "greedy", "keeper", "hoarder"])
def test_whoever_can_go_out_does(player):
    assert laid_by(player, view_of("r4 r5 r6 r7", "k7 b7 j")) == "k7 b7 j"
