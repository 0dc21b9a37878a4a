"""Keeping a player, signing in, devices, the profile, and one's data."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from rummikub._coach.record_reader import read_record
from rummikub._server.storage.codes import typed_hash
from tests.server.databases import sql
from tests.server.playing import gather, started
from tests.servers import ServerProcess

DARK = {"theme": {"version": 1, "value": "dark"}}
LIGHT = {"theme": {"version": 1, "value": "light"}}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def nodes(request, tmp_path_factory):
    """One node twice on SQLite, and two on PostgreSQL."""
    shared = (
        {"database": request.getfixturevalue("postgres").new_database()} if request.param != "sqlite" else {}
    )
    folders = [tmp_path_factory.mktemp("node") for _ in range(2 if shared else 1)]
    servers = [ServerProcess(folder, "--limit", "sign_ins=0", **shared).launch() for folder in folders]
    try:
        yield servers[0].await_ready(), servers[-1].await_ready()
    finally:
        for server in servers:
            server.stop()
    assert not any("Traceback" in server.log for server in servers)


def sign_in(visitor, proof, **more):
    response = visitor.request("POST", "/api/sign-in", json={"proof": proof, **more})
    if cookie := response.headers.get("set-cookie"):
        visitor.headers["Cookie"] = cookie.partition(";")[0]
    return response.json()


def link(visitor):
    return visitor.post("/api/me/link")["code"]


def player(visitor):
    return visitor.get("/api/me")["id"]


def sync(visitor, entries=None, **more):
    return visitor.post("/api/me/progress", **{"entries": entries or {}, "changed": [], **more})


def begun(visitor):
    tab = visitor.open("solo", computers=["beginner"])
    tab.await_turn()
    tab.do("draw")
    return tab


def finished(visitor):
    tab = begun(visitor)
    tab.await_turn()
    tab.do("resign", seat=0)
    return tab.until(lambda view: view["phase"] == "over")["game"]["result"]["game_id"]


def codes_of(visitor):
    return {room["code"] for room in visitor.games()["unfinished"]}


def last_words(tab):
    with suppress(ConnectionClosed):
        while True:
            said = json.loads(tab.socket.recv(60))
    return said["refusal"]["code"]


def test_a_link_adds_a_device_once_and_renews_its_token(visit, nodes):
    phone, tablet, stale = visit(nodes[0]), visit(nodes[1]), visit(nodes[1])
    code = begun(phone).view["code"]
    tablet.create("solo", computers=["beginner"])
    stale.headers = dict(tablet.headers)
    made = phone.post("/api/me/link")
    assert made["link"] == f"{nodes[0].url}/me#{made['code']}"
    assert sign_in(tablet, made["link"]) == {"question": None, "used_recovery_code": False}
    assert player(tablet) == player(phone) != player(stale)
    assert codes_of(tablet) == {code}
    assert sign_in(visit(nodes[0]), made["code"])["code"] == "used_code"


def test_a_recovery_code_is_read_kindly_and_kept_only_as_a_hash(visit, nodes):
    owner, new, unanswered = visit(nodes[0]), visit(nodes[1]), visit(nodes[1])
    replaced, code = (owner.post("/api/me/recovery-code")["code"] for _ in range(2))
    stored = str(sql(nodes[0].database, "SELECT * FROM codes"))
    assert code.replace("-", "") not in stored.replace("-", "")
    assert sign_in(new, replaced)["code"] == "expired_code"
    assert sign_in(new, code[:-1])["code"] == sign_in(new, "")["code"] == "wrong_code"
    unanswered.headers = dict(new.headers)
    typed = code.lower().replace("0", "o").replace("1", "l").replace("-", " \u2013\u00a0")
    assert sign_in(new, f"\ufeff {typed}\n")["used_recovery_code"]
    assert sign_in(unanswered, code)["used_recovery_code"]
    assert player(new) == player(unanswered) == player(owner)
    assert not new.get("/api/me")["has_recovery_code"]


def test_a_link_expires(visit, nodes):
    code = link(visit(nodes[0]))
    sql(nodes[0].database, "UPDATE codes SET ends_at = ends_at - 601 WHERE kind = 'link'")
    assert sign_in(visit(nodes[1]), code)["code"] == "expired_code"


def test_of_many_who_race_for_a_code_one_gets_in(visit, nodes):
    code, racers = link(visit(nodes[0])), [visit(node) for node in nodes * 3]
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda racer: sign_in(racer, code).get("code", "in"), racers))
    assert sorted(answers) == ["in"] + ["used_code"] * 5


def test_games_are_merged_only_after_asking(visit, nodes):
    phone, tablet = visit(nodes[0]), visit(nodes[1])
    phone.post("/api/me", name="Ann")
    game_id, codes = finished(tablet), {begun(each).view["code"] for each in (phone, tablet)}
    sync(tablet, DARK)
    code = link(phone)
    assert sign_in(tablet, code)["question"] == {"name": "Ann", "games": 2, "is_kept": False}
    assert player(tablet) != player(phone)
    sign_in(tablet, code, games="merge")
    assert codes_of(phone) == codes_of(tablet) == codes
    assert [game["game_id"] for game in phone.games()["past"]] == [game_id]
    assert sync(phone)["entries"]["theme"] == DARK["theme"]
    assert len(phone.get("/api/me")["devices"]) == 2


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_player_who_is_left_is_erased_unless_they_can_return(visit, nodes, is_kept):
    phone, shared = visit(nodes[0]), visit(nodes[1])
    begun(shared)
    earlier, code = player(shared), link(phone)
    if is_kept:
        shared.post("/api/me/recovery-code")
    assert sign_in(shared, code)["question"]["is_kept"] == is_kept
    sign_in(shared, code, games="leave")
    assert codes_of(shared) == set()
    assert sync(shared, DARK) == {"player": player(phone), "entries": {}, "replaces": True}
    assert shared.request("GET", f"/api/players/{earlier}").status_code == (200 if is_kept else 404)


def test_signing_a_device_out_cuts_its_sockets_and_its_links(visit, nodes):
    phone, lost, stranger = visit(nodes[0]), visit(nodes[1]), visit(nodes[0])
    own_tab = begun(phone)
    sign_in(lost, link(phone))
    tab, channel, way_back = lost.enter(own_tab.view["code"]), lost.channel(), link(lost)
    this, other = phone.get("/api/me")["devices"]
    assert (this["is_this"], other["is_this"]) == (True, False)
    stranger.post("/api/me/devices/remove", id=this["id"])
    assert len(phone.post("/api/me/devices/remove", id=other["id"])["devices"]) == 1
    assert last_words(tab) == last_words(channel) == "signed_out"
    assert codes_of(lost) == set()
    assert sign_in(lost, way_back)["code"] == "expired_code"
    assert sync(lost, DARK)["replaces"]
    own_tab.await_turn()
    own_tab.do("draw")


def test_the_latest_choice_follows_the_player_but_a_newcomers_does_not_overrule(visit, nodes):
    phone, tablet = visit(nodes[0]), visit(nodes[1])
    own = sync(phone, DARK)["player"]
    sign_in(tablet, link(phone))
    assert sync(tablet, LIGHT, changed=["theme"])["entries"] == DARK
    assert sync(tablet, LIGHT, changed=["theme"], player=own)["entries"] == LIGHT
    assert sync(phone, DARK, player=own)["entries"] == LIGHT
    assert sync(phone, {"name": "x" * 140_000})["code"] == "too_large"


def test_a_profile_can_be_private(visit, nodes):
    owner, other = visit(nodes[0]), visit(nodes[1])
    game_id, path = finished(owner), f"/api/players/{player(owner)}"
    owner.post("/api/me", name="<b>Ann</b>")
    seen = other.get(path)
    assert (seen["name"], seen["rating"]) == ("<b>Ann</b>", owner.rating()["rating"])
    assert [(game["game_id"], game["won"]) for game in seen["recent"]] == [(game_id, False)]
    owner.post("/api/me", is_private=True)
    assert other.get(path) == seen | {
        "is_private": True,
        "name": "",
        "rating": None,
        "rated_games": 0,
        "recent": [],
    }
    assert owner.get(path)["recent"] == seen["recent"]


def test_the_download_has_the_games_and_no_secret(visit, nodes):
    owner = visit(nodes[0])
    game_id, running = finished(owner), begun(owner)
    owner.post("/api/me/recovery-code")
    sync(owner, DARK)
    response = owner.request("GET", "/api/me/data")
    data = response.json()
    assert list(data["records"]) == [game_id] == [row["game"] for row in data["results"]]
    assert read_record(json.dumps(data["records"][game_id]).encode()).outcome.winner == 1
    assert [room["code"] for room in data["unfinished"]] == [running.view["code"]]
    assert [len(data[table]) for table in ("players", "devices", "codes", "progress")] == [1] * 4
    secrets = sql(nodes[0].database, "SELECT hash FROM codes UNION SELECT id FROM devices")
    assert not any(secret in response.text for (secret,) in secrets)
    assert response.text.count('"deal"') == 1


def test_the_download_has_every_unfinished_room_and_no_word_of_a_report(visit, nodes):
    owner, other = visit(nodes[0]), visit(nodes[0])
    tables = {owner.create("friends", name="Ann") for _ in range(55)}
    owner.post("/api/me", name="Ann")
    player(other)
    assert other.post("/api/reports", player=player(owner))["name"] == "Ann"
    data = owner.get("/api/me/data")
    assert sorted(room["code"] for room in data["unfinished"]) == sorted(tables)
    assert data["reports"] == []
    assert [(row["name"], row["other"]) for row in other.get("/api/me/data")["reports"]] == [("Ann", None)]


@pytest.mark.parametrize(
    "typed",
    [
        "c5rh8rtaxq01",
        "\ufeff C5RH 8RTA\u00a0XQ01\r\n",
        "\u201cC5RH\u20138RTA\u2014XQOl\u201d.",
        "\u200fC5RH-\n8RTA-XQ\uff10\uff11",
        "<https://example.org/me?from=chat#C5RH-8RTA-XQ01>",
    ],
)
def test_a_code_is_read_as_people_type_and_paste_it(typed):
    assert typed_hash(typed) == typed_hash("C5RH-8RTA-XQ01") != typed_hash("C5RH-8RTA-XQ10")


def test_deleting_ends_every_device_and_leaves_the_others_game(visit, nodes):
    owner, friend, tablet = visit(nodes[0]), visit(nodes[0]), visit(nodes[1])
    visitors = iter([owner, friend])
    _, other = started(gather(lambda _: next(visitors), "Ann", "Bob"))
    erased, code = player(owner), owner.post("/api/me/recovery-code")["code"]
    sign_in(tablet, link(owner))
    channel = tablet.channel()
    assert owner.post("/api/me/erase", player=player(friend))["code"] == "signed_out"
    assert owner.post("/api/me/erase", player=erased)["id"] != erased
    assert last_words(channel) == "signed_out"
    assert sync(tablet, DARK)["replaces"]
    assert sign_in(tablet, code)["code"] == "wrong_code"
    other.until(lambda view: "Ann" not in str(view))


def test_a_damaged_passkey_is_refused(visit, nodes):
    visitor = visit(nodes[0])
    options = visitor.post("/api/me/passkeys/options")["options"]
    assert options["authenticatorSelection"]["residentKey"] == "required"
    answer = {"challenge": options["challenge"], "id": "AA", "credential": {"id": 1}}
    assert visitor.post("/api/me/passkeys", **answer)["code"] == "bad_passkey"
    assert sign_in(visitor, answer)["code"] == "unknown_passkey"
    assert sign_in(visit(nodes[1]), answer)["code"] == "wrong_code"


def test_guessing_is_limited(visit, start_server):
    visitor = visit(start_server("--limit", "sign_ins=3"))
    code = link(visit(visitor.server))
    answers = [sign_in(visitor, proof)["code"] for proof in ("a", "b", code)]
    assert answers == ["wrong_code", "wrong_code", "too_many"]
