import json
from collections import Counter
from itertools import chain
from random import Random

import pytest

from rummikub._players.levels import choose_move
from rummikub._rules.actions import Draw, Lay
from rummikub._rules.deal import Deal, draw_for_lead, practice_deal, shuffled_deal
from rummikub._rules.errors import BadPosition, IllegalTurn
from rummikub._rules.game import Game, replay, when_time_runs_out
from rummikub._rules.match import Match
from rummikub._rules.notation import parse_rack, parse_table
from rummikub._rules.position import Position
from rummikub._rules.record import action_from_json, action_to_json, deal_from_json, deal_to_json
from rummikub._rules.ruleset import CLASSIC, STANDARD, TOURNAMENT, Rules, full_set
from rummikub._rules.scoring import Outcome
from rummikub._rules.sets import is_valid
from rummikub._rules.tiles import JOKER

HOUSE = Rules("classic", large_set=True, play_on=True, opening_points=20, joker_cost=50)


def set_up(*racks, rules=STANDARD, pool="", leader=0, opened=()):
    return Game.start(
        rules, Deal(tuple(map(parse_rack, racks)), parse_rack(pool), leader, (), frozenset(opened))
    )


def after(game, *actions):
    for action in actions:
        game = game.apply(Lay(parse_table(action)) if isinstance(action, str) else action)
    return game


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("rules", "seats"), [(STANDARD, 2), (CLASSIC, 3), (TOURNAMENT, 4), (HOUSE, 6)])
def test_random_games_keep_every_invariant(rules, seats, seed):
    random = Random(seed)
    game = Game.start(rules, shuffled_deal(rules, seats, random, seed % seats))
    states = [game]
    while not game.outcome:
        level = random.choice(["beginner", "casual", "strong", None])
        table = level and choose_move(game.view(game.to_move), level, random=random)
        game = game.apply(Lay(table) if table else Draw(penalty=not level))
        states.append(game)
        assert Counter(chain(game.pool, *game.racks, *game.table)) == Counter(full_set(rules))
        assert all(map(is_valid, game.table))
    assert sum(game.outcome.scores) == 0
    deal, actions = json.loads(json.dumps([deal_to_json(game.deal), list(map(action_to_json, game.actions))]))
    assert list(replay(rules, deal_from_json(deal), map(action_from_json, actions))) == states


@pytest.mark.parametrize(("cost", "scores"), [(30, (52, -35, -17)), (50, (72, -55, -17))])
def test_going_out_collects_the_other_racks(cost, scores):
    game = after(set_up("kbo10", "j r5", "k13 k4", rules=Rules(joker_cost=cost)), "kbo10")
    assert game.outcome == Outcome(0, "went_out", scores)
    with pytest.raises(IllegalTurn, match="over"):
        game.apply(Draw())


@pytest.mark.parametrize(
    ("racks", "leader", "outcome"),
    [
        (["k10", "k10 r10", "j"], 0, Outcome(0, "lowest_sum", (30, -10, -20))),
        (["k4 k6", "k10", "k12"], 0, Outcome(1, "fewest_tiles", (0, 2, -2))),
        (["k10", "r10", "k12"], 0, Outcome(1, "furthest_from_leader", (0, 2, -2))),
        (["k10", "r10", "k12"], 1, Outcome(0, "furthest_from_leader", (2, 0, -2))),
    ],
)
def test_a_blocked_game_goes_to_the_lowest_rack(racks, leader, outcome):
    game = after(set_up(*racks, leader=leader), Draw(), Draw())
    assert game.outcome is None
    assert game.apply(Draw()).outcome == outcome


def test_drawing_the_last_tile_is_no_pass_and_laying_restarts_the_count():
    game = after(set_up("kbo10 r1", "r3", pool="b1"), Draw(), Draw(), "kbo10", Draw())
    assert [turn.kind for turn in game.history] == ["draw", "pass", "lay", "pass"]
    assert game.outcome is None
    assert game.apply(Draw()).outcome.ending == "lowest_sum"


def test_a_tournament_fines_those_who_never_opened():
    game = set_up("kbo10", "r1", "r11-13", "r5", rules=TOURNAMENT, pool="k1 k2 k3", leader=1, opened=[3])
    for _ in range(3):
        game = game.apply(Draw())
    assert after(game, "kbo10").outcome.scores == (308, -100, -200, -8)


