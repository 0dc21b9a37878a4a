"""Each test runs on SQLite and on PostgreSQL."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import insert, select, update

from rummikub._players.levels import choose_move
from rummikub._rules.actions import Draw
from rummikub._rules.errors import RummikubError
from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.requests import OpenFriends, OpenSolo
from rummikub._server.rooms.create import create_room
from rummikub._server.rooms.play import action_for, deal_next, play
from rummikub._server.rooms.room import Draft, Moment
from rummikub._server.storage import (
    codes,
    games,
    idle_players,
    lists,
    nodes,
    players,
    profiles,
    rooms,
    schema,
    upkeep,
)
from rummikub._server.storage.database import Database
from rummikub._server.storage.engine import open_engine
from tests.server.databases import sql

DAY = 24 * 3600
SOLO = OpenSolo(kind="solo", computers=["casual"])
MOMENT = Moment(0, Random(1))


@pytest.fixture
def engine(database):
    opened = open_engine(database)
    yield opened.execution_options(writes=True)
    opened.dispose()


@pytest.fixture
def db(engine):
    with engine.begin() as connection:
        yield connection


def added(db, request=SOLO, day=0):
    room = create_room(request, "ann", MOMENT)
    assert rooms.add_room(db, room, day * DAY)
    return room


def saved(db, before, changed, day=0):
    changed = replace(changed, revision=before.revision + 1)
    assert rooms.save_room(db, before, changed, day * DAY)
    return changed


def played_out(db, room):
    while game := room.running:
        move = choose_move(game.view(game.to_move), "casual", random=MOMENT.random)
        room = saved(db, room, play(room, action_for(move), 0))
    return room


def loaded(db, room, known=None):
    return rooms.load_room(db, room.code, "node", known)


def test_the_migrations_build_the_schema(db):
    assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_a_newer_database_is_refused_untouched(database, tmp_path):
    sql(database, "CREATE TABLE alembic_version (version_num TEXT)")
    sql(database, "INSERT INTO alembic_version VALUES ('9999')")
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(RummikubError, match="newer release"):
        open_engine(database)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
    assert sql(database, "SELECT * FROM alembic_version") == [("9999",)]


def test_a_room_comes_back_as_it_was_saved(db):
    first = added(db)
    last = played_out(db, first)
    assert loaded(db, last).room == loaded(db, last, known=first).room == last
    assert games.load_finished_game(db, last.dealt.id)[0] == last.dealt
    assert [game.game_id for game in lists.past_games(db, "ann", 5)] == [last.dealt.id]
    assert not rooms.add_room(db, first, 0)


def test_of_rival_writes_one_turn_holds_and_no_draft_fails(engine):
    with engine.begin() as db:
        room = added(db)

    def write(rival):
        with engine.begin() as db:
            rooms.save_draft(db, room.code, 0, Draft(room.dealt.id, 1, None, f"rival {rival}"))
            return rooms.save_room(db, room, replace(play(room, Draw(), 0), revision=1), 0)

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(write, range(4))) == [False, False, False, True]
    with engine.begin() as db:
        stored = loaded(db, room)
    assert (stored.room.turns_played, stored.drafts[0].memo[:5]) == (1, "rival")


def with_database(database, scenario):
    async def run():
        opened = Database(open_engine(database), "node", lambda changes: None)
        try:
            return await scenario(opened)
        finally:
            await opened.close()

    return asyncio.run(run())


def test_a_faulty_write_does_not_fail_its_batch(database):
    async def scenario(opened):
        writes = [opened.write(query) for query in (added, lambda db: 1 / 0, added)]
        return await asyncio.gather(*writes, return_exceptions=True)

    first, fault, last = with_database(database, scenario)
    assert isinstance(fault, ZeroDivisionError)
    assert set(sql(database, "SELECT code FROM rooms")) == {(first.code,), (last.code,)}


@pytest.mark.parametrize("stale", [(), (1,)])
def test_moves_of_one_commit_each_hold_or_fail_alone(database, stale):
    async def scenario(opened):
        first = [await opened.write(added) for _ in range(3)]
        for index in stale:
            await opened.write(partial(saved, before=first[index], changed=first[index]))
        after = [replace(play(room, Draw(), 0), revision=1) for room in first]
        saves = (
            partial(rooms.save_room, before=a, room=b, time=0) for a, b in zip(first, after, strict=True)
        )
        held = await asyncio.gather(*map(opened.write, saves))
        return held, [(await opened.read(partial(loaded, room=room))).room.turns_played for room in first]

    held, turns = with_database(database, scenario)
    assert held == [index not in stale for index in range(3)]
    assert turns == list(map(int, held))


def test_a_read_sees_one_instant(database):
    def read_twice(db):
        before = db.scalar(select(schema.uptime.c.downtime))
        sql(database, "UPDATE uptime SET downtime = 7")
        return before, db.scalar(select(schema.uptime.c.downtime))

    assert with_database(database, lambda opened: opened.read(read_twice)) == (0, 0)


@pytest.mark.parametrize("step", [3600, -3600], ids=["an outage", "a clock set back"])
def test_play_time_skips_a_step_in_the_time_of_day(db, step):
    before = nodes.tick(db)
    db.execute(update(schema.uptime).values(last_beat=before.play_time - step))
    after = nodes.tick(db)
    assert after.play_time == pytest.approx(before.play_time - step, abs=0.001)


def test_a_nodes_own_clock_does_not_count(postgres, monkeypatch):
    engine, true_time = open_engine(postgres.new_database()), time.time()
    monkeypatch.setattr(time, "time", lambda: true_time + DAY)
    with engine.begin() as db:
        assert nodes.tick(db).play_time == pytest.approx(true_time, abs=60)
    engine.dispose()


def test_a_silent_node_loses_its_visitors(db):
    room = added(db)
    assert nodes.check_in(db, "silent", 0).rejoined
    nodes.save_presence(db, "silent", room.code, {"ann"})
    assert (nodes.check_in(db, "node", 5).changed_rooms, loaded(db, room).elsewhere) == (set(), {"ann"})
    assert (nodes.check_in(db, "node", 9).changed_rooms, loaded(db, room).elsewhere) == ({room.code}, set())
    assert nodes.check_in(db, "silent", 10).rejoined


def test_a_stuck_room_goes_to_the_back_of_the_line(db):
    codes = [saved(db, room := added(db), play(room, Draw(), due)).code for due in (1, 2)]
    claims = [upkeep.claim_overdue_rooms(db, now, now + 5, 1) for now in (10, 11, 12, 16)]
    assert claims == [codes[:1], codes[1:], [], codes[:1]]


def test_abandoned_rooms_are_cleared_and_finished_games_kept(db):
    untouched, lobby, watched = added(db), added(db, OpenFriends(kind="friends", name="Ann")), added(db)
    nodes.save_presence(db, "node", watched.code, {"ann"})
    finished = played_out(db, added(db))
    match = saved(db, finished, deal_next(finished, MOMENT))

    def left_after(days):
        upkeep.clear_abandoned_rooms(db, days * DAY, 180, 100)
        return set(db.scalars(select(schema.rooms.c.code)))

    assert left_after(6) == {untouched.code, lobby.code, watched.code, match.code}
    assert left_after(8) == left_after(179) == {watched.code, match.code}
    assert left_after(181) == {watched.code}
    assert set(db.scalars(select(schema.games.c.id))) == {watched.dealt.id, finished.dealt.id}
    assert games.load_finished_game(db, finished.dealt.id)[0] == finished.dealt


def test_only_visitors_with_nothing_to_come_back_to_are_cleared(db):
    kinds = ("passer-by", "regular", "puzzler", "seated", "code", "passkey", "banned")
    ids = {kind: players.add_player(db, kind, 0) for kind in kinds}
    db.execute(update(schema.devices).where(schema.devices.c.id == "regular").values(seen_at=100 * DAY))
    profiles.add_progress(db, ids["puzzler"], {"puzzle.solved": {"version": 1, "value": ["a"]}})
    rooms.add_room(db, create_room(SOLO, ids["seated"], MOMENT), 0)
    codes.issue_code(db, "recovery", ids["code"], 0)
    codes.issue_code(db, "link", ids["passer-by"], 0)
    key = {"id": "a", "public_key": "", "sign_count": 0, "agent": "", "created_at": 0}
    db.execute(insert(schema.passkeys), key | {"player": ids["passkey"]})
    db.execute(update(schema.players).where(schema.players.c.id == ids["banned"]).values(is_banned=True))

    def gone_after(days):
        idle_players.clear_idle_players(db, idle_players.players_after(db, "", 10), days * DAY)
        return [kind for kind in kinds if not players.player_of(db, kind)]

    assert gone_after(29) == []
    assert gone_after(31) == gone_after(129) == ["passer-by"]
    assert gone_after(131) == gone_after(399) == ["passer-by", "regular"]
    assert gone_after(401) == gone_after(9000) == ["passer-by", "regular", "puzzler"]


DAMAGE = [
    "UPDATE rooms SET state = '{'",
    "UPDATE rooms SET state = replace(state, '\"casual\"', '5')",
    'UPDATE rooms SET state = replace(state, \'"name":""\', \'"name":5\')',
    "UPDATE rooms SET kind = 'other'",
    "UPDATE games SET setup = replace(setup, 'r7', 'r8')",
    'UPDATE turns SET action = \'{"lay": "j j j"}\'',
    "DELETE FROM turns",
    "DELETE FROM games",
]


def test_damage_is_found_on_loading(db):
    room = saved(db, room := added(db), play(room, Draw(), 0))
    for damage in DAMAGE:
        with db.begin_nested() as before_damage:
            db.exec_driver_sql(damage)
            with pytest.raises(Refused, match="damaged"):
                loaded(db, room)
            before_damage.rollback()
    db.execute(schema.drafts.insert(), {"room": room.code, "seat": 0, "draft": "]"})
    assert loaded(db, room) == (room, {}, set())
