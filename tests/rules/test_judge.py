import pytest

from rummikub._rules.errors import BadPosition
from rummikub._rules.judge import judge
from rummikub._rules.notation import parse_rack, parse_table
from rummikub._rules.position import Position
from rummikub._rules.ruleset import Rules, rules_from_json


def verdict(table, rack, after, opened=True, name="standard", **house_rules):
    position = Position(parse_table(table), parse_rack(rack), opened, Rules(name, **house_rules))
    refusal = judge(position, parse_table(after))
    return refusal and refusal.code


@pytest.mark.parametrize(
    ("table", "after", "code"),
    [
        ("r4 r5 j", "j r4 r5, kbo10", "opening_touches_table"),
        ("k7 j b7", "j b7 k7, kbo10", None),
        ("r13 j j", "j j r13, kbo10", None),
        ("j j r10", "r10 j j, kbo10", "opening_touches_table"),
        ("r1-6", "r1-3, r4-6, kbo10", "opening_touches_table"),
        ("r1-3, r1-3", "kbo10, r1-3, r1-3", None),
    ],
)
def test_an_opening_leaves_the_table_as_it_is(table, after, code):
    assert verdict(table, "kbo10", after, opened=False) == code


@pytest.mark.parametrize(("points", "code"), [(0, None), (6, None), (7, "opening_too_low")])
def test_the_opening_points_are_a_house_rule(points, code):
    assert verdict("", "r1-3", "r1-3", opened=False, opening_points=points) == code


@pytest.mark.parametrize(
    ("rack", "after", "code"),
    [
        ("kbo10 r7", "r4-7, kbo10", None),
        ("kbo10 r7-9", "r4-9, kbo10", None),
        ("r7-10", "r4-10", None),
        ("r7 kbo9", "r4-7, kbo9", "opening_too_low"),
        ("k6 b6 r3 kbo8", "r3-5, krb6, kbo8", "opening_too_low"),
    ],
)
def test_playing_on_needs_an_opening_among_the_tiles_laid(rack, after, code):
    assert verdict("r4-6", rack, after, opened=False, play_on=True) == code


@pytest.mark.parametrize(
    ("table", "rack", "after", "code"),
    [
        ("r9 j j", "k9 b9 o1 o2", "krb9, o1 o2 j j", None),
        ("r9 j j", "r10 r11 o1 o2", "r9-11, o1 o2 j j", None),
        ("r9 j j, r6-8", "r10 k9-11 o1 o2", "r6-10, k9-11, o1 o2 j j", "joker_not_replaced"),
        ("r4 j r6, r4 j r6", "r5 b1-2", "r4-6, r4 j r6, b1 b2 j", None),
        ("r2-4 j, j r6-8", "r5 b1-2", "r2-5, r6-8, b1 b2 j j", "joker_not_replaced"),
        ("k3 r3 j", "b3", "k3 r3 b3 j", None),
    ],
)
def test_the_exact_tile_rule(table, rack, after, code):
    assert verdict(table, rack, after, name="classic") == code
    assert verdict(table, rack, after, joker_rule="exact") == code
    assert verdict(table, rack, after) is None


@pytest.mark.parametrize(
    "house_rule",
    [
        {"opening_points": 51},
        {"opening_points": True},
        {"joker_cost": 101},
        {"joker_cost": None},
        {"clock_seconds": 9},
        {"clock_seconds": 1_209_601},
        {"clock_seconds": "40"},
        {"bulb": None},
        {"play_on": 1},
        {"jokers": 3},
    ],
)
def test_a_bad_house_rule_is_named(house_rule):
    with pytest.raises(BadPosition, match=next(iter(house_rule))):
        rules_from_json(house_rule)
