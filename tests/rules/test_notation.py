"""Typed text and JSON positions: what is read, what is refused, and that nothing else ever happens."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummikub._rules.errors import BadPosition
from rummikub._rules.notation import parse_rack, parse_table
from rummikub._rules.position_json import position_from_json, position_to_json
from rummikub._rules.tiles import TILES, format_table, format_tiles


@pytest.mark.parametrize(
    ("typed", "table"),
    [
        ("R4 r5 R6", "r4 r5 r6"),
        ("y7 Yellow 8 orange9", "o7 o8 o9"),
        ("5r 6 red 7R", "r5 r6 r7"),
        ("r4\u20136; blue 1 - 3\r\n\r\nk9-k11,", "r4 r5 r6, b1 b2 b3, k9 k10 k11"),
        ("4r-6r, 4-6 blue", "r4 r5 r6, b4 b5 b6"),
        ("kbo7, 8kry", "k7 b7 o7, k8 r8 o8"),
        ("r6 r4 JOKER, r12 r13 j", "r4 j r6, j r12 r13"),
        ("r4r5r6\u2028r9jj", "r4 r5 r6, r9 j j"),
        ("\ufeff \u200fr\uff14\xa0r5\tr6 ", "r4 r5 r6"),
        ("4r5r6r", "r4 r5 r6"),
    ],
)
def test_typed_tables(typed, table):
    assert format_table(parse_table(typed)) == table


@pytest.mark.parametrize(
    "typed",
    [
        "r3,r4,r5;b9,o9,r9",
        "r3, r4,r5 ; b9, o9, r9;",
        "r3;r4;r5\r\nb9;o9;r9\r\n",
        "r3,r4,r5 b9,o9,r9",
        "r3,r4,r5, b9,o9,r9",
        "r3,r4,r5; b9 o9 r9",
        "r3/r4/r5, b9/o9/r9",
        "r3 r4 r5 | b9 o9 r9",
        "r3 r4 r5 / b9 o9 r9",
        "r3 r4 r5 - b9 o9 r9",
        "r3 r4 r5. b9 o9 r9.",
        "r3 r4 r5\tb9 o9 r9",
        "r3 r4 r5   b9 o9 r9",
        "r3\tr4\tr5\nb9\to9\tr9",
        "r3\nr4\nr5\n \nb9\no9\nr9",
        "r3-r4-r5 b9-o9-r9",
        "r3+r4+r5, b9+o9+r9",
        "[r3 r4 r5] [b9 o9 r9]",
        "(r3, r4, r5), (b9, o9, r9)",
        "{r3-5}{bor9}",
        "[r3 r4 r5, b9 o9 r9]",
        "[r3][r4][r5]\n[b9][o9][r9]",
        '[["r3", "r4", "r5"], ["b9", "o9", "r9"]]',
        '[\n [\n  "r3",\n  "r4",\n  "r5"\n ],\n [\n  "b9",\n  "o9",\n  "r9"\n ]\n]',
        "\u201cr3 r4 r5\u201d, \u201cb9 o9 r9\u201d",
        '"r3 r4 r5" "b9 o9 r9"',
        "1. r3 r4 r5\n2. b9 o9 r9",
        "Set 1: r3, r4, r5\nSet 2: b9, o9, r9",
        "- r3 r4 r5\n- b9 o9 r9",
        "red 3, red 4, red 5; blue 9, orange 9, red 9",
        "red_3 red-4 r:5, 🔵9 🟠9 🔴9",
    ],
)
def test_the_ways_to_separate_sets(typed):
    assert format_table(parse_table(typed)) == "r3 r4 r5, r9 b9 o9"
    assert format_tiles(parse_rack(typed)) == "r3 r4 r5 b9 o9 r9"


@pytest.mark.parametrize(
    "table", ["r4 r5 r6, r7", "r4 r5, r6 r7", "r1 r2 r3, r4, r5 r6 r7", "r1 r2 r3 k5 k6 k7", "r4, r5 r6"]
)
def test_a_table_is_not_mended_to_make_it_valid(table):
    assert format_table(parse_table(table)) == table


@pytest.mark.parametrize(
    "typed",
    [
        "Schwarz 1, ROT 2, blau 3, orange 4, gelb 5, Joker",
        "1 negro 2 rojo 3 azul 4 naranja 5 amarillo COMODÍN",
        "1 noir 2 rouge 3 bleu 4 orange 5 jaune joker",
        "1 שחור, 2 אדום, 3 כחול, 4 כתום, 5 צהוב, ג\u05f3\u05d5\u05e7\u05e8",
        "검정 1 빨강2 파란색 3 주황 4 노랑 5 조커",
        "zwart 1 rood 2 blauw 3 oranje 4 geel 5 joker",
    ],
    ids=["de", "es", "fr", "he", "ko", "nl"],
)
def test_colours_in_every_language_of_the_page(typed):
    assert format_tiles(parse_rack(typed)) == "k1 r2 b3 o4 o5 j"


@pytest.mark.parametrize(
    ("typed", "words", "details"),
    [
        ("bk3", "k3 for black 3, or kb3 for black 3 and blue 3", {"either": "k3", "or": "kb3"}),
        ("3 OR", "o3 for orange 3", {"either": "o3", "or": "ro3"}),
        ("bl4-6", "or b4-6 for blue", {"either": "k4-6", "or": "b4-6"}),
        ("red 4 5 6", "The 5 has no colour", {"lacks": "colour", "word": "5"}),
        ("r4,5,6", "The 5 has no colour", {"lacks": "colour", "word": "5"}),
        ("black red blue 7", '"black" has no number', {"lacks": "number", "word": "black"}),
    ],
)
def test_an_unclear_or_incomplete_tile_is_explained(typed, words, details):
    with pytest.raises(BadPosition, match=words) as raised:
        parse_rack(typed)
    assert raised.value.details.items() >= details.items()


def test_a_rack_keeps_its_order():
    assert format_tiles(parse_rack("r9, j;k1\n2b")) == "r9 j k1 b2"


@pytest.mark.parametrize(
    ("typed", "token"),
    [
        ("r4 x5", "x5"),
        ("r14", "r14"),
        ("r0", "r0"),
        ("r6-4", "r6-4"),
        ("r4-b6", "r4-b6"),
        ("5 purple", "5 purple"),
        ("red five", "red five"),
        ("r4.5", "r4.5"),
        ("j5", "j5"),
        ("4r-6b", "4r-6b"),
        ("r1 3", "3"),
        ("r4 5 b6", "5 b6"),
        ("r4 \x1b[2J", "\ufffd[2J"),
        ("\ud800", "\ufffd"),
        ("r" + "\u2473" * 3000, "r" + "20" * 19 + "2"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_what_cannot_be_read_is_quoted_with_its_place(typed, token):
    with pytest.raises(BadPosition) as raised:
        parse_table(f"k1-3, {typed}")
    assert f'"{token}" in set 2 of the table' in str(raised.value)


@pytest.mark.parametrize(
    "value",
    [
        {"rack": "r1 " * 2000},
        {"rack": "krbo1-13 " * 400},
        {"rack": ["r1"] * 5000},
        {"rack": [], "table": [[]] * 5000},
    ],
)
def test_far_too_much_is_refused_unread(value):
    with pytest.raises(BadPosition) as raised:
        position_from_json(value)
    assert raised.value.reason == "too_long"


PIECES = [*'krboyj0123456789 ,;-[]|."\t\n\u2013\u0663\u212a\u0130\xb2', "red", "joker", "blue ", "13"]
TEXT = st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=12)
KEYS = st.sampled_from(["name", "opening_points", "large_set", "joker_rule", "x"])
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | TEXT
    | st.sampled_from([*map(str, TILES), "classic"]),
    lambda values: st.lists(values, max_size=4) | st.dictionaries(KEYS, values, max_size=2),
    max_leaves=8,
)


@settings(max_examples=400)
@given(TEXT)
def test_any_text_is_read_or_refused(text):
    with suppress(BadPosition):
        table = parse_table(text)
        assert parse_rack(format_table(table)) == sum(table, ())
        assert sorted(parse_rack(text)) == sorted(sum(table, ()))


@settings(max_examples=200)
@given(
    st.fixed_dictionaries(
        {"rack": st.just(["r1"]) | VALUES}, optional=dict.fromkeys(["table", "opened", "rules"], VALUES)
    )
)
def test_any_json_is_read_or_refused(value):
    with suppress(BadPosition):
        position = position_from_json(value)
        assert position_from_json(position_to_json(position)) == position
