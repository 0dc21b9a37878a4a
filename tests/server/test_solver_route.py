import pytest

from tests.visitors import Visitor, house_rules


def ask(server, what, **body):
    return Visitor(server).request("POST", f"/api/solver/{what}", json=body)


def test_the_answer_has_the_position_and_each_step(server):
    assert ask(server, "solve", table="red 4-6", rack="r7 k2").json() == {
        "start": {"table": [["r4", "r5", "r6"]], "rack": ["r7", "k2"]},
        "table": [["r4", "r5", "r6", "r7"]],
        "laid": ["r7"],
        "tidiest": True,
        "steps": [
            {
                "takes": [{"source": None, "tiles": ["r7"]}],
                "target": 0,
                "result": ["r4", "r5", "r6", "r7"],
                "frees_joker": False,
                "table": [["r4", "r5", "r6", "r7"]],
                "rack": ["k2"],
            }
        ],
    }


@pytest.mark.parametrize("route", ["solver/solve", "puzzles", "rooms"])
@pytest.mark.parametrize(
    "position", [{"table": [["r4", "r5", "r6"]], "rack": ["r7"]}, {"table": "red 4-6", "rack": "7r"}]
)
def test_every_route_takes_a_position_as_lists_or_as_text(server, route, position):
    response = Visitor(server).request("POST", f"/api/{route}", json=position | {"kind": "practice"})
    assert response.status_code == 200, response.text


def test_house_rules_count(server):
    opening = {"rack": "r1-3", "opened": False}
    assert ask(server, "solve", **opening).json()["steps"] == []
    assert len(ask(server, "solve", **opening, rules=house_rules(opening_points=6)).json()["laid"]) == 3


def test_reading_does_not_judge(server):
    assert ask(server, "read", table="r1 k5; j r12 r13", rack="rrr2").json() == {
        "table": [["r1", "k5"], ["j", "r12", "r13"]],
        "rack": ["r2", "r2", "r2"],
    }


@pytest.mark.parametrize(
    ("body", "details"),
    [
        ({"table": "r1-3, r4 x5", "rack": "j"}, {"reason": "bad_token", "set": 1, "token": "x5"}),
        ({"table": "r1-3, r4 r5", "rack": "j"}, {"reason": "invalid_set", "set": 1}),
        ({"rack": "j j j"}, {"reason": "too_many", "tile": "j", "count": 3, "most": 2}),
        ({"rack": "r1 " * 2000}, {"reason": "too_long", "most": 4000}),
    ],
)
def test_a_refusal_says_where(server, body, details):
    response = ask(server, "solve", **body)
    assert (response.status_code, response.json()["details"]) == (422, details)
