import pytest

from rummikub._coach.figures import Result, Tally, advise, tallies


def results(level, wins, losses, seats=2):
    levels = frozenset([level])
    return [Result(levels, seats, True, 30)] * wins + [Result(levels, seats, False, -10)] * losses


def test_games_are_counted_against_each_level_at_the_table():
    mixed = Result(frozenset(["master", "casual"]), 3, False, -50)
    among_friends = Result(frozenset(), 2, True, 5)
    assert tallies([mixed, among_friends, *results("casual", 2, 1)]) == [
        Tally("casual", games=4, wins=2, mean_score=0),
        Tally("master", games=1, wins=0, mean_score=-50),
    ]


@pytest.mark.parametrize(
    ("newest_first", "verdict", "level"),
    [
        (results("casual", 4, 0), "too_soon", "casual"),
        (results("casual", 4, 1), "up", "periscope"),
        (results("casual", 3, 2), "stay", "casual"),
        (results("casual", 3, 2, seats=4), "up", "periscope"),
        (results("casual", 1, 4), "down", "magnet"),
        (results("casual", 1, 4, seats=4), "stay", "casual"),
        (results("beginner", 0, 9), "stay", "beginner"),
        (results("master", 9, 0), "stay", "master"),
        (results("strong", 10, 40), "up", "expert"),
        (results("strong", 0, 1) + results("casual", 9, 0), "too_soon", "strong"),
    ],
)
def test_advice_weighs_the_latest_wins_against_a_fair_share(newest_first, verdict, level):
    assert advise(newest_first)[:2] == (verdict, level)


def test_there_is_no_advice_without_a_game_against_a_computer():
    assert advise([Result(frozenset(), 2, True, 5)]) is None
