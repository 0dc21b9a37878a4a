import json

import pytest

from rummikub._players.master.beliefs import belief_about
from rummikub._players.protocol import history_from_json, view_from_json, view_to_json
from rummikub._rules.errors import BadPosition
from rummikub._rules.ruleset import Rules
from tests.players.games import played

LINE = {"table": [["r4", "r5", "r6"]], "rack": ["r7"], "pool": 9, "opponents": [{"tiles": 9, "opened": True}]}


def test_a_view_survives_the_line_with_its_seats_turned():
    view = played(["casual"] * 3, 1, Rules("classic", play_on=True))[31].view(1)
    line = json.loads(json.dumps(view_to_json(view)))
    read = view_from_json(line)
    read = read._replace(history=history_from_json(line["history"], read))
    assert view_to_json(read) == line
    assert (read.position, read.leader) == (view.position, 2)
    assert [belief_about(seat, read) for seat in (1, 2)] == [belief_about(seat, view) for seat in (2, 0)]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"pool": None}, '"pool" must be a whole number from 0 to 106, but it is missing'),
        ({"pool": -1}, "not -1"),
        ({"pool": 9.5}, "not 9.5"),
        ({"pool": True}, "not True"),
        ({"pool": 94}, "add up to 103, but only 102 of the 106 tiles"),
        ({"opponents": [{"tiles": 40}] * 3}, "add up to 129"),
        ({"opponents": [{"tiles": 9, "resigned": True}]}, "game is over"),
        ({"passes": 2}, '"passes" must be a whole number from 0 to 1'),
        ({"opponents": 2}, '"opponents" must be a list'),
        ({"opponents": []}, "2 to 4 players, not 1"),
        ({"opponents": [{"tiles": 9}] * 4}, "2 to 4 players, not 5"),
        ({"opponents": [{"tiles": "9"}]}, "not '9'"),
        ({"opponents": [{"tiles": 9, "opened": "yes"}]}, "true or false"),
    ],
)
def test_a_line_that_cannot_be_used_names_the_cause(change, words):
    with pytest.raises(BadPosition, match=words):
        view_from_json(LINE | change)


def test_a_resignation_survives_the_line():
    view = played(["casual"] * 3, 1)[7].resign(0).view(1)
    line = json.loads(json.dumps(view_to_json(view)))
    read = view_from_json(line)
    assert read.resigned == {2}
    assert history_from_json(line["history"], read)[-1][:2] == (2, "resign")


def test_a_whole_number_may_have_a_point():
    assert view_from_json(LINE | {"pool": 9.0}) == view_from_json(LINE)


def test_a_history_must_lead_to_the_table():
    with pytest.raises(BadPosition, match="black 1 that is not on the table"):
        history_from_json([{"seat": 1, "laid": ["k1"], "drawn": 0}], view_from_json(LINE))
