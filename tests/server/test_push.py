"""Notifications, from a move to a mock push service that decrypts them."""

import json

import pytest
from py_vapid import Vapid
from py_vapid.utils import b64urldecode

from rummikub._server.storage.subscriptions import MOST_SUBSCRIPTIONS
from tests.server.databases import sql
from tests.server.push_service import PushService
from tests.servers import ServerProcess, wait_until
from tests.visitors import house_rules

DAY = 24 * 3600
TITLES = {"turn": "Du bist dran", "found": "נמצא משחק", "hurry": "Gleich ist es zu spät"}


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def site(service, tmp_path_factory):
    env = service.env | {"RUMMIKUB_TIME_SCALE": "10"}
    site = ServerProcess(tmp_path_factory.mktemp("push"), env=env).start()
    yield site
    site.stop()
    assert "Traceback" not in site.log


def bens_turn(ann, ben, *, stays=False):
    """Returns Ann's tab."""
    host = ann.open("friends", name="Ann", rules=house_rules(clock_seconds=DAY))
    guest = ben.enter(host.view["code"])
    guest.do("join", name="Ben")
    if not stays:
        guest.close()
    query = "SELECT count(*) FROM presence WHERE room = :code"
    wait_until(lambda: sql(ann.server.database, query, code=host.view["code"]) == [(1 + stays,)])
    host.do("start")
    host.do("draw")
    return host


def pending(site, tab):
    query = "SELECT occasion FROM outbox WHERE room = :code"
    return {occasion for (occasion,) in sql(site.database, query, code=tab.view["code"])}


def make_due(site, tab):
    sql(site.database, "UPDATE outbox SET due_at = 0 WHERE room = :code", code=tab.view["code"])


def test_a_turn_is_told_in_the_devices_words_and_signed_by_the_server(visit, site, service):
    ann, ben = visit(site), visit(site)
    browser = service.subscribe(ben, titles=TITLES)
    host = bens_turn(ann, ben)
    code = host.view["code"]
    assert browser.receive() == {"occasion": "turn", "title": "Du bist dran", "body": "Ann", "code": code}
    signature = browser.headers["Authorization"]
    assert Vapid.verify(signature)
    assert signature.endswith(f"k={ben.get('/api/push')['key']}")
    assert json.loads(b64urldecode(signature.split(".")[1].encode()))["aud"] == service.origin
    assert DAY / 2 < int(browser.headers["TTL"]) <= DAY

    wait_until(lambda: pending(site, host) == {"hurry"})
    query = "SELECT outbox.due_at - rooms.due_at FROM outbox JOIN rooms ON code = room WHERE room = :code"
    assert sql(site.database, query, code=code) == [(pytest.approx(-6 * 3600),)]


def test_nothing_is_sent_to_the_table_or_for_a_turn_that_is_over(visit, site, service):
    ann, ben = visit(site), visit(site)
    browser = service.subscribe(ben)
    host = bens_turn(ann, ben, stays=True)
    wait_until(lambda: pending(site, host) == {"hurry"})
    ben.enter(host.view["code"]).do("draw")
    ben.close()
    host.until(lambda view: not view["players"][1]["connected"])
    make_due(site, host)
    wait_until(lambda: not pending(site, host))
    assert browser.posts.empty()


def test_both_hear_that_a_game_was_found(visit, site, service):
    visitors = {name: visit(site) for name in ("Ann", "Ben")}
    browsers = [service.subscribe(visitor, titles=TITLES) for visitor in visitors.values()]
    for name, visitor in visitors.items():
        visitor.post("/api/queue", id=name, name=name, seats=2, pace="days")
    told = [browser.receive() for browser in browsers]
    code = visitors["Ann"].get("/api/queue")["entry"]["room"]
    found = {"occasion": "found", "title": TITLES["found"], "code": code}
    assert told == [found | {"body": "Ben"}, found | {"body": "Ann"}]


@pytest.mark.parametrize("status", [307, 410])
def test_a_dead_or_redirecting_subscription_is_dropped(visit, site, service, status):
    ann, ben, target = visit(site), visit(site), service.new_browser()
    browser = service.subscribe(ben)
    browser.status, browser.location = status, target.subscription["endpoint"]
    bens_turn(ann, ben)
    wait_until(lambda: not ben.get("/api/push")["is_on"])
    assert (browser.posts.qsize(), target.posts.qsize()) == (1, 0)


def test_a_busy_service_is_tried_again(visit, site, service):
    ann, ben = visit(site), visit(site)
    browser = service.subscribe(ben)
    browser.status = 503
    host = bens_turn(ann, ben)
    refused = browser.receive()
    browser.status = 201
    sql(site.database, "UPDATE outbox SET due_at = 0 WHERE attempts > 0")
    assert browser.receive() == refused
    wait_until(lambda: pending(site, host) == {"hurry"})


def test_subscriptions_are_bounded_and_an_address_has_one_device(visit, site, service):
    devices = [visit(site) for _ in range(MOST_SUBSCRIPTIONS + 1)]
    for device in devices:
        device.create("friends", name="Ann")
    latest = f"SELECT id FROM devices ORDER BY created_at DESC LIMIT {len(devices)}"
    owner = "SELECT player FROM devices ORDER BY created_at DESC LIMIT 1"
    sql(site.database, f"UPDATE devices SET player = ({owner}) WHERE id IN ({latest})")
    browsers = [service.subscribe(device) for device in devices]
    assert [device.get("/api/push")["is_on"] for device in devices] == [False] + [True] * MOST_SUBSCRIPTIONS

    assert not devices[1].post("/api/push/off")["is_on"]
    visit(site).post("/api/push", **browsers[2].subscription)
    assert [device.get("/api/push")["is_on"] for device in devices[1:4]] == [False, False, True]


def test_a_subscription_goes_when_its_device_is_signed_out(visit, site, service):
    visitor = visit(site)
    endpoint = service.subscribe(visitor).subscription["endpoint"]
    query = "SELECT device FROM push_subscriptions WHERE endpoint = :endpoint"
    ((device,),) = sql(site.database, query, endpoint=endpoint)
    assert visitor.request("POST", "/api/me/devices/remove", json={"id": device}).is_success
    assert sql(site.database, query, endpoint=endpoint) == []


def test_an_unusable_subscription_is_refused(visit, site, service):
    visitor, good = visit(site), service.new_browser().subscription
    faults = [{"endpoint": "nowhere"}, {"endpoint": good["endpoint"] + "x" * 2000}, {"keys": {"auth": ""}}]
    for fault in [*faults, {"titles": {"turn": "x" * 101}}]:
        assert visitor.post("/api/push", **good | fault)["code"] == "malformed"
    assert not visitor.get("/api/push")["is_on"]


def test_a_warning_outlives_a_crash_and_one_of_two_nodes_sends_it(visit, start_server, postgres, service):
    options = {"database": postgres.new_database(), "env": service.env | {"RUMMIKUB_TIME_SCALE": "10"}}
    first = start_server(**options)
    ann, ben = visit(first), visit(first)
    browser, key = service.subscribe(ben, titles=TITLES), ben.get("/api/push")["key"]
    host = bens_turn(ann, ben)
    assert browser.receive()["occasion"] == "turn"
    wait_until(lambda: pending(first, host) == {"hurry"})
    first.kill()
    second = start_server(wait=False, **options)
    first.start()
    assert visit(second.await_ready()).get("/api/push")["key"] == key

    make_due(first, host)
    assert browser.receive()["title"] == TITLES["hurry"]
    wait_until(lambda: not pending(first, host))
    assert browser.posts.empty()
