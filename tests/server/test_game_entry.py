import pytest
from pydantic import ValidationError

from rummikub._rules.ruleset import Rules
from rummikub._server.protocol.game_entry import GameEntry, ScoredGame, score_entry
from tests.rules.generated_scores import EVENINGS, some_evening


def test_an_entry_scores_as_the_game_scores_its_racks():
    for evening in map(some_evening, range(EVENINGS)):
        for game in evening["games"]:
            scored = score_entry(GameEntry.model_validate(game["entry"]), Rules(**evening["rules"]))
            assert scored == ScoredGame(game["winner"], tuple(game["scores"])), game


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"went_out": 0, "racks": [{}, None]}, "needs two players"),
        ({"went_out": 2, "racks": [{}, {}]}, "the winner must have played"),
        ({"went_out": 0, "racks": [{"resigned": True}, {}]}, "the winner must have played"),
        ({"went_out": None, "racks": [{"resigned": True}, {}]}, "a blocked game needs two"),
        ({"went_out": None, "racks": [{}, None, {}], "leader": 1}, "the leader must have played"),
    ],
)
def test_an_entry_that_cannot_be_scored_is_refused(entry, cause):
    with pytest.raises(ValidationError, match=cause):
        GameEntry.model_validate(entry)
