import pytest

from rummikub._players.arena.referee import Entry, Match, Tally
from rummikub._players.arena.standings import mean_interval, share_interval, standings


@pytest.mark.parametrize(("count", "quantile"), [(2, 12.706), (10, 2.262), (30, 2.045), (1000, 1.962)])
def test_the_mean_gets_students_interval(count, quantile):
    low, high = mean_interval([4, 6] * (count // 2))
    margin = quantile / (count - 1) ** 0.5
    assert (low, high) == pytest.approx((5 - margin, 5 + margin), abs=0.001)


def test_a_share_gets_wilsons_interval():
    assert share_interval([1] * 800 + [0] * 200) == pytest.approx((0.774, 0.824), abs=0.001)


def test_winning_every_deal_still_leaves_doubt():
    assert share_interval([1.0] * 100) == pytest.approx((0.962, 1), abs=0.001)


def test_the_deal_is_the_sample():
    match = Match((Entry("a"), Entry("b")), 100, 0)
    swept = [[Tally(2, 20), Tally(0, -20)], [Tally(0, -20), Tally(2, 20)]]
    first, _ = standings(match, swept * 50)
    # 200 independent games would give 43% to 57%.
    assert (first.wins, first.win_rate, first.mean_score) == (100, 0.5, 0)
    assert first.win_rate_interval == pytest.approx((0.40, 0.60), abs=0.005)
