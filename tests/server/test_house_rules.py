import pytest

from tests.visitors import house_rules


@pytest.mark.parametrize(("name", "bulb"), [("standard", True), ("tournament", False)])
def test_a_client_that_leaves_the_bulb_out_gets_the_rule_sets_own(visit, server, name, bulb):
    rules = house_rules(name)
    assert "bulb" not in rules
    assert visit(server).open("friends", name="Red", rules=rules).view["rules"] == rules | {"bulb": bulb}


@pytest.mark.parametrize(("seconds", "cost"), [(40, 100), (14 * 24 * 3600, 0)])
def test_a_game_is_played_with_any_clock_and_joker_cost(visit, server, seconds, cost):
    rules = house_rules(clock_seconds=seconds, joker_cost=cost, bulb=False)
    assert visit(server).open("practice", rack="r1", rules=rules).view["rules"] == rules
