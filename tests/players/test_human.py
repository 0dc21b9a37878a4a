from itertools import pairwise
from random import Random

import pytest

from rummikub._players.cast import NAMES
from rummikub._players.difficulty import chance_to_see, difficulty, parts
from rummikub._players.human.search import Play, Search
from rummikub._players.human.style import Style
from rummikub._players.human.turn import human_move
from rummikub._players.thinking import Thinking
from rummikub._rules.judge import judge
from rummikub._rules.notation import parse_rack, parse_table
from rummikub._rules.ruleset import Rules, full_set
from rummikub._rules.tiles import JOKER, format_tiles, tiles_on, without
from tests.players.games import laid_by, played, view_of

HUMAN = NAMES[:-1]
STUCK = "k1 b3 o12"
"""Tiles that fit nowhere, so that the rack is not a small one."""
CROWD = "k2 r2 o2, k13 r13 b13, k9 r9 o9, k10 r10 o10, k11 r11 b11, k9 k10 k11, r9 r10 r11, k13 r13 b13"


def _share(level, view, laid, tries=200):
    return sum(laid_by(level, view, seed) == laid for seed in range(tries)) / tries


@pytest.mark.parametrize(
    ("table", "rack", "effort"),
    [
        ("r4 r5 r6", "r7", 0),
        ("r3 r4 r5 r6 r7", "r5", 2),
        ("r1 r2 r3 r4 r5 r6 r7", "k4 b4", 2),
        ("r4 j r6", "r5 k9 k10", 4),
        ("r4 r5 r6 r7, b7 b8 b9 b10", "k7", 4),
        ("r7 b7 k7, b4 b5 b6, k8 k9 k10", "r8 r9", 4),
    ],
)
def test_the_search_finds_a_play_only_when_it_may_take_the_effort(table, rack, effort):
    start = Play(parse_table(table), parse_rack(rack))

    def play(most_effort):
        return Search(lambda _: True, 1000).easiest_play(start.rack[0], start, most_effort)

    assert play(effort - 1) is None
    assert judge(view_of(table, rack).position, play(effort).table) is None
    assert play(effort).rack == ()


@pytest.mark.parametrize(
    ("table", "tile"), [("r4 r5 r6", "r7"), ("r3 r4 r5 r6 r7", "r5"), ("r4 r5 r6 r7, b7 b8 b9 b10", "k7")]
)
def test_a_play_is_seen_as_often_as_the_measure_says(table, tile):
    view = view_of(table, f"{tile} {STUCK}")
    moves = [human_move(Style(sight=700), view, Random(seed), Thinking(1)) for seed in range(600)]
    (after,) = set(moves) - {None}
    expected = chance_to_see(difficulty(view.position, after), 700)
    assert moves.count(after) / 600 == pytest.approx(expected, abs=0.05)


def test_the_search_turns_three_runs_into_groups_unless_its_attempts_run_out():
    start = Play(parse_table("r5 r6 r7, b5 b6 b7, k5 k6 k7"), parse_rack("o5"))
    patient, hasty = (
        Search(lambda _: True, tries).easiest_play(start.rack[0], start, 9) for tries in (1000, 1)
    )
    assert [part.broken for part in parts(start.table, patient.table)] == [3]
    assert hasty is None


def test_a_weaker_computer_finds_a_hard_play_less_often():
    view = view_of("r4 r5 r6 r7, b7 b8 b9 b10", f"k7 {STUCK}")
    shares = [_share(level, view, "k7") for level in ("beginner", "catapult", "casual", "abacus")]
    assert all(higher > lower + 0.05 for lower, higher in pairwise(shares))


@pytest.mark.parametrize(("level", "tile"), [("beginner", "r8"), ("casual", "r5")])
def test_more_is_overlooked_on_a_crowded_table(level, tile):
    bare, crowded = (
        _share(level, view_of(table, f"{tile} {STUCK}"), tile, 500)
        for table in ("r3 r4 r5 r6 r7", f"r3 r4 r5 r6 r7, {CROWD.replace(', r9 r10 r11', ', b9 b10 b11')}")
    )
    assert bare > crowded + 0.03


@pytest.mark.parametrize("level", HUMAN)
@pytest.mark.parametrize(
    ("rack", "opened"),
    [("r7", True), ("j", True), ("b7 b8 b9", True), ("b9 b10 b11", False), ("b10 b11 j", False)],
)
def test_nobody_passes_with_a_plain_move_in_hand(level, rack, opened):
    view = view_of("r4 r5 r6", f"{rack} {STUCK}", opened=opened, pool=0)
    assert _share(level, view, "", 20) == 0


