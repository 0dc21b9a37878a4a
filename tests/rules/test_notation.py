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
    "value", [{"rack": "r1 " * 2000}, {"rack": ["r1"] * 5000}, {"rack": [], "table": [[]] * 5000}]
)
def test_far_too_much_is_refused_unread(value):
    with pytest.raises(BadPosition) as raised:
        position_from_json(value)
    assert raised.value.reason == "too_long"


PIECES = [*"krboyj0123456789 ,;-\n\u2013\u0663\u212a\u0130\xb2", "red", "joker", "blue ", "13"]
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
        assert parse_table(format_table(table)) == table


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
