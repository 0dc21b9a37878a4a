from dataclasses import replace

import pytest

from rummikub._coach.patterns import pattern_of
from rummikub._coach.rating import NEWCOMER, Rating, after_win, computer_rating
from rummikub._coach.record import PlayedTurn
from rummikub._coach.record_reader import read_record
from rummikub._coach.review.chances import missed_chances
from rummikub._coach.review.easiest import easiest_missed_win, easiest_table
from rummikub._coach.review.lessons import Miss, advise, most_missed
from rummikub._players.difficulty import difficulty, parts
from rummikub._rules.judge import judge
from rummikub._rules.notation import parse_rack, parse_table
from rummikub._rules.position import Position
from rummikub._rules.ruleset import Rules
from rummikub._rules.tiles import format_tiles
from rummikub._solver.solve import solve
from tests.coach.games import SAMPLE, WITH_RESIGNING, played, staged

FAMILY, CHAMPION = 900, 2200
RECORD = read_record(SAMPLE.read_bytes())


def told(turns, rating=FAMILY):
    return [
        (play.turn, play.goal, play.pattern, format_tiles(play.laid), turns_open)
        for play, turns_open in advise(turns, 0, rating).lessons
    ]


@pytest.mark.parametrize(
    ("before", "after", "pattern"),
    [
        ("", "k1 k2 k3", "new_set"),
        ("k1 k2 k3", "k1 k2 k3 k4", "addition"),
        ("b4 b5 b6 b7 b8", "b4 b5 b6, b6 b7 b8", "split_run"),
        ("b1 b2 b3 b4 b5 b6 b7", "b1 b2 b3, b5 b6 b7, k4 r4 b4", "split_run"),
        ("b4 b5 b6 b7", "b4 b5 b6, k7 r7 b7", "borrow_from_run"),
        ("k7 r7 b7 o7", "k7 r7 b7, o5 o6 o7", "borrow_from_group"),
        ("r4 j r6", "r4 r5 r6, k9 o9 j", "free_joker"),
        ("k1 k2 k3, r1 r2 r3, b1 b2 b3", "k1 r1 b1 o1, k2 r2 b2, k3 r3 b3", "rebuild"),
        ("k7 r7 b7", "k7 k8 k9, r7 r8 r9, b7 b8 b9", "rebuild"),
    ],
)
def test_a_play_is_named_by_its_pattern(before, after, pattern):
    [part] = parts(parse_table(before), parse_table(after))
    assert pattern_of(part) == pattern


def test_a_win_that_stays_open_is_one_lesson_at_its_easiest_turn():
    table, pool = "k1 k2 k3, r1 r2 r3, b1 b2 b3", "o2 k13 o3 k13 r4 k12 b4"
    turns = staged(table, "o1", *[None] * 7, pool=pool)
    assert told(turns) == [(4, "win", "new_set", "o1 o2 o3", 4)]


def test_a_win_that_this_player_could_not_have_seen_is_no_lesson_and_no_mistake():
    family, champion = (advise(RECORD.turns, 0, rating) for rating in (FAMILY, CHAMPION))
    assert (family.overlooked_wins, champion.overlooked_wins) == ([], [44])
    assert [play.goal for play, _ in family.lessons] == ["tiles"] * 3
    assert (champion.lessons[0].play.turn, champion.lessons[0].play.goal) == (44, "win")


def test_a_lesson_starts_where_the_player_stopped():
    turns = staged("b4 b5 b6 b7 b8, k1 k2 k3", "b6 k4", "b4 b5 b6, b6 b7 b8, k1 k2 k3")
    assert told(turns) == [(0, "win", "addition", "k4", 1)]


def test_a_tile_that_was_playable_for_many_turns_is_one_lesson():
    turns = staged("b4 b5 b6 b7 b8", "b6 k1", *[None] * 5, pool="k13 k13 r13 r13 o1")
    assert told(turns) == [(0, "tiles", "split_run", "b6", 3)]


