import json

import pytest

from rummikub import (
    Rules,
    RummikubError,
    arrange,
    format_table,
    judge,
    new_game,
    parse_position,
    solve,
    table_to_json,
)


def test_a_rule_set_has_its_rules_however_it_is_named():
    assert Rules("classic").joker_rule == "exact"
    assert Rules(name="tournament").clock_seconds == 120
    assert [Rules(name).bulb for name in ("standard", "classic", "tournament")] == [True, True, False]
    assert Rules(name="tournament", clock_seconds=None).clock_seconds is None
    assert len(arrange("r3-6 k6 b6", "classic")) == 2


def test_a_verdict_is_true_for_a_legal_turn():
    position = parse_position(table="r4-6", rack="r7 k2")
    assert judge(position, solve(position))
    assert not judge(position, "r4-6")


def test_a_joker_that_costs_nothing_is_still_laid_for_points():
    position = parse_position(table="r4-6", rack="r7 j", rules=Rules(joker_cost=0))
    assert len(solve(position, objective="points").laid) == 2


def test_a_table_is_written_as_text_or_as_json_from_either():
    table = solve(parse_position(table="r4-6", rack="r7")).table
    assert json.dumps(table_to_json(table)) == '[["r4", "r5", "r6", "r7"]]'
    assert format_table("red 4-7") == format_table(table_to_json(table)) == "r4 r5 r6 r7"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: parse_position(rack="r1-3", opened="false"), "True or False"),
        (lambda: parse_position(rack="red 4 5 6"), "Every number needs its colour"),
        (lambda: parse_position(rack="j", table=["r4", "r5", "r6"]), "Only sets are separated"),
        (lambda: new_game(2).view(2), "no seat 2"),
        (lambda: new_game(2).view(-1), "no seat -1"),
    ],
)
def test_a_slip_is_named(call, words):
    with pytest.raises(RummikubError, match=words):
        call()
