import pytest
from websockets.exceptions import InvalidStatus

from tests.server.playing import column, gather, started
from tests.visitors import house_rules


def test_only_the_host_sets_up_the_room(visit):
    host, friend = gather(visit, "Red", "Blue")
    for kind, fields in [
        ("start", {}),
        ("add_computer", {"level": "casual"}),
        ("set_rules", {"rules": house_rules()}),
        ("remove_seat", {"seat": 0}),
    ]:
        assert friend.attempt(kind, **fields) == "not_host"
    assert friend.attempt("rename", seat=0, name="Mud") == "not_seated"
    assert friend.attempt("join", name="Again") == "already_seated"
    host.do("remove_seat", seat=1)
    assert host.attempt("start") == "too_few_players"
    assert friend.until(lambda view: len(view["players"]) == 1)["seat_key"] is None
    assert (friend.view["seat_loss"], visit().enter(host.view["code"]).view["seat_loss"]) == ("removed", None)
    assert friend.attempt("join", name="Blue") == "removed"
    host.do("readmit")
    friend.do("join", name="Blue")
    assert friend.view["seat_loss"] is None


def test_five_and_six_need_the_large_set(visit):
    (host,) = gather(visit, "Red")
    for _ in range(3):
        host.do("add_computer", level="casual")
    assert host.attempt("add_computer", level="casual") == "room_full"
    host.do("set_rules", rules=house_rules(large_set=True))
    host.do("add_computer", level="casual")
    host.do("add_guest", name="Blue")
    assert host.attempt("set_rules", rules=house_rules()) == "room_full"
    host.do("start")
    assert host.game["pool"] == 160 - 6 * 14


def test_a_later_arrival_watches(visit):
    host, friend = started(gather(visit, "Red", "Blue"))
    watcher = visit().enter(host.view["code"])
    assert (watcher.game["hand"], watcher.view["seat_key"], watcher.view["watchers"]) == (None, None, 1)
    assert watcher.attempt("join", name="Late") == "wrong_phase"
    assert watcher.attempt("draw") == watcher.attempt("react", reaction="wow") == "not_seated"
    assert friend.attempt("draw") == "not_your_turn"

    shown = [host.game["hand"]["rack"][:1]]
    host.do("draft", seat=0, table=shown, memo="secret")
    assert watcher.next("preview")["table"] == friend.next("preview")["table"] == shown
    friend.do("react", reaction="wow")
    assert watcher.next("reaction") == {"type": "reaction", "seat": 1, "reaction": "wow"}


def test_a_second_tab_follows_the_draft(visit):
    visitor = visit()
    first = visitor.open("practice", rack="r1 r2")
    second = visitor.enter(first.view["code"])
    first.do("draft", seat=0, table=None, memo="sorted")
    assert second.next("draft")["draft"]["memo"] == "sorted"


def test_people_at_one_device_get_one_rack_at_a_time(visit):
    (device,) = gather(visit, "Red")
    device.do("add_guest", name="Blue")
    device.do("start")
    first = device.game["hand"]
    device.do("draw")
    assert (first["seat"], device.game["hand"]["seat"]) == (0, 1)
    drawn = device.game["hand"]["last_drawn"]
    device.do("draw")
    assert device.game["hand"]["rack"] == first["rack"] + drawn


def test_a_shared_device_is_not_told_what_a_friend_elsewhere_drew(visit):
    device, friend = gather(visit, "Red", "Black")
    device.do("add_guest", name="Blue")
    device.do("start")
    device.do("draw")
    drawn = device.game["hand"]["last_drawn"]
    friend.until(lambda view: view["game"] and view["game"]["to_move"] == 1)
    friend.do("draw")
    device.until(lambda view: view["game"]["to_move"] == 2)
    assert len(drawn) == 1
    assert (device.game["hand"]["last_drawn"], friend.game["hand"]["last_drawn"]) == (drawn, [])


def test_a_seat_link_works_once(visit):
    host, _ = started(gather(visit, "Red", "Blue"))
    code, key, rack = host.view["code"], host.view["seat_key"], host.game["hand"]["rack"]
    phone = visit()
    assert phone.request("POST", f"/api/rooms/{code}/seat", json={"key": key}).status_code == 200
    moved = phone.enter(code)
    assert (moved.game["hand"]["rack"], column(moved.view, "host")) == (rack, [True, False])
    assert host.until(lambda view: view["seat_key"] is None)["game"]["hand"] is None
    assert host.view["seat_loss"] == "moved"
    assert (
        visit().request("POST", f"/api/rooms/{code}/seat", json={"key": key}).json()["code"] == "bad_seat_key"
    )


def test_a_host_who_leaves_passes_the_role_on(visit):
    host, friend = gather(visit, "Red", "Blue")
    host.do("leave")
    friend.until(lambda view: column(view, "host") == [True])
    friend.do("add_computer", level="casual")
    friend.do("start")


def test_nobody_holds_a_room_hostage(visit, start_server):
    server = start_server(env={"RUMMIKUB_TIME_SCALE": "100"})
    host, friend, third = started(gather(visit, "Red", "Blue", "Black", server=server))
    host.do("draw")
    host.close()
    third.until(lambda view: column(view, "host") == [False, True, False])
    while (refusal := third.attempt("hand_over", seat=1)) == "player_is_here":
        with pytest.raises(TimeoutError):
            third.socket.recv(0.3)
    assert refusal is None
    assert friend.until(lambda view: view["game"]["to_move"] == 2)["players"][1]["level"] == "casual"


@pytest.mark.parametrize(
    ("table", "turn"),
    [
        (None, {"kind": "draw", "drawn": 1}),
        ([["r4", "r5", "r6", "r7"]], {"kind": "lay", "drawn": 0}),
        ([["r4", "r5", "r6"], ["r7"]], {"kind": "draw", "drawn": 3}),
    ],
)
def test_the_clock_ends_a_turn(visit, start_server, table, turn):
    server = start_server(env={"RUMMIKUB_TIME_SCALE": "15"})
    tab = visit(server).open("practice", table="r4-6", rack="r7 k1", rules=house_rules(clock_seconds=30))
    tab.do("draft", seat=0, table=table, memo="")
    tab.until(lambda view: tab.turns)
    assert tab.turns[0].items() >= (turn | {"timed_out": True}).items()


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  <b>x</b>\n y ", "<b>x</b> y"),
        ("\u202eשרה", "שרה"),
        ("민준", "민준"),
        ('"yours":false', '"yours":false'),
        ('\\","seat_key":null', '\\","seat_key":null'),
        ("x" * 25, None),
        ("\u200b", None),
    ],
)
def test_names_work_in_any_script_and_have_a_limit(visit, typed, shown):
    (host,) = gather(visit, "Red")
    assert host.attempt("rename", seat=0, name=typed) == (None if shown else "malformed")
    assert column(host.view, "name") == [shown or "Red"]


def test_another_origin_cannot_act_for_a_player(visit):
    visitor = visit()
    code = visitor.create("friends", name="Red")
    for origin in ("http://127.0.0.1:1", "null"):
        response = visitor.request(
            "POST", "/api/rooms", {"Origin": origin}, json={"kind": "friends", "name": "x"}
        )
        assert response.json()["code"] == "foreign_origin"
        with pytest.raises(InvalidStatus, match="403"):
            visitor.connect(code, origin=origin)
    assert visitor.connect(code, origin=visitor.server.url).next("view")["code"] == code