@pytest.mark.parametrize(
    ("pool", "turns", "pays"),
    [
        ("r13 k1 k2", [Draw()], 100),
        ("k1 r13 k2", [Draw(penalty=True)], 100),
        ("r13 k1 k2", [Draw()] * 3, 200),
        ("r13", [Draw(), "kbo11", Draw()], 200),
    ],
)
def test_the_game_finds_out_who_held_an_opening_back(pool, turns, pays):
    game = after(set_up("r11 r12", "kbo10 kbo11", rules=TOURNAMENT, pool=pool), *turns)
    rack = game.racks[1]
    game = game._replace(racks=(game.racks[0], rack[:3])).lay([*game.table, rack[:3]])
    assert game.outcome.scores == (-pays, pays)


@pytest.mark.parametrize(
    ("table", "action"),
    [
        (None, Draw(timed_out=True)),
        ("kbo9, r6 r5 r4", Draw(timed_out=True)),
        ("r4-7, kbo9", Lay(parse_table("r4-7, kbo9"), timed_out=True)),
        ("r4-6, kbo9, r7", Draw(timed_out=True, penalty=True)),
    ],
)
def test_when_time_runs_out(table, action):
    position = Position(parse_table("r4-6, kbo9"), parse_rack("r7 k1"))
    assert when_time_runs_out(position, table and parse_table(table)) == action


def test_a_table_that_is_shown_as_before_is_untouched():
    position = Position(parse_table("r13 j j"), parse_rack("k1"))
    assert when_time_runs_out(position, parse_table("j j r13")) == Draw(timed_out=True)


@pytest.mark.parametrize(
    ("pool", "kind", "drawn"), [("k1-5", "draw", 3), ("k1-2", "draw", 2), ("", "pass", 0)]
)
def test_the_penalty_is_three_tiles_or_what_is_left(pool, kind, drawn):
    turn = set_up("r1", "r2", pool=pool).apply(Draw(timed_out=True, penalty=True)).history[0]
    assert (turn.kind, turn.drawn) == (kind, drawn)


def test_the_highest_tile_leads_and_jokers_and_ties_draw_again():
    draws = [draw_for_lead(CLASSIC, 4, Random(seed)) for seed in range(300)]
    for leader, rounds in draws:
        numbers = {
            seat: [
                tile.number for drawn in rounds for who, tile in drawn if who == seat and tile is not JOKER
            ]
            for seat in range(4)
        }
        assert all(numbers[leader] > numbers[seat] for seat in range(4) if seat != leader)
    assert any(JOKER in dict(rounds[0]).values() for _, rounds in draws)
    assert any(len(rounds) > 1 and len(rounds[1]) > 1 for _, rounds in draws)


def test_the_lead_passes_round_except_under_classic():
    first, later = Match.start(3), Match.start(3).after(Outcome(0, "went_out", (5, -2, -3)), leader=2)
    assert first.next_leader(STANDARD, 1, Random(0)) == (1, ())
    assert later.next_leader(STANDARD, 1, Random(0)) == later.next_leader(TOURNAMENT, 1, Random(0)) == (0, ())
    assert first.next_leader(TOURNAMENT, 1, Random(0))[1]
    assert later.next_leader(CLASSIC, 1, Random(0))[1]


def test_a_tournament_has_a_game_a_player_and_ranks_by_wins():
    match = Match.start(3)
    for winner, scores in [(0, (2, -1, -1)), (0, (2, -1, -1)), (1, (-50, 100, -50))]:
        assert not match.is_over(TOURNAMENT)
        match = match.after(Outcome(winner, "went_out", scores), 0)
    assert match.totals == (-46, 98, -52)
    assert (match.is_over(TOURNAMENT), match.ranks(TOURNAMENT)) == (True, (1, 2, 3))
    assert (match.is_over(STANDARD), match.ranks(STANDARD)) == (False, (2, 1, 3))


def test_a_practice_deal_uses_each_tile_once():
    deal = practice_deal(Position(parse_table("r4-6"), parse_rack("r7 j")), Random(0))
    deal.check(STANDARD)
    assert [len(deal.racks[1]), len(deal.pool)] == [14, 87]


@pytest.mark.parametrize("seats", [1, 5])
def test_the_ordinary_set_is_for_two_to_four(seats):
    with pytest.raises(BadPosition, match="2 to 4 players"):
        shuffled_deal(STANDARD, seats, Random(0))
