import pytest

from rummikub import Rules, RummikubError, arrange, new_game, parse_position


def test_a_rule_set_has_its_rules_however_it_is_named():
    assert Rules(name="classic").joker_rule == "exact"
    assert Rules(name="tournament").clock_seconds == 120
    assert Rules(name="tournament", clock_seconds=None).clock_seconds is None
    assert len(arrange("r3-6 k6 b6", "classic")) == 2


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: parse_position(rack="r1-3", opened="false"), "True or False"),
        (lambda: parse_position(rack="red 4 5 6"), "Every number needs its colour"),
        (lambda: parse_position(rack="j", table="r4, r5, r6"), "Only sets are separated"),
        (lambda: new_game(2).view(2), "no seat 2"),
        (lambda: new_game(2).view(-1), "no seat -1"),
    ],
)
def test_a_slip_is_named(call, words):
    with pytest.raises(RummikubError, match=words):
        call()
