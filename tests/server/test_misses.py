from rummikub._rules.position_json import position_from_json, table_to_json
from rummikub._solver.solve import solve
from tests.coach.games import SAMPLE
from tests.visitors import house_rules


def resign_before_going_out(tab):
    """Returns the rack that could have been laid, unless the game ends otherwise."""
    while tab.await_turn():
        game = tab.game
        rack = game["hand"]["rack"]
        seen = {"table": game["table"], "rack": rack, "opened": game["opened"][game["to_move"]]}
        move = solve(position_from_json(seen), tidy=False)
        if move and len(move.laid) == len(rack):
            tab.do("resign")
            return sorted(rack)
        if move:
            tab.do("lay", table=table_to_json(move.table))
        else:
            tab.do("draw")
    return None


def test_practice_does_not_push_out_a_win_missed_at_a_shared_device(visit):
    player, missed = visit(), None
    while not missed:
        device = player.open("friends", name="Ann")
        device.do("add_guest", name="Ben")
        device.do("start")
        missed = resign_before_going_out(device)
    for low in range(1, 11):
        tab = player.open("practice", table=f"r{low} r{low + 1} r{low + 2}", rack=f"r{low + 3}")
        tab.do("draw")
        tab.await_turn()
        tab.do("resign")
    wins = player.request("GET", "/api/puzzles/missed").json()["wins"]
    assert wins[0]["position"]["rack"] == ["r13"]
    assert sorted(wins[-1]["position"]["rack"]) == missed
    # Whose they were is not known, so they tell nothing about this player.
    assert player.request("GET", "/api/puzzles/patterns").json() == {"patterns": [], "games": 0, "waiting": 0}


def test_missed_patterns_are_counted_a_game_at_a_time_and_then_remembered(visit):
    player = visit()
    for _ in range(2):
        tab = player.open("friends", name="Ann", rules=house_rules(opening_points=0))
        other = visit().enter(tab.view["code"])
        other.do("join", name="Ben")
        tab.do("start")
        # Some set is all but certain among 44 tiles.
        for turn, each in enumerate([tab, other] * 30):
            each.until(lambda view, each=each, turn=turn: view["game"] and len(each.turns) == turn)
            each.do("draw")
        tab.until(lambda _, tab=tab: len(tab.turns) == 60)
        tab.do("resign")
    first, second, third = (player.request("GET", "/api/puzzles/patterns").json() for _ in range(3))
    assert (first["games"], first["waiting"]) == (1, 1)
    assert second == third
    assert (second["games"], second["waiting"]) == (2, 0)
    [counted] = second["patterns"]
    assert counted["pattern"] == "new_set"
    assert counted["times"] > first["patterns"][0]["times"]


def test_lessons_come_with_the_steps_that_make_their_move(visit):
    answer = visit().request("POST", "/api/reviews/lessons?seat=0", content=SAMPLE.read_bytes()).json()
    assert len(answer["lessons"]) == 3
    for play in [answer["best"], *answer["lessons"]]:
        assert sorted(play["steps"][-1]["rack"] + play["laid"]) == sorted(play["position"]["rack"])


def test_the_steps_of_a_shown_move_end_at_its_table(visit):
    position = {"table": [["k1", "k2", "k3"]], "rack": ["k4", "k5"], "opened": True, "rules": house_rules()}
    move = visit().request("POST", "/api/reviews/move", json={"position": position, "laid": ["k4"]}).json()
    assert move["steps"][-1]["table"] == move["table"] == [["k1", "k2", "k3", "k4"]]


def test_the_stream_gives_a_puzzle_with_a_lasting_link(visit):
    visitor = visit()
    puzzle = visitor.request("GET", "/api/puzzles/next?rating=1400&pattern=free_joker&number=77").json()
    assert abs(puzzle["rating"] - 1400) < 150
    assert visitor.request("GET", f"/api/puzzles/{puzzle['level']}/{puzzle['seed']}").json() == puzzle
    assert (
        abs(visitor.request("GET", "/api/puzzles/next").json()["rating"] - visitor.rating()["rating"]) < 100
    )
