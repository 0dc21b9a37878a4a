import pickle
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummikub._rules.errors import BadPosition
from rummikub._rules.faults import fault_of
from rummikub._rules.sets import in_order, is_run, is_valid, joker_namings, worth
from rummikub._rules.tiles import JOKER, TILES, Tile, format_tiles


def tiles(text):
    return tuple(map(Tile, text.split()))


def test_a_tile_is_one_object_that_reads_as_its_notation():
    assert Tile("k1") is pickle.loads(pickle.dumps(Tile("k1")))
    assert Tile("k1")
    assert f"{Tile('o13')} {JOKER:>2} {Tile('r7').name}" == "o13  j red 7"
    with pytest.raises(BadPosition, match="'r14' is not a tile"):
        Tile("r14")


@pytest.mark.parametrize(
    ("text", "points", "run"),
    [
        ("o9 o10 j", 30, True),
        ("j o9 o10", 27, True),
        ("r9 j j", 30, True),
        ("j j r10", 30, False),
        ("r13 j j", 39, False),
        ("k10 b10 j", 30, False),
        ("b6 b4 b5", 15, True),
        ("j j r5 j j", 25, True),
    ],
)
def test_a_set_is_worth_its_higher_reading(text, points, run):
    assert (worth(tiles(text)), is_run(tiles(text))) == (points, run)


@pytest.mark.parametrize(
    ("text", "reason", "words"),
    [
        ("", "too_short", "three tiles"),
        ("j j j", "only_jokers", "number tile"),
        ("r7 r7 k7", "colour_twice", "A group can't hold two red 7s."),
        ("k8 r8 b8 j j", "group_too_large", "at most 4"),
        ("k3 k4 k4", "number_twice", "two black 4s"),
        ("k3 k4 k6", "gap", "black 5"),
        ("k3 j k5 k7", "gap", "black 6"),
        ("k12 k13 k1", "wraps", "ends at 13"),
        ("r12 r13 j", "past_13", "past 13"),
        ("j r1 r2", "below_1", "below 1"),
        ("r6 j r4", "joker_misplaced", "upward"),
        ("k3 k4 r5", "mixed", "one colour"),
    ],
)
def test_an_invalid_set_says_why(text, reason, words):
    assert not is_valid(tiles(text))
    assert fault_of(tiles(text)).reason == reason
    assert words in fault_of(tiles(text)).sentence


@pytest.mark.parametrize(
    ("given_as", "shown"),
    [
        ("r12 r13 j", "j r12 r13"),
        ("j r1 r2", "r1 r2 j"),
        ("r4 r6 j", "r4 j r6"),
        ("j r6 r5", "j r5 r6"),
        ("r6 r5 j", "r5 r6 j"),
        ("o7 k7 r7", "k7 r7 o7"),
        ("r9 k2", "r9 k2"),
    ],
)
def test_jokers_move_only_as_far_as_they_must(given_as, shown):
    assert format_tiles(in_order(tiles(given_as))) == shown


def test_either_reading_names_the_jokers():
    assert set(map(format_tiles, joker_namings(tiles("r9 j j")))) == {"r10 r11", "k9 b9", "k9 o9", "b9 o9"}


NEARBY = [tile for tile in TILES if tile.number in (1, 2, 3, 12, 13) and tile.colour < 3] + [JOKER] * 4


@given(st.lists(st.sampled_from(NEARBY), max_size=5).map(tuple))
def test_tiles_get_a_valid_order_or_a_reason(heap):
    ordered = in_order(heap)
    assert sorted(ordered) == sorted(heap)
    assert is_valid(ordered) == any(map(is_valid, permutations(heap)))
    assert is_valid(heap) or fault_of(heap).sentence.endswith(".")