def test_a_kept_joker_is_no_lesson_and_nor_is_what_a_champion_surely_saw():
    assert told(staged("b4 b5 b6", "j k1 o9", None)) == []
    turns = staged("b4 b5 b6", "b7 k1", None)
    assert (told(turns), told(turns, CHAMPION)) == ([(0, "tiles", "addition", "b7", 1)], [])


def test_a_missed_opening_is_a_lesson():
    turns = staged("", "k10 r10 b10 o1", None, opened=False)
    assert told(turns) == [(0, "opening", "new_set", "k10 r10 b10", 1)]


def test_the_best_move_is_the_hardest_and_not_the_largest():
    split = "b4 b5 b6, b6 b7 b8"
    turns = staged("b4 b5 b6 b7 b8", "b6 k1 k2 k3 k4 o13", split, None, f"{split}, k1 k2 k3 k4")
    best = advise(turns, 0, FAMILY).best
    assert (best.turn, best.pattern) == (0, "split_run")


def test_resigning_misses_a_win_only_in_ones_own_turn():
    start = staged("r4 r5 r6", "r7", None)[0].before
    assert told([PlayedTurn(start, start.resign(0))]) == [(0, "win", "addition", "r7", 1)]
    assert advise([PlayedTurn(start, start.resign(1))], 1, FAMILY) == (None, [], [])


@pytest.mark.parametrize("rules", [Rules("classic"), Rules("standard", play_on=True)])
def test_every_chance_is_a_legal_move_from_where_it_starts_and_from_the_start_of_its_turn(rules):
    records = [played(1, ("beginner", "casual"), rules), read_record(WITH_RESIGNING.read_bytes())]
    found = [
        (record.turns[play.turn].before.position, play)
        for record in records
        for chance in missed_chances(record.turns, 0)
        for play in chance.plays
    ]
    assert len(found) > 5
    for start, play in found:
        assert judge(start, play.table) is judge(play.position, play.table) is None


def test_patterns_are_counted_only_where_the_player_could_have_seen_them():
    misses = [Miss("tiles", "split_run", 800)] * 2 + [
        Miss("win", "rebuild", 2000),
        Miss("win", "addition", 300),
    ]
    assert most_missed(misses, FAMILY) == [("split_run", 2), ("addition", 1)]


def test_a_shown_move_lays_just_the_tiles_asked_for_and_breaks_nothing_needlessly():
    position = Position(parse_table("k1 k2 k3, r1 r2 r3, b1 b2 b3"), parse_rack("k4 r4"))
    assert easiest_table(position, parse_rack("k4")) == parse_table("k1 k2 k3 k4, r1 r2 r3, b1 b2 b3")


def test_the_easiest_way_is_never_harder_than_the_tidiest_and_sometimes_easier():
    gains = []
    for turn in RECORD.turns:
        position = replace(turn.before.position, opened=True)
        if move := solve(position):
            gains.append(
                difficulty(position, move.table) - difficulty(position, easiest_table(position, move.laid))
            )
    assert min(gains) >= 0
    assert max(gains) > 0


def test_a_missed_win_is_found_for_its_own_seat_only():
    assert format_tiles(easiest_missed_win(RECORD.turns[-1].after, [0]).rack) == "b2 b6 b10 o7"
    assert easiest_missed_win(staged("r4 r5 r6", "r3", "r3 r4 r5 r6")[0].after, [0]) is None
    assert easiest_missed_win(staged("r4 r5 r6", "r3", None)[0].after, [1]) is None


def test_one_lucky_win_hardly_raises_what_the_coach_expects():
    lucky = after_win(NEWCOMER, [computer_rating("casual")] * 2)
    assert lucky.points > NEWCOMER.points + 200
    assert lucky.shown_so_far < NEWCOMER.points + 150
    assert Rating(1400, 80).shown_so_far == 1400