@pytest.mark.parametrize("level", HUMAN)
@pytest.mark.parametrize("rack", ["r7 r8", "k9 b9 o9", "r7 j", "k9 b9 j", "j j"])
def test_nobody_misses_a_plain_way_out(level, rack):
    view = view_of("r4 r5 r6", rack)
    assert _share(level, view, format_tiles(sorted(view.rack)), 20) == 1


@pytest.mark.parametrize("level", HUMAN)
def test_nobody_wastes_a_joker_or_moves_tiles_for_nothing(level):
    assert _share(level, view_of("r4 r5 r6", f"j {STUCK} k6"), "", 20) == 1
    for before, after in pairwise(played([level] * 3, 5)):
        assert all(part.laid for part in parts(before.table, after.table))


def test_beginner_breaks_no_set_while_it_can_draw():
    for before, after in pairwise(played(["beginner", "beginner"], 3)):
        assert not before.pool or not any(part.broken for part in parts(before.table, after.table))


def test_the_exact_tile_rule_is_kept_over_several_plays():
    # Once the red 4 is borrowed, "j j r3" also reads as a group, which the black 3 would fit.
    view = view_of("j j r3 r4", "k4 b4 k3 o13", rules=Rules("classic"))
    assert _share("compass", view, "k4 b4", 50) > 0.8


def test_the_table_is_touched_in_the_opening_turn_only_when_playing_on():
    view = view_of("r4 r5 r6", "k10 b10 o10 r7 k1", opened=False)
    assert _share("casual", view, "k10 b10 o10") > 0.9
    assert _share("casual", view._replace(rules=Rules(play_on=True)), "k10 r7 b10 o10") > 0.85


def test_magnet_keeps_its_joker_until_somebody_is_about_to_go_out():
    view = view_of("r4 r5 r6", f"k9 b9 j {STUCK}")
    assert _share("casual", view, "k9 b9 j") > 0.9
    assert _share("magnet", view, "") == 1
    assert _share("magnet", view._replace(tile_counts=(6, 1)), "k9 b9 j") > 0.9


def test_catapult_sees_high_tiles_and_forgets_low_ones():
    high, low = (
        _share("catapult", view_of("r3 r4 r5, r10 r11 r12", f"{tile} {STUCK}"), tile)
        for tile in ("r13", "r2")
    )
    assert high > low + 0.3


def test_periscope_waits_until_it_can_lay_several_tiles():
    assert _share("periscope", view_of("r4 r5 r6", f"r7 r8 {STUCK}"), "") == 1
    assert _share("periscope", view_of("r4 r5 r6", f"r7 r8 r9 {STUCK}"), "r7 r8 r9") > 0.9


def test_expert_holds_sets_and_jokers_until_somebody_is_close():
    table, rack = "r4 r5 r6", "r7 k10 b10 o10 j k1 b2 o2"
    assert laid_by("expert", view_of(table, rack)) == "r7"
    assert laid_by("expert", view_of(table, rack, others=(9, 1))) == "k10 r7 b2 b10 o2 o10 j"


def test_satellite_makes_one_play_at_most():
    view = view_of("r4 r5 r6", f"r3 r7 {STUCK}")
    assert {laid_by("satellite", view, seed) for seed in range(20)} == {"", "r7"}


@pytest.mark.parametrize("level", HUMAN[:8])
@pytest.mark.parametrize("opened", [True, False])
def test_a_rack_of_nearly_all_the_tiles_gets_a_legal_move(level, opened):
    rules = Rules("classic", large_set=True, play_on=True, opening_points=50)
    view = view_of(CROWD, "j", opened=opened, others=(2,), pool=0, rules=rules)
    rack = without(full_set(rules), [*tiles_on(view.table), JOKER, JOKER])
    assert len(laid_by(level, view._replace(rack=tuple(rack))).split()) > 100


def test_three_beginners_finish_their_games():
    endings = [played(["beginner"] * 3, seed)[-1].outcome.ending for seed in range(20)]
    assert endings.count("went_out") >= 14


@pytest.mark.parametrize(("weaker", "stronger"), list(zip(HUMAN[:-4:3], HUMAN[4::3], strict=True)))
def test_four_rungs_up_wins_most_games(weaker, stronger):
    assert sum(played([weaker, stronger], seed)[-1].outcome.winner for seed in range(15)) >= 11
